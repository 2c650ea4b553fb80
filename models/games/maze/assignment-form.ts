// The assignment's own form of file, which is all that a student's program can be expected to read.
import { excerpt, type Problem, problemsFrom } from '../../core/problem.js';
import { hasUsualEnds, type Maze } from './maze.js';
import { type SymbolLists, symbolsOf } from './symbols.js';

export const formProblems = {
  strictHeader: 'The assignment wants the number of rows and the number of columns first.',
  strictValue: 'The assignment wants only 0 and 1, with spaces between. Line {line} has "{found}".',
  strictSize: 'The assignment wants 5 to 10 rows and columns, but this maze is {rows} × {cols}.',
  strictEnds: 'The assignment wants 0 for walls and a route from bottom-left to top-right.',
};
const problem = problemsFrom(formProblems);

/** The start of a file in the assignment's form, such as `5 6` and a line end. */
const SIZE_FIRST = /^\s*(\d+)\s+(\d+)\s/;

/** Anything but a lone 0 or 1, such as `10` or `#`. */
const NOT_A_CELL = /\S\S+|[^\s01]/;

/** Why a readable file is not in the assignment's own form. */
export function formProblem(text: string, { rows, cols }: Maze): Problem | undefined {
  const header = SIZE_FIRST.exec(text);
  if (Number(header?.[1]) !== rows || Number(header?.[2]) !== cols) return problem('strictHeader');
  const from = header?.[0].length ?? 0;
  const stranger = NOT_A_CELL.exec(text.slice(from));
  if (stranger) {
    const line = text.slice(0, from + stranger.index).split(/\r\n?|\n/).length;
    return problem('strictValue', { line, found: excerpt(stranger[0]) });
  }
  // A first row such as "1 1" can pass for a header.
  return text.length - from < rows * cols * 2 - 1 ? problem('strictHeader') : undefined;
}

export function sizeProblem({ rows, cols }: Pick<Maze, 'rows' | 'cols'>): Problem | undefined {
  const fits = Math.min(rows, cols) >= 5 && Math.max(rows, cols) <= 10;
  return fits ? undefined : problem('strictSize', { rows, cols });
}

export function conventionProblem(
  maze: Omit<Maze, 'cells'>,
  lists: SymbolLists = {},
): Problem | undefined {
  const { meanings } = symbolsOf(lists, false);
  const hasUsualSymbols = meanings.get('0') === 0 && meanings.get('1') === 1;
  return hasUsualEnds(maze) && hasUsualSymbols ? undefined : problem('strictEnds');
}

/** The first way in which a readable file departs from the assignment's form. */
export function strictProblem(text: string, maze: Maze, lists?: SymbolLists): Problem | undefined {
  return formProblem(text, maze) ?? sizeProblem(maze) ?? conventionProblem(maze, lists);
}
