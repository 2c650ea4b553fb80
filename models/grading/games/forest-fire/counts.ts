import { clamp } from '../../../core/grid.js';
import { failed, type Finding, passed, quote, unclear } from '../../judge/findings.js';
import { reach } from '../../judge/judgement.js';
import type { Output, Span } from '../../output/output.js';
import type { PrintedBoard } from '../../output/printed-board.js';
import { BURNED, BURNING } from '../../../games/forest-fire/forest.js';
import { countsOf } from './fire.js';
import type { FireProgramRules } from './program.js';
import { fireRemark } from './remarks.js';

// Reads the counts that a program printed, where their words leave no doubt, and checks them.

type Condition = 'live' | 'burning' | 'burned';

interface Count {
  readonly condition: Condition;
  /** 0 for both types. */
  readonly type: number;
  readonly value: number;
  /** The same for each use of one sentence. */
  readonly label: string;
  readonly text: string;
  readonly at: number;
}

const CONDITION_WORDS: Record<Condition, string> = {
  live: 'live alive living unburned unburnt intact surviving survived',
  burning: 'burning alight',
  burned: 'burned burnt destroyed',
};
const CONDITIONS = new Map(
  Object.entries(CONDITION_WORDS).flatMap(([condition, words]) =>
    words.split(' ').map((word) => [word, condition as Condition]),
  ),
);
/** Any other word, such as `average` or `clusters`, may make a number mean something else. */
const PLAIN_WORDS = new Set(
  'tree trees total number num of count cells so far were was are is there still now final the in have has been down currently that'.split(
    ' ',
  ),
);

/** What is no count, such as `Step 3`, `(2, 4)`, `12.5`, `40%`, the `of 20` in `5 of 20`, or a key like `3 = burning`. */
const NO_COUNT =
  /\b(?:step|time|round|run|forest|t) ?[#=:]? ?\d+\b:?|\d+, ?\d+\)|\d+[.,]\d+ ?%?|\d+ ?%|(?<=\d ?)(?:\/|(?:out )?of) ?\d+|(?<!type[ _-]?)\b\d ?= ?[a-z][a-z\d ]*/gi;
/** A part of a line between commas, brackets or full stops, such as `burning: 3`. */
const CLAUSE = /(?:(?!\band\b)[^,;()|.!?>])+/gi;
/** `type 1`, `Type-2`, a whole number or a word. */
const TOKEN = /(?:type|t)[ _-]?(?<type>[12])\b|(?<number>\d+)|(?<word>\p{L}+)/giu;
/** Lines longer than this are prose. */
const LONGEST_LINE = 300;

interface Phrase {
  value?: number;
  condition?: Condition;
  type: number;
  isPlain: boolean;
  start: number;
  end: number;
  label: string;
}

/** A clause such as `Live 3 Burning 2` or `3 live 2 burning` holds a phrase for each number. */
function phrasesIn(clause: string, offset: number): Phrase[] {
  const tokens = [...clause.matchAll(TOKEN)];
  const numbers = tokens.filter(({ groups }) => groups?.number).length;
  const isNumberFirst = !!tokens[0]?.groups?.number;
  const phrases: Phrase[] = [];
  let phrase: Phrase | undefined;
  for (const { 0: text, groups = {}, index } of tokens) {
    const isDone = numbers > 1 && phrase?.value !== undefined && (!isNumberFirst || groups.number);
    if (!phrase || isDone) {
      phrase = { type: 0, isPlain: true, start: offset + index, end: 0, label: '' };
      phrases.push(phrase);
    }
    phrase.end = offset + index + text.length;
    const word = groups.word?.toLowerCase();
    if (groups.number) phrase.value = Number(text);
    else phrase.label += ` ${text.toLowerCase()}`;
    if (groups.type) phrase.type = Number(groups.type);
    if (word && CONDITIONS.has(word) && !phrase.condition) phrase.condition = CONDITIONS.get(word);
    else if (word && !PLAIN_WORDS.has(word)) phrase.isPlain = false;
  }
  // A number without words of its own, as in `Burning: 3 4`, makes the others doubtful too.
  const hasBareNumber = numbers > 1 && phrases.some(({ label }) => !label);
  return hasBareNumber ? [] : phrases;
}

function countsIn(output: Output, span: Span): Count[] {
  const counts: Count[] = [];
  /** What a heading such as `Burned trees:` says of the lines under it. */
  let heading: Condition | undefined;
  for (const line of output.lines(span)) {
    if (line.text.length > LONGEST_LINE) continue;
    const text = line.text.replace(NO_COUNT, (other) => ','.repeat(other.length));
    const phrases = [...text.matchAll(CLAUSE)].flatMap((clause) =>
      phrasesIn(clause[0], clause.index),
    );
    const conditions = phrases.map(({ condition, isPlain }) => (isPlain ? condition : undefined));
    const isDoubtful = phrases.some(({ isPlain, condition }) => condition && !isPlain);
    phrases.forEach((phrase, index) => {
      const { value, type, label, isPlain, start, end } = phrase;
      // In `burned: 5 (type 1: 3, type 2: 2)`, a type takes the condition that was named last.
      const inherited =
        conditions.slice(0, index).findLast(Boolean) ??
        (phrases.length > 1 && !heading ? conditions.find(Boolean) : heading);
      const condition = phrase.condition ?? (type && !isDoubtful ? inherited : undefined);
      // In `Type 1: 3 burned, 2 live`, the second count is of that type too, or perhaps not.
      const mayBeOfType = !type && phrases[0].type > 0 && !label.includes('total');
      if (value === undefined || !condition || !isPlain || mayBeOfType) return;
      counts.push({
        condition,
        type,
        value,
        label: `${condition}${label}`,
        text: line.text.slice(start, end),
        at: line.start + start,
      });
    });
    if (!phrases.every(({ type, condition }) => type && !condition)) {
      heading = phrases.every(({ value }) => value === undefined)
        ? conditions.find(Boolean)
        : undefined;
    }
  }
  return counts;
}

/** What one board has. */
export interface CountedBoard {
  readonly board: PrintedBoard;
  readonly conditions: Uint8Array;
  /** Whether the types of its burning and burned trees were partly guessed. */
  readonly isGuessed: boolean;
}

function expectedCount(
  { condition, type }: Count,
  { conditions, isGuessed }: CountedBoard,
  rules: FireProgramRules,
): number | undefined {
  if (!type) return rules.count(countsOf(conditions))[condition];
  if (isGuessed && condition !== 'live') return undefined;
  const wanted = type + { live: 0, burning: BURNING, burned: BURNED }[condition];
  return conditions.filter((each) => each === wanted).length;
}

/** `end` is where the text under the last board ends, and `hasSeveral` whether there are several forests. */
export function checkCounts(
  output: Output,
  countedBoards: readonly CountedBoard[],
  { end, hasSeveral }: { end: number; hasSeveral: boolean },
  rules: FireProgramRules,
): Finding {
  const byLabel = new Map<string, { count: Count; gap: number }[]>();
  for (let gap = 0; gap <= countedBoards.length; gap++) {
    const span = {
      start: countedBoards[gap - 1]?.board.end ?? 0,
      end: countedBoards[gap]?.board.start ?? end,
    };
    for (const count of countsIn(output, span)) {
      const uses = byLabel.get(count.label) ?? [];
      uses.push({ count, gap });
      byLabel.set(count.label, uses);
    }
  }

  const faults: Finding[] = [];
  for (const [label, uses] of byLabel) {
    if (hasSeveral && label.includes('total') && uses.length === 1) continue;
    const faultsIf = (shift: number): Finding[] =>
      uses.flatMap(({ count, gap }) => {
        const counted = countedBoards[clamp(gap + shift, 0, countedBoards.length - 1)];
        const expected = expectedCount(count, counted, rules) ?? count.value;
        return expected === count.value
          ? []
          : failed(fireRemark('wrongCount', { found: quote(count.text), expected }), count.at, {
              telltale: 'wrong-counts',
            });
      });
    // A count belongs to the board above it, unless the program prints it as a heading.
    const [asFooter, asHeading] = [faultsIf(-1), faultsIf(0)];
    const mayHead =
      uses[0].gap === 0 || uses[uses.length - 1].gap < countedBoards.length || asFooter.length > 1;
    const [fault] = mayHead && asHeading.length < asFooter.length ? asHeading : asFooter;
    if (fault) faults.push(fault);
  }
  const [first] = faults.sort((a, b) => reach(a) - reach(b));
  return (
    first ?? (byLabel.size ? passed(fireRemark('countsGood')) : unclear(fireRemark('countsUnread')))
  );
}
