import type { OptionValues } from '../../core/options.js';
import type { Playthrough } from '../../core/playthrough.js';
import type { Remark } from '../../core/remark.js';
import { type BoardPair, type Finding, remark, unclear, type Verdict } from './findings.js';
import { explainMistake, type Mistake, type MistakeName } from './mistakes.js';
import type { Output, TypedLine } from '../output/output.js';
import type { PrintedBoard } from '../output/printed-board.js';

/** What each check found, by its name. `boards` is the one that a pass depends on. */
export type Findings = { boards: Finding } & Record<string, Finding | undefined>;

/** What a program printed in one run, and what else is known of that run. */
export interface RunRecord {
  readonly output: Output;
  readonly typed?: readonly TypedLine[];
  readonly setup: OptionValues;
  readonly exact: boolean;
}

/** An output, held against one model of its game. */
export interface Reading {
  readonly boards: Finding;
  /** The other checks. They wait to be asked, since naming a mistake needs only one of them. */
  readonly checks?: Record<string, (() => Finding | undefined) | undefined>;
  /** The game as it should stand at an offset of the output. */
  replay?(at: number): Playthrough | undefined;
}

export interface Judgement {
  readonly verdict: Verdict;
  /** The message, sentence by sentence. */
  readonly remarks: readonly Remark[];
  readonly line: number | null;
  readonly mistake: MistakeName | null;
  /** Whether a faulty model explains the whole output. */
  readonly isModelled?: boolean;
  readonly checks: readonly { name: string; verdict: Verdict; remark: Remark }[];
  readonly boards?: BoardPair;
  readonly replay?: () => Playthrough | undefined;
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

function firstFailure(findings: Findings): [name: string, finding: Finding] | undefined {
  const failures = Object.entries(findings).filter(
    (entry): entry is [string, Finding] => entry[1]?.verdict === 'fail',
  );
  return failures.sort(([, a], [, b]) => reach(a) - reach(b))[0];
}

/** The verdict that follows from the checks. */
export function conclude(output: Output, findings: Findings, mistake?: MistakeName): Judgement {
  const located = ({ remark: said, at }: Finding): Remark =>
    at === undefined ? said : { ...said, values: { ...said.values, line: output.lineNumber(at) } };
  const checks = Object.entries(findings).flatMap(([name, finding]) =>
    finding ? [{ name, finding }] : [],
  );
  const decisive = firstFailure(findings)?.[1] ?? findings.boards;
  const named = mistake ?? decisive.telltale;
  const caveat =
    decisive.verdict === 'pass' ? checks.find(({ finding }) => finding.isCaveat) : undefined;
  return {
    verdict: decisive.verdict,
    remarks: [
      located(decisive),
      ...(named ? [explainMistake(named)] : []),
      ...(caveat ? [located(caveat.finding)] : []),
    ],
    line: decisive.at === undefined ? null : output.lineNumber(decisive.at),
    mistake: named ?? null,
    checks: checks.map(({ name, finding }) => ({
      name,
      verdict: finding.verdict,
      remark: located(finding),
    })),
    boards: decisive.boards,
  };
}

const FURTHER_BOARDS = 3;
/** Each faulty model reads the whole output again, so a longer one is only judged. */
const LONGEST_DIAGNOSED = 300_000;

/** The models of one game: the right rules, and each mistake as a change to them. */
export interface Models<Rules> {
  readonly right: Rules;
  readonly mistakes: readonly Mistake<Rules>[];
}

/**
 * Holds an output against the right model. If it fails, it is held against each faulty one, and
 * the mistake is that of the model which explains the most of it.
 */
export function judgeByModels<Rules>(
  output: Output,
  boards: readonly PrintedBoard[],
  { right, mistakes }: Models<Rules>,
  readUnder: (rules: Rules) => Reading,
): Judgement {
  const reading = readUnder(right);
  const findings: Findings = { boards: reading.boards };
  for (const [name, check] of Object.entries(reading.checks ?? {})) {
    const finding = check?.();
    // A check sees only the boards before a faulty one, so what it has not met may yet come.
    if (finding?.verdict !== 'unclear' || reading.boards.verdict !== 'fail')
      findings[name] = finding;
  }
  const [checkName, fault] = firstFailure(findings) ?? [];
  if (!checkName || !fault) return conclude(output, findings);

  const at = reach(fault);
  let named: MistakeName | undefined;
  // A board or two may fit a wrong model by chance, so the next few must fit too.
  const faulty = boards.findIndex(({ end }) => at <= end);
  let mostExplained =
    faulty < 0 ? at : boards[Math.min(faulty + FURTHER_BOARDS, boards.length - 1)].end;
  for (const { name, rules } of output.text.length > LONGEST_DIAGNOSED ? [] : mistakes) {
    const rival = readUnder({ ...right, ...rules });
    if (reach(rival.boards) <= mostExplained) continue;
    const check = checkName === 'boards' ? rival.boards : rival.checks?.[checkName]?.();
    const isDoubtful =
      !check || check.verdict === 'unclear' || reach(rival.boards) < reach(reading.boards);
    const explained = isDoubtful ? 0 : Math.min(reach(rival.boards), reach(check));
    if (explained <= mostExplained) continue;
    named = name;
    mostExplained = explained;
  }
  const { replay } = reading;
  return {
    ...conclude(output, findings, named),
    isModelled: mostExplained === Infinity,
    replay: replay && (() => replay(at)),
  };
}

/**
 * A typed line that we do not understand may mean anything to a program. So an output that fails
 * only because of the input, and by no known mistake, is not held against its author.
 */
export function unlessInputMisleads(
  judgement: Judgement,
  doubtful: TypedLine | undefined,
  record: RunRecord,
  judgeWith: (record: RunRecord) => Judgement,
): Judgement {
  if (judgement.verdict !== 'fail' || !doubtful || judgement.isModelled) return judgement;
  if (judgement.checks.some(({ name, verdict }) => name === 'ending' && verdict === 'fail'))
    return judgement;
  if (judgeWith({ ...record, typed: undefined }).verdict !== 'pass') return judgement;
  return conclude(record.output, {
    boards: unclear(remark('inputUnknown', { number: doubtful.number })),
  });
}
