// A student's words may be in any language. What is true on each screen is known, though, so a
// message is right if some piece of text appears exactly when it should.
import type { Output, Span } from '../output/output.js';

/** A character of a script without spaces, a word such as `can't`, a number, or one other sign. */
const TOKEN =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}])+(?:['’]\p{L}+)?|\d+|\S/gu;
/** A rule such as `-----` or `####`, which says nothing. */
const ORNAMENT = /([-=#*_~])\1{2,}/g;
const LINE_END = /[\n\f]/;
const LONGEST_PHRASE = 3;
/** Only this much of the text between two boards is read, and only this many such texts. */
const LONGEST_TEXT = 4000;
export const MOST_SCREENS = 1000;

/** A stretch of one of a program's outputs. */
export interface Passage extends Span {
  readonly output: Output;
}

export function textOf({ output, start, end }: Passage): string {
  return output.text.slice(start, Math.min(end, start + LONGEST_TEXT));
}

/** The tokens of each line that has any. */
export function tokenLines(text: string): string[][] {
  const lines = text.replace(ORNAMENT, ' ').split(LINE_END);
  return lines.map((line) => [...(line.match(TOKEN) ?? [])]).filter(({ length }) => length);
}

export type Pieces = ReadonlySet<string>;

/** The second `up` of a text is another piece than the first, so a fixed prompt hides no listing. */
function counted(pieces: Iterable<string>): Set<string> {
  const counts = new Map<string, number>();
  const all = new Set<string>();
  for (const piece of pieces) {
    counts.set(piece, (counts.get(piece) ?? 0) + 1);
    all.add(`${piece} #${counts.get(piece)}`);
  }
  return all;
}

/** Each line, and each run of up to three tokens. */
function* phrasesIn(lines: readonly string[][]): Generator<string> {
  for (const tokens of lines) {
    if (tokens.length > LONGEST_PHRASE) yield tokens.join(' ');
    for (let from = 0; from < tokens.length; from++) {
      for (let to = from + 1; to <= Math.min(from + LONGEST_PHRASE, tokens.length); to++)
        yield tokens.slice(from, to).join(' ');
    }
  }
}

export const tokensIn = (text: string): Pieces => counted(tokenLines(text).flat());
export const piecesIn = (text: string): Pieces => counted(phrasesIn(tokenLines(text)));

/** For a list, which may be as terse as `LRU`: also each character, and each token by its line. */
export function finePiecesIn(text: string): Pieces {
  const lines = tokenLines(text);
  const placed = lines.flatMap((tokens, index) => {
    const parts = [...tokens, ...tokens.flatMap((token) => [...token].map((sign) => `'${sign}'`))];
    const ends = `${tokens.at(-1)} $`;
    return [
      ends,
      ...parts.flatMap((part) => [`* ${part}`, `${index}: ${part}`, `${tokens[0]} … ${part}`]),
    ];
  });
  return counted([...phrasesIn(lines), ...placed]);
}

export const allOf = (texts: readonly Pieces[]): Pieces =>
  new Set(texts.flatMap((pieces) => [...pieces]));

/** The pieces that are in every text of one kind, and in none of the other. */
export function piecesOnlyIn(
  [first, ...rest]: readonly Pieces[],
  others: readonly Pieces[],
): string[] {
  return [...(first ?? [])].filter(
    (piece) =>
      rest.every((pieces) => pieces.has(piece)) && !others.some((pieces) => pieces.has(piece)),
  );
}

/** The first finding or passage of each output. */
export function firstInEach<Each extends { output?: Output }>(all: readonly Each[]): Each[] {
  const first = new Map<Output | undefined, Each>();
  for (const each of all) if (!first.has(each.output)) first.set(each.output, each);
  return [...first.values()];
}
