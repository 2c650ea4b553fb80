export { ForestFire } from './forest-fire/index.js';
export { MazeGame } from './maze-game/index.js';
export { WaldoGame } from './waldo-game/index.js';
export type { Direction, FireState, MazeState, WaldoState } from '../models/index.js';
