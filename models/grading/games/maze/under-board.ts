import type { Output, Span } from '../../output/output.js';
import type { Direction } from '../../../games/maze/maze.js';
import type { Screen } from './walk.js';

/** The text between a board and the next, or the end of the game. */
export interface UnderBoard extends Span {
  readonly screen: Screen;
  /** The next board of the same game. */
  readonly next?: Screen;
}

/** Only this much of the text under a board is read. */
const LONGEST_TEXT = 4000;

export const textOf = (output: Output, { start, end }: Span): string =>
  output.text.slice(start, Math.min(end, start + LONGEST_TEXT));

/** An answer at the end of a line, such as the `up` of `Which way? up`, or alone on its line. */
const ANSWER = /(?<=^|[:>?.] {0,4})[\p{L}\d]+(?=[ \t]*$)/gmu;
const DIGITS = /\d+/g;

/**
 * The texts with the typed lines blanked out, if the output shows them. It does if each move is
 * named by an answer after one and the same prompt.
 */
export function withoutEchoes(
  unders: readonly UnderBoard[],
  texts: readonly string[],
  names: (word: string, direction?: Direction) => boolean,
): string[] | undefined {
  const answers = texts.map((text) =>
    Array.from(text.matchAll(ANSWER), ({ 0: word, index }) => {
      const prompt = text.slice(text.lastIndexOf('\n', index) + 1, index).replace(DIGITS, '');
      return { word, index, prompt };
    }),
  );
  const prompts = unders.flatMap(({ next }, at) => {
    if (next?.cause !== 'move' && !next?.key?.direction) return [];
    const isEcho = ({ word }: { word: string }): boolean =>
      next.key ? word === next.key.text.trim() : names(word, next.direction);
    return [answers[at].findLast(isEcho)?.prompt];
  });
  const [prompt] = prompts.length ? prompts : [answers[0].at(-1)?.prompt];
  if (prompt === undefined || prompts.some((each) => each !== prompt)) return undefined;
  return texts.map((text, at) =>
    answers[at]
      .filter((answer) => answer.prompt === prompt && (prompt || unders[at].next))
      .slice(prompt ? 0 : -1)
      .reduce(
        (rest, { word, index }) =>
          rest.slice(0, index) + ' '.repeat(word.length) + rest.slice(index + word.length),
        text,
      ),
  );
}
