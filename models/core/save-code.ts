import { range } from './grid.js';
import { problemsFrom } from './problem.js';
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
const LETTERS = { 'maze-game': 'm', 'forest-fire': 'f', 'waldo-game': 'w', 'maze-editor': 'e' };
export type GameName = keyof typeof LETTERS;

const CRC_TABLE = range(256, (crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** The CRC-32 of a text's UTF-8 bytes, as seven base-36 digits. */
export function checksum(text: string): string {
  const crc = new TextEncoder()
    .encode(text)
    .reduce((sum, byte) => (sum >>> 8) ^ CRC_TABLE[(sum ^ byte) & 255], -1);
  return (~crc >>> 0).toString(36).padStart(7, '0');
}

/** The layout is in docs/formats.md. */
export function writeCode(game: GameName, saved: SavedGame): string {
  const payload = packGame(saved);
  const body = `gp${VERSION}${LETTERS[game]}${payload.length.toString(36)}-${payload}`;
  return body + checksum(body);
}

/** Tells a save code or link from the text of a maze or landscape. */
export function looksLikeCode(text: string): boolean {
  return /^\s*gp\d|[?&]gridplay-/.test(text);
}

export function isNewerCode(code: string): boolean {
  return Number(/^gp(\d+)/.exec(code)?.[1]) > VERSION;
}

/** Takes a code, or a link that holds one. Spaces and line breaks from e-mail do not matter. */
export function readCode(text: string, wanted?: GameName): SavedGame & { game: GameName } {
  checkLength(String(text).length);
  const pasted = String(text).replace(/\s+/g, '');
  const linked = new RegExp(`[?&]gridplay-[^=&?]*=(gp\\d+${wanted ? LETTERS[wanted] : ''}[\\w-]*)`);
  const code = linked.exec(pasted)?.[1] ?? pasted;
  if (!/^gp\d/.test(code)) throw saveProblem('codeForeign');
  if (isNewerCode(code)) throw saveProblem('codeNewer');

  const [head, letter, length] = /^gp1([mfwe])([\da-z]+)-/.exec(code) ?? [];
  if (!head) throw saveProblem(/^gp1\w{0,7}$/.test(code) ? 'codeCutOff' : 'codeAltered');
  const end = head.length + parseInt(length, 36);
  const intact = checksum(code.slice(0, -7)) === code.slice(-7);
  if (!intact || code.length !== end + 7) {
    throw saveProblem(code.length < end + 7 ? 'codeCutOff' : 'codeAltered');
  }

  const game = Object.keys(LETTERS)[Object.values(LETTERS).indexOf(letter)] as GameName;
  if (wanted && game !== wanted) throw saveProblem('codeOtherGame', { game });
  try {
    return { game, ...unpackGame(code.slice(head.length, end)) };
  } catch {
    throw saveProblem('codeAltered');
  }
}
