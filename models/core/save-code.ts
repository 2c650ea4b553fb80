import { range } from './grid.js';
import { type Problem, problemsFrom } from './problem.js';
import { packGame, type SavedGame, unpackGame } from './save-payload.js';
import { checkLength } from './settings.js';

export const saveProblems = {
  codeForeign: 'That is not a Gridplay save code.',
  codeOtherGame: 'That save code is for another game: {game}.',
  codeNewer: 'That save code comes from a newer version of Gridplay than this page has.',
  codeCutOff: 'That save code is cut off. Copy all of it and try again.',
  codeAltered: 'That save code has been altered or damaged.',
};
export const saveProblem = problemsFrom(saveProblems);

const VERSION = 1;
const CHECKSUM_LENGTH = 7;

/** What a code can be for: a game, or the editor's draft. */
export interface CodeKind {
  readonly tag: string;
  /** One letter from a to z that no other kind has. */
  readonly letter: string;
}

/** Only for naming a refused code: a game's script does not carry the other games' definitions. */
const KNOWN_TAGS: Record<string, string | undefined> = {
  m: 'maze-game',
  f: 'forest-fire',
  w: 'waldo-game',
  e: 'maze-editor',
  p: 'grid-practice',
};

/** The start of a code of any version, such as `gp1` or `gp12`. */
const ANY_VERSION = /^gp(\d+)/;
/** A whole head, such as `gp1m2a-`, with its letter and its payload's length. */
const HEAD = /^gp1([a-z])([\da-z]+)-/;
/** A head that ends before its dash, such as `gp1m2`. */
const CUT_HEAD = /^gp1\w{0,7}$/;
/** The parameter of a link, such as `?gridplay-week1`. */
const LINK_PARAMETER = /[?&]gridplay-[^=&?]*/;

const CRC_TABLE = range(256, (crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

export const crc32 = (bytes: Uint8Array): number =>
  ~bytes.reduce((sum, byte) => (sum >>> 8) ^ CRC_TABLE[(sum ^ byte) & 255], -1) >>> 0;

/** The CRC-32 of a text's UTF-8 bytes, as seven base-36 digits. */
export function checksum(text: string): string {
  return crc32(new TextEncoder().encode(text)).toString(36).padStart(CHECKSUM_LENGTH, '0');
}

/** The last digits of a code, which stand for all of it. */
export function checksumIn(code: string): string {
  return code.slice(-CHECKSUM_LENGTH);
}

/** The layout is in docs/formats.md. */
export function writeCode({ letter }: CodeKind, saved: SavedGame): string {
  const payload = packGame(saved);
  const body = `gp${VERSION}${letter}${payload.length.toString(36)}-${payload}`;
  return body + checksum(body);
}

/** Tells a save code or link from the text of a maze or landscape. */
export function looksLikeCode(text: string): boolean {
  return ANY_VERSION.test(text.trimStart()) || LINK_PARAMETER.test(text);
}

export function isNewerCode(code: string): boolean {
  return Number(ANY_VERSION.exec(code)?.[1]) > VERSION;
}

export function otherGameProblem(letter: string): Problem {
  return saveProblem('codeOtherGame', { game: KNOWN_TAGS[letter] ?? `gp${VERSION}${letter}…` });
}

/** The first code in a link that has the letter, such as `gp1m…` in `?gridplay-a=gp1m…&b=2`. */
function codeInLink(link: string, letter = ''): string | undefined {
  return new RegExp(`${LINK_PARAMETER.source}=(gp\\d+${letter}[\\w-]*)`).exec(link)?.[1];
}

/** Takes a code, or a link that holds one. Spaces and line breaks from e-mail do not matter. */
export function readCode(text: string, wanted?: CodeKind): SavedGame & { letter: string } {
  checkLength(String(text).length);
  const pasted = String(text).replace(/\s+/g, '');
  const linked = codeInLink(pasted, wanted?.letter) ?? codeInLink(pasted);
  const code = linked ?? pasted;
  if (!ANY_VERSION.test(code)) throw saveProblem('codeForeign');
  if (isNewerCode(code)) throw saveProblem('codeNewer');

  const [head, letter, length] = HEAD.exec(code) ?? [];
  if (!head) throw saveProblem(CUT_HEAD.test(code) ? 'codeCutOff' : 'codeAltered');
  const end = head.length + parseInt(length, 36);
  if (code.length < end + CHECKSUM_LENGTH) throw saveProblem('codeCutOff');
  const sum = checksum(code.slice(0, end));
  // Words may follow a link or a code, and have run into it now that the spaces are gone.
  const endsThere =
    linked || code.length === end + CHECKSUM_LENGTH || new RegExp(`${sum}\\W`).test(text);
  if (!code.startsWith(sum, end) || !endsThere) throw saveProblem('codeAltered');

  if (wanted && letter !== wanted.letter) throw otherGameProblem(letter);
  try {
    return { letter, ...unpackGame(code.slice(head.length, end)) };
  } catch {
    throw saveProblem('codeAltered');
  }
}
