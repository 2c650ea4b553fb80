import { pointOf, range, type Size } from '../../../core/grid.js';
import { cellFault, type Finding, shapeFault, unclear } from '../../judge/findings.js';
import { type Cells, hasSize, type PrintedBoard, sizeOf } from '../../output/printed-board.js';
import { tally } from '../../output/tally.js';
import { BURNED, BURNING } from '../../../games/forest-fire/forest.js';
import { type Legend, type Role, roleOf, ROLES } from './legend.js';
import { fireRemark } from './remarks.js';

/** A printed board, with its symbols understood. */
export class ShownForest {
  readonly size: Size;
  readonly isRegular: boolean;
  /** Row by row. */
  readonly roles: readonly Role[];
  readonly lit: number;
  readonly burning: number;
  readonly burned: number;
  readonly #cells: readonly string[];

  constructor(
    readonly board: PrintedBoard,
    readonly legend: Legend,
  ) {
    this.size = sizeOf(board.cells);
    this.isRegular = hasSize(board.cells, this.size);
    this.#cells = board.cells.flat();
    this.roles = this.#cells.map((cell) => roleOf(cell, legend));
    const counts = tally(this.roles);
    this.burning = counts.get('burning') ?? 0;
    this.burned = counts.get('burned') ?? 0;
    this.lit = this.burning + this.burned + (counts.get('unknown') ?? 0);
  }

  cellAt(index: number): string {
    return this.#cells[index] ?? '';
  }

  /** The type that a cell shows, if it shows one. */
  typeAt(index: number): number | undefined {
    if (this.roles[index] === 'empty') return 0;
    const digit = this.cellAt(index).slice(-1);
    return digit === '1' || digit === '2' ? Number(digit) : undefined;
  }

  isLit(index: number): boolean {
    const role = this.roles[index];
    return role === 'burning' || role === 'burned' || role === 'unknown';
  }

  /** Whether the board can stand for these conditions, even if a symbol is in doubt. */
  shows(conditions: Uint8Array, size: Size): boolean {
    return this.#hasSize(size) && this.#firstWrong(conditions) < 0;
  }

  /** How the board differs from these conditions, or what is in doubt about it. */
  compare(conditions: Uint8Array, size: Size): Finding | undefined {
    if (!this.#hasSize(size)) return shapeFault(this.board, this.#drawn(conditions, size));
    const wrong = this.#firstWrong(conditions);
    if (wrong >= 0) return this.#fault(conditions, size, wrong);
    const odd = conditions.findIndex((condition, index) => !this.#isPlainly(index, condition));
    if (odd < 0) return undefined;
    const [row] = pointOf(size, odd);
    return unclear(
      fireRemark('symbolUnread', { found: this.cellAt(odd) }),
      this.board.rows[row].start,
    );
  }

  #hasSize({ rows, cols }: Size): boolean {
    return this.isRegular && this.size.rows === rows && this.size.cols === cols;
  }

  #firstWrong(conditions: Uint8Array): number {
    return conditions.findIndex(
      (condition, index) =>
        !this.#isPlainly(index, condition) && !this.#mayMeanLit(index, condition),
    );
  }

  #isPlainly(index: number, condition: number): boolean {
    if (this.roles[index] !== ROLES[condition]) return false;
    return condition <= BURNING || (this.typeAt(index) ?? typeOf(condition)) === typeOf(condition);
  }

  /** A third mark, a digit that may count down, or a `0` for ashes could all be a program's own way. */
  #mayMeanLit(index: number, condition: number): boolean {
    if (condition <= BURNING) return false;
    const role = this.roles[index];
    const isAsh = role === 'empty' && condition > BURNED && !this.legend.burned;
    const mayCountDown = role === ROLES[condition] && condition === BURNING + 2;
    return role === 'unknown' || isAsh || mayCountDown;
  }

  #fault(conditions: Uint8Array, size: Size, index: number): Finding {
    const condition = conditions[index];
    const code = (['shouldBeNoTree', 'shouldBeLive', 'shouldBeBurning', 'shouldBeBurned'] as const)[
      Math.ceil(condition / 2)
    ];
    return cellFault(this.board, this.#drawn(conditions, size), {
      cell: pointOf(size, index),
      belongs: fireRemark(code, { type: typeOf(condition) }),
    });
  }

  /** In the program's own symbols, as far as they are known. */
  #drawn(conditions: Uint8Array, { rows, cols }: Size): Cells {
    const { empty = '0', burning = '*', burned = 'x' } = this.legend;
    const symbols = [empty, '1', '2', burning, burning, burned, burned];
    return range(rows, (row) => range(cols, (col) => symbols[conditions[row * cols + col]]));
  }
}

const typeOf = (condition: number): number => (condition % 2 ? 1 : 2);
