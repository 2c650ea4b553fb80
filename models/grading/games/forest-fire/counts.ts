// Finds the numbers that a program prints with its boards, and holds them to what the boards have.
import { BURNED, BURNING } from '../../../games/forest-fire/forest.js';
import { failed, type Finding, passed, quote, unclear, untried } from '../../judge/findings.js';
import { firstInEach, type Passage, tokenLines } from '../../judge/wording.js';
import type { Output } from '../../output/output.js';
import { fireRemark } from './remarks.js';

/** One board, with the text on both sides of it. */
export interface CountedBoard {
  readonly above: Passage;
  readonly below: Passage;
  readonly conditions: Uint8Array;
  readonly steps: number;
  /** Whether the types of its burning and burned trees were partly guessed. */
  readonly isGuessed: boolean;
}

const [LIVE, ALIGHT, ASHES] = [0, BURNING, BURNED].map((base) => [base + 1, base + 2]);
/** What a number may count, as the conditions of its cells. */
const QUANTITIES = [
  ...[LIVE, ALIGHT, ASHES].flatMap((both) => [both, ...both.map((one) => [one])]),
  [...LIVE, ...ALIGHT],
];
/** What the usual mistake prints for the burned trees. */
const REACHED = [0, 1, 2].map((type) =>
  [...ALIGHT, ...ASHES].filter((each) => !type || each % 2 === type % 2),
);

/** A whole number that is no part of `12.5`, `40%` or a word. */
const NUMBER = /(?<![\d.A-Za-z])\d{1,9}(?![.,]?\d| ?%)/g;
/** English words for a count. They can only raise a doubt. */
const LABELS: [RegExp, readonly number[]][] = [
  [/\b(?:live|alive|living)\b/i, LIVE],
  [/\bburning\b/i, ALIGHT],
  [/\bburn(?:ed|t)\b/i, ASHES],
];
/** A word that may stand between a count and its English label, or a sign such as `:`. */
const FILLER = /^(?:trees?|[^\p{L}\d,;()|])$/iu;
/** A number is printed with every board if it comes with this share of them. */
const MOST_BOARDS = 0.8;
const LONGEST_LINE = 300;

interface Printed {
  readonly value: number;
  readonly output: Output;
  readonly at: number;
  /** With the words before it. */
  readonly text: string;
  /** The word that it most plainly belongs to. */
  readonly label: string;
}

/** The numbers of a passage, each under a name for its place that is the same on every screen. */
function numbersIn(passage: Passage): Map<string, Printed> {
  const { output } = passage;
  const numbers = new Map<string, Printed>();
  for (const { text, start } of output.lines(passage)) {
    let from = 0;
    for (const { 0: digits, index } of text.length > LONGEST_LINE ? [] : text.matchAll(NUMBER)) {
      const end = index + digits.length;
      const [before, after] = [text.slice(from, index), text.slice(end)].map((side) =>
        tokenLines(side)
          .flat()
          .filter((token) => !FILLER.test(token)),
      );
      const words = before.filter((token) => token.length > 1 || token > 'z');
      let place = words.length ? words.slice(-1).join() : `… ${after[0] ?? ''}`;
      while (numbers.has(place)) place += '+';
      const label = text.slice(0, index).trim() ? (before.at(-1) ?? '') : (after[0] ?? '');
      const shown = from || index ? text.slice(from, end).replace(/^[^\p{L}\d]+/u, '') : text;
      numbers.set(place, { value: Number(digits), output, at: start + index, text: shown, label });
      from = end;
    }
  }
  return numbers;
}

interface Use extends Printed {
  readonly board: CountedBoard;
}

const countOf = ({ conditions }: CountedBoard, quantity: readonly number[]): number =>
  conditions.reduce((count, each) => count + Number(quantity.includes(each)), 0);

/** Where the types of lit trees were guessed, a count of one type may be any part of the whole. */
function fits({ value, board }: Use, quantity: readonly number[]): boolean {
  const isByType = quantity.every((each) => each > BURNING && each % 2 === quantity[0] % 2);
  if (!board.isGuessed || !isByType) return value === countOf(board, quantity);
  const ofBothTypes = [ALIGHT, ASHES].filter((both) =>
    both.some((each) => quantity.includes(each)),
  );
  return value <= countOf(board, ofBothTypes.flat());
}

const missesOf = (uses: readonly Use[], quantity: readonly number[]): Use[] =>
  uses.filter((use) => !fits(use, quantity));

/** A counter of steps or of commands goes up by one with each single step. */
function followsSteps(uses: readonly Use[]): boolean {
  return uses.every((use, index) => {
    const before = uses[index - 1];
    if (before?.output !== use.output || use.board.steps < before.board.steps) return true;
    const [steps, change] = [use.board.steps - before.board.steps, use.value - before.value];
    return steps ? change === steps || change === 1 || change === steps + 1 : change <= 1;
  });
}

interface Slot {
  readonly uses: readonly Use[];
  readonly quantity: readonly number[];
  readonly misses: readonly Use[];
}

/** The count that a number is nearest to, whether it stands under its board or above it. */
function nearestCount(
  readings: readonly (readonly Use[])[],
  quantities: readonly (readonly number[])[],
): Slot {
  const slots = readings.flatMap((uses) =>
    quantities.map((quantity) => ({ uses, quantity, misses: missesOf(uses, quantity) })),
  );
  const hits = ({ uses, misses }: Slot): number => uses.length - 2 * misses.length;
  return slots.reduce((best, slot) => (hits(slot) > hits(best) ? slot : best));
}

const varies = (uses: readonly Use[]): boolean => new Set(uses.map(({ value }) => value)).size > 1;

function wrongCounts({ misses, quantity }: Slot): Finding[] {
  return misses.map(({ text, at, output, board }) =>
    failed(
      fireRemark('wrongCount', { found: quote(text), expected: countOf(board, quantity) }),
      at,
      { output, telltale: 'wrong-counts' },
    ),
  );
}

/** One of a program's numbers, on all its screens. `readings` has its uses under the boards, and above them. */
function judgeNumber(
  readings: readonly (readonly Use[])[],
  boards: number,
): { findings: Finding[]; quantity?: readonly number[] } {
  const slot = nearestCount(readings, QUANTITIES);
  const { uses, misses } = slot;
  const named = LABELS.find(([word]) => word.test(uses[0].label))?.[1];
  const doubt = (about: Slot): Finding[] =>
    wrongCounts(about)
      .slice(0, 1)
      .map((fault) => ({ ...fault, verdict: 'unclear', telltale: undefined }));
  // A label may have a type or a total beside it that we do not read, so any part of it will do.
  const asNamed = named && nearestCount(readings, [named, ...named.map((one) => [one])]);
  if (!misses.length) {
    if (asNamed?.misses.length) return { findings: doubt(asNamed) };
    const isCount = varies(uses) || asNamed;
    return {
      findings: isCount ? [passed(fireRemark('countsGood'))] : [],
      quantity: isCount ? slot.quantity : undefined,
    };
  }
  const isRegular = readings.some(({ length }) => length >= boards * MOST_BOARDS);
  if (!isRegular || !varies(uses)) return { findings: asNamed ? doubt(asNamed) : [] };
  if (!asNamed && readings.some((each) => each.length >= uses.length && followsSteps(each)))
    return { findings: [] };
  const hits = uses.filter((use) => !misses.includes(use));
  const isNearly = varies(hits) && hits.length >= 2 * misses.length;
  const reached = nearestCount(readings, REACHED);
  if (!reached.misses.length) {
    const quantity = reached.quantity.filter((each) => each > BURNED);
    return {
      findings: wrongCounts({ ...reached, quantity, misses: missesOf(reached.uses, quantity) }),
      quantity: reached.quantity,
    };
  }
  if (isNearly) return { findings: wrongCounts(slot) };
  const [{ text, at, output }] = misses;
  return {
    findings: asNamed
      ? doubt(asNamed)
      : [{ ...unclear(fireRemark('numberUnread', { found: quote(text) }), at), output }],
  };
}

/** A count is a number that equals the board's on every screen. */
export function checkCounts(boards: readonly CountedBoard[]): Finding[] {
  const uses = new Map<string, [below: Use[], above: Use[]]>();
  for (const board of boards) {
    [board.below, board.above].forEach((passage, side) => {
      for (const [place, printed] of numbersIn(passage)) {
        const both = uses.get(place) ?? [[], []];
        both[side].push({ ...printed, board });
        uses.set(place, both);
      }
    });
  }
  const judged = [...uses.values()].map((both) =>
    judgeNumber(
      both.filter(({ length }) => length),
      boards.length,
    ),
  );
  // Beside the true number of burned trees, one that includes the burning ones is just another figure.
  const hasAshes = judged.some(({ quantity }) => quantity === ASHES);
  const findings = judged
    .filter(({ quantity }) => !(hasAshes && quantity === REACHED[0]))
    .flatMap((each) => each.findings);
  const [faults, doubts] = ['fail', 'unclear'].map((kind) =>
    findings.filter(({ verdict }) => verdict === kind),
  );
  if (faults.length) return firstInEach(faults.sort((a, b) => (a.at ?? 0) - (b.at ?? 0)));
  return [doubts[0] ?? findings[0] ?? untried(fireRemark('countsUnread'))];
}
