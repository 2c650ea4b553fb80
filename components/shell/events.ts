/** A cell of a board as it is drawn, counted from 0 at the top left. */
export interface BoardCell {
  row: number;
  col: number;
}

/** The events of a game whose state is `State`. They bubble and cross shadow roots. */
export interface GameEventMap<State> {
  'game-change': CustomEvent<State>;
  'game-finish': CustomEvent<State>;
  'game-point': CustomEvent<BoardCell>;
  'game-error': CustomEvent<{ message: string }>;
}

/** Types the listeners of a game element. */
export interface GameListeners<State> {
  addEventListener<Type extends keyof GameEventMap<State>>(
    type: Type,
    listener: (event: GameEventMap<State>[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof GameEventMap<State>>(
    type: Type,
    listener: (event: GameEventMap<State>[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
}

export type WithListeners<
  State,
  Method extends keyof GameListeners<State>,
> = GameListeners<State>[Method] & HTMLElement[Method];
