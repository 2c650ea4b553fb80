/** The command was called wrongly, or on a machine that lacks what the call needs. */
export class WrongCall extends Error {}
