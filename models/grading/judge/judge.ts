// Judges all the runs of one program together.
import { diagnose, type Reader } from './diagnosis.js';
import type { Finding } from './findings.js';
import {
  type Check,
  conclude,
  faultOf,
  type Findings,
  type Judgement,
  type Reading,
  type RunRecord,
} from './judgement.js';
import type { MistakeName, Models } from './mistakes.js';

/** How one game's records are read. */
export interface GameJudge<Rules, Own extends Reading> {
  readonly models: Models<Rules>;
  /** One for each record. */
  readers(records: readonly RunRecord[]): Reader<Rules, Own>[];
  /** All but the boards and the ending, such as the messages. */
  checks(readings: readonly Own[]): Check[];
}

/** One thing that speaks for a skill, or against it. */
export interface Sign {
  readonly skill: string;
  readonly finding: Finding;
  /** The run that it is from, if it is from one. */
  readonly reading?: Reading;
  readonly mistake?: MistakeName;
  /** It is a fault in the play itself, which may stand in the way of other skills. */
  readonly isOfPlay?: boolean;
  /** A faulty model explains it, so the judge could go on. */
  readonly isModelled?: boolean;
  /** It says why its skill could not be tried at all. */
  readonly isCause?: boolean;
}

export interface Assessment {
  /** One for each record. */
  readonly judgements: readonly Judgement[];
  readonly signs: readonly Sign[];
}

/** The skill that is charged for boards that cannot be followed at all. */
export const ANY_BOARD = '';

function findingIn({ findings }: Check, { record }: Reading): Finding | undefined {
  return (
    findings.find(({ output }) => output === record.output) ??
    findings.find(({ output }) => !output)
  );
}

/** @param isMarked Whether a skill counts. A check of one that does not fails no run. */
export function assess<Rules, Own extends Reading>(
  judge: GameJudge<Rules, Own>,
  records: readonly RunRecord[],
  isMarked: (skill: string) => boolean,
): Assessment {
  const failuresIn = (readings: readonly Own[]): number =>
    judge.checks(readings).filter(({ findings }) => findings[0]?.verdict === 'fail').length;
  const { faults, plain, explained } = diagnose(judge.models, judge.readers(records), failuresIn);
  const checks = judge.checks(explained).filter(({ skill }) => isMarked(skill));
  const faultsIn = ({ record }: Reading): typeof faults =>
    faults.filter(({ shownBy }) =>
      shownBy.some((reading) => reading.record.output === record.output),
    );

  const doubts = plain.map((reading, run) => {
    const isUsual = !faultOf(explained[run]) && faultsIn(reading).every(({ fault }) => fault.name);
    const isDoubtful = reading.boards.verdict === 'fail' && !reading.record.isOurs && !isUsual;
    return isDoubtful ? reading.doubt?.() : undefined;
  });

  const judgements = plain.map((reading, run): Judgement => {
    const { record, boards, ending } = reading;
    const doubt = doubts[run];
    if (doubt) return conclude(record.output, { boards: doubt });
    const findings: Findings = { boards };
    for (const check of checks) {
      const finding = findingIn(check, reading);
      // What a check has not met before a faulty board may yet have come.
      const isMoot = finding?.verdict === 'untried' && boards.verdict !== 'pass';
      if (check.name && !isMoot) findings[check.name] = finding;
    }
    const [earliest] = faultsIn(reading).filter(({ fault }) => fault.name);
    const judgement = conclude(
      record.output,
      { ...findings, ending },
      faultOf(reading) && earliest?.fault.name,
    );
    return { ...judgement, isFinished: explained[run].isFinished };
  });

  const signOf = (
    reading: Reading,
    finding: Finding,
    skill = finding.skill ?? ANY_BOARD,
  ): Sign => ({
    skill,
    finding,
    reading,
    isOfPlay: true,
  });
  const [doubt] = doubts.flatMap((finding, run) => (finding ? signOf(plain[run], finding) : []));
  if (doubt) return { judgements, signs: [doubt] };

  const ofFaults = faults.flatMap(({ fault, shownBy }) => {
    const skill = fault.skill ?? faultOf(shownBy[0])?.skill;
    return shownBy.map((reading) => ({
      ...signOf(reading, faultOf(reading) ?? reading.boards, skill),
      mistake: fault.name,
      isModelled: true,
    }));
  });
  const ofPlay = explained.flatMap((reading) => {
    const trouble = faultOf(reading) ?? (reading.boards.verdict === 'unclear' && reading.boards);
    const seen = [...(reading.shown ?? [])].map((skill): Sign => ({
      skill,
      finding: { ...reading.boards, verdict: 'pass' },
    }));
    return trouble ? [signOf(reading, trouble), ...seen] : seen;
  });
  const ofChecks = checks.flatMap(({ skill, findings }) =>
    findings.map((finding): Sign => {
      const reading = explained.find(({ record }) => record.output === finding.output);
      return { skill: finding.skill ?? skill, finding, reading };
    }),
  );
  return { judgements, signs: [...ofFaults, ...ofPlay, ...ofChecks] };
}
