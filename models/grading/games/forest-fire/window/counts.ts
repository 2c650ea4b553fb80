// Holds the numbers in a window to the grid beside them, whether or not that grid is right.
import { BURNED, BURNING } from '../../../../games/forest-fire/forest.js';
import type { Thing } from '../../../marks/pictures.js';
import { Output } from '../../../output/output.js';
import { checkCounts, type CountedBoard } from '../counts.js';
import type { Frame } from './forests.js';
import { cellOf, centreOf } from './lattice.js';
import { type Note, questionFor, seenIn, whenOf, windowRemark } from './notes.js';

/** Texts whose middles are no further apart than this many pixels are on one line. */
const SAME_LINE = 5;
const NUMBER = /\d+/g;
/** `Type 1 burned: 4`. English words can only raise a doubt. */
const OF_TYPE = /\btype\W{0,2}([12])\b[^\d\n:=]{0,20}[:=] *(\d+)/gi;
const NAMES = { live: ['1', '2'], burning: ['*'], burned: ['x'] };

export const textsIn = ({ picture, lattice }: Frame): Thing[] =>
  picture.things.filter(
    (thing) => thing.text.trim() && thing.kind !== 'button' && cellOf(lattice, thing) === undefined,
  );

/** The window's words in reading order, so that a number follows the label on its left. */
function wordsIn(frame: Frame): string {
  const lines: Thing[][] = [];
  const middle = ({ box }: Thing): number => centreOf(box)[1];
  for (const thing of textsIn(frame).sort((a, b) => middle(a) - middle(b))) {
    const last = lines.at(-1);
    if (last && middle(thing) - middle(last[0]) <= SAME_LINE) last.push(thing);
    else lines.push([thing]);
  }
  const inOrder = (line: Thing[]): string[] =>
    line.sort((a, b) => a.box[0] - b.box[0]).map(({ text }) => text.trim());
  // A text with a number in it is whole by itself, and its neighbour is no label of its.
  return lines
    .map((line) =>
      inOrder(line)
        .map((text) => (/\d\W*$/.test(text) ? `${text}\n` : `${text} `))
        .join(''),
    )
    .join('\n');
}

function countedBoard(frame: Frame): CountedBoard {
  const output = new Output(wordsIn(frame));
  const conditions = Uint8Array.from(frame.symbols, (symbol, cell) => {
    const type = frame.types[cell] || 1;
    return { '*': BURNING + type, x: BURNED + type }[symbol] ?? Number(symbol);
  });
  return {
    conditions,
    below: { output, ...output.whole },
    above: { output, start: 0, end: 0 },
    steps: 0,
    isGuessed: frame.types.includes(undefined),
  };
}

/** Whether a number can be that of some cells of one type, when not every type is known. */
function mayCount(
  { symbols, types }: Frame,
  among: readonly string[],
  type: number,
  value: number,
): boolean {
  const own = types.filter((_, cell) => among.includes(symbols[cell]));
  const sure = own.filter((each) => each === type).length;
  return value >= sure && value <= sure + own.filter((each) => each === undefined).length;
}

/** The first of the five counts that some picture lacks, or has under the other type's name. */
function missingCount(frames: readonly Frame[]): { what: string; frame: Frame } | undefined {
  for (const frame of frames) {
    const words = wordsIn(frame);
    const numbers = words.match(NUMBER)?.map(Number) ?? [];
    for (const [name, symbols] of Object.entries(NAMES)) {
      const count = frame.symbols.filter((symbol) => symbols.includes(symbol)).length;
      if (!numbers.includes(count)) return { what: `${name} trees`, frame };
    }
    const isMislabelled = (type: number): boolean =>
      [...words.matchAll(OF_TYPE)].some(
        ([, named, value]) =>
          Number(named) === type &&
          ![...Object.values(NAMES), ['1', '2', '*', 'x']].some((among) =>
            mayCount(frame, among, type, Number(value)),
          ),
      );
    const type = [1, 2].find(
      (each) =>
        isMislabelled(each) || !numbers.some((value) => mayCount(frame, NAMES.burned, each, value)),
    );
    if (type) return { what: `burned type-${type} trees`, frame };
  }
  return undefined;
}

function faultIn(frames: readonly Frame[]): Note | undefined {
  const boards = frames.map(countedBoard);
  const [finding] = checkCounts(boards);
  const shot = frames[boards.findIndex(({ below }) => below.output === finding.output)];
  const question = questionFor('counts');
  if (shot && finding.verdict !== 'pass') {
    const code = finding.verdict === 'fail' ? 'wrongCount' : 'numberInDoubt';
    const remark = windowRemark(code, { ...finding.remark.values, when: whenOf(shot) }, question);
    return { skill: 'counts', verdict: finding.verdict, remark, shot, mistake: finding.telltale };
  }
  const missing = missingCount(frames);
  if (!missing) return undefined;
  const remark = windowRemark('countMissing', { what: missing.what }, question);
  return { skill: 'counts', verdict: 'unclear', remark, shot: missing.frame };
}

/**
 * Beside a grid that was not repainted, the counts are stale for the same reason, until their words
 * change. The same action may look repainted at another time, since uncovering a window paints it.
 */
export function withFreshCounts(
  forests: readonly (readonly Frame[])[],
  unpainted: readonly Note[],
): Frame[][] {
  const stale = new Set(unpainted.map(({ shot }) => shot));
  const forgetful = new Set(unpainted.map(({ shot }) => shot?.picture.action));
  for (const frame of forests.flat()) {
    const { previous, picture } = frame;
    const isSuspect = previous && (stale.has(previous) || forgetful.has(picture.action));
    if (isSuspect && wordsIn(frame) === wordsIn(previous)) stale.add(frame);
  }
  return forests
    .map((forest) => forest.filter((frame) => !stale.has(frame)))
    .filter(({ length }) => length);
}

/** Counts that go wrong only after Start new run are that button's fault. */
export function checkWindowCounts(forests: readonly (readonly Frame[])[]): Note[] {
  const first = forests.filter(([{ action }]) => action === 'start').flat();
  const example = first.findLast(({ symbols }) => symbols.includes('*') && symbols.includes('x'));
  const fault = first.length ? faultIn(first) : undefined;
  if (fault || !example) return fault ? [fault] : [];
  const later = faultIn(forests.flat());
  return [
    seenIn('counts', example),
    ...(later ? [{ ...later, skill: 'new-run', mistake: undefined }] : []),
  ];
}
