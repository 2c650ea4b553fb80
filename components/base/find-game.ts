/** All that a companion element asks of a game, which may come from another of our scripts. */
export interface SavingGame extends Element {
  save(): string;
  load(code: string): boolean;
}

/** The element with that id, in the same shadow root or else in the page. */
export function findNamed(from: Element, id?: string | null): Element | null {
  const root = from.getRootNode() as Partial<NonElementParentNode>;
  return root.getElementById?.(id ?? '') ?? document.getElementById(id ?? '');
}

export function findGame(from: Element, id?: string | null): SavingGame | undefined {
  const element = findNamed(from, id);
  return element && 'save' in element && 'load' in element ? (element as SavingGame) : undefined;
}
