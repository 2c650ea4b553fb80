/** The most rows or columns of a maze or landscape. */
export const MAX_SIDE = 2048;
/** The longest file, pasted text or save code. */
export const MAX_TEXT = 16 * 1024 * 1024;
/** The longest console line. It keeps a transcript proportional to its moves. */
export const MAX_LINE = 200;
