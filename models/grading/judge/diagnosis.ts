// Finds the few faults under which all of a program's runs follow the rules.
import { faultOf, type Reading } from './judgement.js';
import type { Fault, Models } from './mistakes.js';

/** Holds one record against a model. */
export type Reader<Rules, Own extends Reading> = (rules: Rules) => Own;

export interface Diagnosis<Rules, Own extends Reading> {
  /** Each fault, with the readings under all the others. Those that it alone mends show it. */
  readonly faults: readonly { fault: Fault<Rules>; shownBy: readonly Own[] }[];
  /** Under the right rules. */
  readonly plain: readonly Own[];
  /** Under all the faults. */
  readonly explained: readonly Own[];
}

const MOST_FAULTS = 4;
/** A board or two may fit a wrong model by chance, so it must explain more than this many, or all. */
const CHANCE_BOARDS = 3;
/** Two faults may cancel in one run, so a model may lose a little if it gains this many times as much. */
const GAIN_FOR_LOSS = 3;
/** Each faulty model reads the whole output again, so a longer one is only judged. */
const LONGEST_DIAGNOSED = 300_000;

/** How many boards a reading gets past, with a bonus for reaching the end. */
function progressOf(reading: Reading): number {
  const at = faultOf(reading)?.at;
  if (at === undefined)
    return reading.boards.verdict === 'pass' ? reading.printed.length + CHANCE_BOARDS + 1 : 0;
  return reading.printed.filter(({ end }) => end < at).length;
}

const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, each) => total + each, 0);

/** @param cost Breaks a tie between two faults: the one that leaves fewer other failures wins. */
export function diagnose<Rules, Own extends Reading>(
  { right, mistakes, further, combine }: Models<Rules>,
  readers: readonly Reader<Rules, Own>[],
  cost: (readings: readonly Own[]) => number,
): Diagnosis<Rules, Own> {
  const plain = readers.map((read) => read(right));
  const rulesWith = (faults: readonly Fault<Rules>[]): Rules =>
    faults.reduce(
      (rules, fault) => combine?.(rules, fault.rules) ?? { ...rules, ...fault.rules },
      right,
    );
  const readUnder = (rules: Rules, run: number): Own =>
    rules === right || plain[run].record.output.text.length > LONGEST_DIAGNOSED
      ? plain[run]
      : readers[run](rules);
  const readAll = (faults: readonly Fault<Rules>[]): Own[] => {
    const rules = rulesWith(faults);
    return plain.map((_, run) => readUnder(rules, run));
  };

  let chosen: Fault<Rules>[] = [];
  let explained = plain;

  /** What a further fault would explain, if that is more than chance could. */
  function trial(fault: Fault<Rules>): { fault: Fault<Rules>; readings: Own[]; gain: number }[] {
    const rules = rulesWith([...chosen, fault]);
    const helps = (reading: Own, run: number): boolean =>
      !!faultOf(reading) && progressOf(readUnder(rules, run)) - progressOf(reading) > CHANCE_BOARDS;
    if (chosen.includes(fault) || !explained.some(helps)) return [];
    const readings = readAll([...chosen, fault]);
    const changes = readings.map(
      (reading, run) => progressOf(reading) - progressOf(explained[run]),
    );
    const loss = -sum(changes.filter((change) => change < 0));
    const gain = sum(changes);
    return gain > loss * (GAIN_FOR_LOSS - 1) ? [{ fault, readings, gain }] : [];
  }

  const named = [...further.filter(({ name }) => name), ...mistakes];
  const unnamed = further.filter(({ name }) => !name);
  while (chosen.length < MOST_FAULTS && explained.some(faultOf)) {
    const usual = named.flatMap(trial);
    const trials = usual.length ? usual : unnamed.flatMap(trial);
    const most = Math.max(...trials.map(({ gain }) => gain));
    const tied = trials.filter(({ gain }) => gain === most);
    const [best] = usual.length ? tied : tied.sort((a, b) => cost(a.readings) - cost(b.readings));
    if (!best) break;
    chosen.push(best.fault);
    explained = best.readings;
  }

  const faults = [...chosen].flatMap((fault) => {
    const others = chosen.filter((other) => other !== fault);
    const without = readAll(others);
    const shownBy = without.filter(
      (reading, run) => faultOf(reading) && progressOf(reading) < progressOf(explained[run]),
    );
    if (shownBy.length) return { fault, shownBy };
    // A later fault has explained all that this one did.
    [chosen, explained] = [others, without];
    return [];
  });
  return { faults, plain, explained };
}
