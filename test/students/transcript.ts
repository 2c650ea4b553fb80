// What the made-up students share: their dice, their terminal, and the ways to spoil an output.
// They share no code with the judge or the games.
import { Random } from '../../models/core/random.js';

export function diceFor(seed) {
  const random = new Random(String(seed));
  const below = (count) => random.below(count);
  return {
    below,
    between: (least, most) => least + below(most - least + 1),
    chance: (share) => random.next() < share,
    pick: (items) => items[below(items.length)],
  };
}

export const gridOf = (rows, cols, cellAt) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => cellAt(row, col)),
  );

/** A list of pieces: texts and boards. A piece may say how it can be spoiled. */
export class Transcript {
  pieces = [];
  input = [];

  constructor(dice, spellRow) {
    this.spellRow = spellRow;
    this.echoes = dice.chance(0.4);
    this.promptEnd = dice.pick(['', ' ', ' ', '\n']);
    this.clearing = dice.pick(['', '', '\n', '\x1b[H\x1b[2J', '\x1bc', '\f', '\n'.repeat(30)]);
    this.lineEnd = dice.pick(['\n', '\n', '\r\n']);
    this.rowEnd = dice.pick(['\n', '\n', '\n', ' \n', '\n\n']);
    this.colours = dice.chance(0.1);
  }

  say(text, more = {}) {
    this.pieces.push({ text: `${text}\n`, ...more });
  }

  /** With redirected input, nothing ends the prompt's line. */
  ask(prompt, typed, more = {}) {
    const echo = this.echoes && typed !== undefined ? `${typed}\n` : '';
    const end = echo && !this.promptEnd && /\w$/.test(prompt) ? ': ' : this.promptEnd;
    this.pieces.push({ text: prompt + end, ...more }, { text: echo });
    if (typed !== undefined) this.input.push(typed);
  }

  clear() {
    this.pieces.push({ text: this.clearing });
  }

  show(cells, more = {}) {
    this.pieces.push({ cells, ...more });
  }

  print(pieces = this.pieces) {
    const paint = (cell) => (this.colours ? `\x1b[32m${cell}\x1b[0m` : cell);
    const spell = ({ text, cells, edge = '' }) =>
      text ??
      edge + cells.map((row) => this.spellRow(row.map(paint)) + this.rowEnd).join('') + edge;
    return pieces.map(spell).join('').replaceAll('\n', this.lineEnd);
  }

  /** The output with one change that breaks a rule, and the name of that change. */
  spoil(dice, symbols) {
    for (;;) {
      const index = dice.below(this.pieces.length);
      const piece = this.pieces[index];
      const changes = piece.cells ? boardChanges(piece, dice, symbols) : textChanges(piece);
      const [change, replacement] =
        dice.pick(Object.entries(changes).filter(([, each]) => each)) ?? [];
      if (change)
        return { change, output: this.print(this.pieces.toSpliced(index, 1, ...replacement)) };
    }
  }
}

function textChanges({ isRequired, altered, stray, text }) {
  return {
    'message dropped': isRequired && [{ text: text.endsWith('\n') ? '\n' : '' }],
    'message altered': altered && [{ text: text.replace(...altered) }],
    'message added': stray && [{ text: `${text}${stray}\n` }],
  };
}

/** A board says which changes would only make it that of another right program. */
function boardChanges(board, dice, symbols) {
  const { cells, isNeeded, isSingle, mayAlter = () => true } = board;
  const [row, col] = [dice.below(cells.length), dice.below(cells[0].length)];
  const withRow = (...rows) => [{ ...board, cells: cells.toSpliced(row, 1, ...rows) }];
  const other = dice.pick(symbols.filter((symbol) => symbol !== cells[row][col]));
  // A first row may trail a prompt, which could end in any symbol.
  const isSafe = row > 0;
  return {
    'cell altered': mayAlter(cells[row][col], other) && withRow(cells[row].with(col, other)),
    'cell dropped': isSafe && withRow(cells[row].toSpliced(col, 1)),
    'cell added': isSafe && withRow(cells[row].toSpliced(col, 0, dice.pick(symbols))),
    'row dropped': cells.length > 1 && withRow(),
    'row added': withRow(cells[row], cells[row]),
    'board dropped': isNeeded && [],
    'board added': isSingle && [board, board],
  };
}
