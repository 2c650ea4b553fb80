import type { OptionValues } from '../../core/options.js';
import type { Playthrough } from '../../core/playthrough.js';
import type { Remark } from '../../core/remark.js';
import type { Output, TypedLine } from '../output/output.js';
import type { PrintedBoard } from '../output/printed-board.js';
import {
  type BoardPair,
  checkSpacing,
  type Finding,
  remark,
  unclear,
  type Verdict,
} from './findings.js';
import { explainMistake, type MistakeName } from './mistakes.js';

/** What a program printed in one run, and what else is known of that run. */
export interface RunRecord {
  readonly output: Output;
  readonly typed?: readonly TypedLine[];
  readonly setup: OptionValues;
  readonly exact: boolean;
  /** We ran the program ourselves, so nothing of its output or input is missing. */
  readonly isOurs?: boolean;
  /** Why it was stopped, if it did not end by itself. */
  readonly stop?: Remark;
}

/** A record, held against one model of its game. */
export interface Reading {
  readonly record: RunRecord;
  readonly printed: readonly PrintedBoard[];
  /** Whether the boards follow the model, and if not, the first that does not. */
  readonly boards: Finding;
  readonly ending?: Finding;
  /** The skills that the boards before any fault show at work. */
  readonly shown?: Iterable<string>;
  /** For each board, the number of the typed line that it answers. */
  readonly answers?: readonly (number | undefined)[];
  /** Whether the game was played to its end. */
  readonly isFinished?: boolean;
  /** A reason not to trust a failure that no mistake explains. */
  doubt?(): Finding | undefined;
  /** The game as it should stand at an offset of the output. */
  replay?(at: number): Playthrough | undefined;
}

/** What a check of all a program's runs found: a finding for each run that fails it, or else one for all. */
export interface Check {
  /** Its name in a judgement. A check without one changes no run's verdict. */
  readonly name?: string;
  readonly skill: string;
  readonly findings: readonly Finding[];
}

/** The verdict on one run. */
export interface Judgement {
  readonly verdict: Verdict;
  /** The message, sentence by sentence. */
  readonly remarks: readonly Remark[];
  readonly line: number | null;
  readonly mistake: MistakeName | null;
  readonly checks: readonly { name: string; verdict: Verdict; remark: Remark }[];
  readonly boards?: BoardPair;
  readonly isFinished?: boolean;
}

/** How far into the output a check got before it failed. */
export function reach(finding?: Finding): number {
  return finding?.verdict === 'fail' ? (finding.at ?? 0) : Infinity;
}

/** Of several readings of an output, the one that gets furthest. An earlier one wins a tie. */
export function furthest<Candidate extends { boards: Finding }>(
  readings: Iterable<Candidate>,
): Candidate {
  let best: Candidate | undefined;
  for (const reading of readings) {
    if (reading.boards.verdict === 'pass') return reading;
    if (!best || reach(reading.boards) > reach(best.boards)) best = reading;
  }
  return best as Candidate;
}

/** Where play first goes wrong. A crash after a wrong board may only follow from it. */
export const faultOf = ({ boards, ending }: Reading): Finding | undefined =>
  [boards, ending].find((finding) => finding?.verdict === 'fail');

/** A finding's sentence, with its line filled in. */
export function located(output: Output, { remark: said, at }: Finding): Remark {
  if (at === undefined) return said;
  return { ...said, values: { ...said.values, line: output.lineNumber(at) } };
}

/** What each check found in one run, by its name. `boards` is the one that a pass depends on. */
export type Findings = { boards: Finding } & Record<string, Finding | undefined>;

/** The verdict that follows from the checks. `mistake` explains the fault in the boards or the ending. */
export function conclude(output: Output, findings: Findings, mistake?: MistakeName): Judgement {
  const checks = Object.entries(findings).flatMap(([name, finding]) =>
    finding ? [{ name, finding }] : [],
  );
  const all = checks.map(({ finding }) => finding);
  const failures = all.filter(({ verdict }) => verdict === 'fail');
  const [decisive = findings.boards] = failures.sort((a, b) => reach(a) - reach(b));
  const isOfPlay = decisive === findings.boards || decisive === findings.ending;
  const named = (isOfPlay ? mistake : undefined) ?? decisive.telltale;
  const caveat = decisive.verdict === 'pass' ? all.find(({ isCaveat }) => isCaveat) : undefined;
  const verdictOf = ({ verdict }: Finding): Verdict =>
    verdict === 'untried' ? 'unclear' : verdict;
  return {
    verdict: verdictOf(decisive),
    remarks: [
      located(output, decisive),
      ...(named ? [explainMistake(named)] : [decisive.aside ?? []].flat()),
      ...(caveat ? [located(output, caveat)] : []),
    ],
    line: decisive.at === undefined ? null : output.lineNumber(decisive.at),
    mistake: named ?? null,
    checks: checks.map(({ name, finding }) => ({
      name,
      verdict: verdictOf(finding),
      remark: located(output, finding),
    })),
    boards: decisive.boards,
  };
}

/**
 * A typed line that we do not understand may mean anything to a program. So an output that fails
 * only because of the input is not held against its author.
 */
export function doubtAboutInput(
  doubtful: TypedLine | undefined,
  withoutInput: () => Reading,
): Finding | undefined {
  if (!doubtful) return undefined;
  const blind = withoutInput();
  const isRight = blind.boards.verdict === 'pass' && !faultOf(blind);
  return isRight ? unclear(remark('inputUnknown', { number: doubtful.number })) : undefined;
}

/** The findings of a check that looks at one run at a time. */
export function inEach<Own extends Reading>(
  readings: readonly Own[],
  check: (reading: Own) => Finding | undefined,
): Finding[] {
  return readings.flatMap((reading) => {
    const finding = check(reading);
    return finding ? { ...finding, output: reading.record.output } : [];
  });
}

/** `between` is what the game itself puts between two cells. */
export function spacingCheck(readings: readonly Reading[], skill: string, between: string): Check {
  const exact = readings.filter(({ record, printed }) => record.exact && printed.length);
  const findings = inEach(exact, ({ printed }) =>
    checkSpacing(printed, (cells) => cells.join(between)),
  );
  return { name: 'spacing', skill, findings };
}
