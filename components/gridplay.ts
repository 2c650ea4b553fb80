export { ForestFire } from './games/forest-fire/index.js';
export { MazeGame } from './games/maze-game/index.js';
export { WaldoGame } from './games/waldo-game/index.js';
export type { Direction, FireState, MazeState, WaldoState } from '../models/index.js';
