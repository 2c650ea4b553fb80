import { isBlank } from '../../../core/settings.js';
import type { TypedLine } from '../../output/output.js';
import { readCommand } from '../../../games/forest-fire/commands.js';
import type { FireMove, TypedCommand } from './run.js';
import type { ShownForest } from './shown-forest.js';

// Splits the boards and the input of an output into runs, one for each forest.

/** A typed line in the text above a board: `ignite 3 4`, or a `nextStep` that ends its line. */
const ECHO = /\bignite[ \t]+(\d{1,4})[ ,]+(\d{1,4})|\bnext ?step *$/gim;

/** Whether a board is another forest, and not the one before it with a wrong cell or two. */
function isNewForest(shown: ShownForest, previous: ShownForest, first: ShownForest): boolean {
  if (shown.burned || !shown.isRegular) return false;
  if (previous.burned > 1 || (previous.lit > 0 && !previous.burning)) return true;
  if (shown.size.rows !== first.size.rows || shown.size.cols !== first.size.cols)
    return shown.size.cols !== first.size.cols;
  const differing = shown.roles.filter((_, index) => {
    const [now, then] = [shown.typeAt(index), first.typeAt(index)];
    return now !== then && (now === 0 || then === 0 || (now !== undefined && then !== undefined));
  });
  return differing.length > 1 || (previous.lit > 1 && !shown.lit);
}

export function forestsIn(boards: readonly ShownForest[]): ShownForest[][] {
  const forests: ShownForest[][] = [];
  boards.forEach((shown, index) => {
    const forest = forests.at(-1);
    if (forest && !isNewForest(shown, boards[index - 1], forest[0])) forest.push(shown);
    else forests.push([shown]);
  });
  return forests;
}

/** The commands of each run, or `undefined` if the program has a language of its own. */
export function commandsIn(typed: readonly TypedLine[]): TypedCommand[][] | undefined {
  const runs: TypedCommand[][] = [[]];
  let isOurs = typed.every(({ text }) => isBlank(text));
  for (const line of typed) {
    const command = readCommand(line.text);
    isOurs ||= command.name !== 'unknown' && command.name !== 'quit' && !isBlank(line.text);
    if (command.name === 'startnewrun' || command.name === 'size') runs.push([]);
    else runs[runs.length - 1].push({ ...line, command });
  }
  return isOurs ? runs : undefined;
}

/** The moves that a text echoes: a tree that is lit, or a number of steps. */
export function echoedMoves(text: string): FireMove[] {
  return Array.from(text.matchAll(ECHO), ([, row, col]) => (row ? [Number(row), Number(col)] : 1));
}
