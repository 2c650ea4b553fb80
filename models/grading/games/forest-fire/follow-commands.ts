import { extraBoard, missingBoard } from '../../judge/findings.js';
import type { Output } from '../../output/output.js';
import {
  type Followed,
  type Moment,
  FireRun,
  type Start,
  Tracker,
  type TypedCommand,
} from './run.js';
import type { ShownForest } from './shown-forest.js';

/** When a program prints its boards. It keeps to one way throughout. */
export interface Cadence {
  readonly atStart: readonly ('unlit' | 'lit')[];
  readonly afterClicks: boolean;
  readonly inRuns: 'end' | 'each step';
  /** Only the end follows the start. */
  readonly isBrief?: boolean;
  /** Even a line that changes nothing gets its board. */
  readonly isStrict?: boolean;
}

const STARTS = [['lit'], ['unlit'], ['unlit', 'lit']] as const;

/** The usual one first: a board at the start and after each line. */
export const CADENCES: readonly Cadence[] = [
  ...STARTS.flatMap((atStart) =>
    [true, false].flatMap((afterClicks): Cadence[] => [
      { atStart, afterClicks, inRuns: 'end' },
      { atStart, afterClicks, inRuns: 'each step' },
    ]),
  ),
  ...[...STARTS, []].map((atStart): Cadence => ({
    atStart,
    afterClicks: false,
    inRuns: 'end',
    isBrief: true,
  })),
];

/** What the cases ask for: a board at the start and after each line. A Complete run may show its steps. */
export const casesCadences = ({ rules, ignition }: Start): Cadence[] =>
  (['end', 'each step'] as const).map((inRuns) => ({
    atStart: [ignition.length ? 'lit' : 'unlit'],
    afterClicks: rules.boardsOnClick > 0,
    inRuns,
    isStrict: true,
  }));

interface Due {
  readonly moment: Moment;
  readonly line?: TypedCommand;
  /** A line that changes nothing may or may not get a board. */
  readonly isOptional?: boolean;
}

function* boardsDue(
  run: FireRun,
  commands: readonly TypedCommand[],
  cadence: Cadence,
): Generator<Due> {
  const { atStart, afterClicks, inRuns, isBrief, isStrict } = cadence;
  if (atStart.includes('unlit')) yield { moment: run.moment };
  run.light(run.start.ignition);
  // Where clicks get no board, those before the first step are the ignition.
  const opening = afterClicks ? 0 : commands.findIndex(({ command }) => command.name !== 'ignite');
  const early = commands.slice(0, opening < 0 ? commands.length : opening);
  for (const { command } of early)
    if (command.name === 'ignite') run.click([command.row, command.col]);
  let moment = run.moment;
  const isRepeat = atStart.includes('unlit') && !run.moves.length;
  if (atStart.includes('lit') && !isRepeat) yield { moment };

  for (const line of commands.slice(early.length)) {
    const { command } = line;
    let hasChanged = false;
    if (command.name === 'ignite') hasChanged = run.click([command.row, command.col]);
    if (command.name === 'nextstep') hasChanged = run.advance(1);
    if (command.name === 'completerun') {
      const isStepwise = inRuns === 'each step' && run.fire.isBurning;
      while (isStepwise && run.advance(1)) yield { moment: run.moment, line };
      if (isStepwise) {
        // The end may be shown once more.
        if (isStrict) yield { moment: run.moment, line, isOptional: true };
        continue;
      }
      hasChanged = run.advance(Infinity);
    }
    if (isBrief && command.name === 'quit') break;
    if (isBrief || (command.name === 'ignite' && !afterClicks)) continue;
    if (moment.moves < run.moves.length) moment = run.moment;
    const due = { moment, line, isOptional: !hasChanged && (!isStrict || command.name === 'quit') };
    yield due;
    if (command.name === 'ignite' && run.start.rules.boardsOnClick > 1) yield due;
    if (command.name === 'quit') return;
  }
  if (isBrief) yield { moment: run.moment, line: commands.at(-1) };
}

export function followCommands(
  {
    output,
    forest,
    commands,
  }: { output: Output; forest: readonly ShownForest[]; commands: readonly TypedCommand[] },
  start: Start,
  cadence: Cadence,
): Followed {
  const run = new FireRun(start);
  const tracker = new Tracker(forest, run);
  /** Optional boards that were taken, and that a board which looks the same may stand for instead. */
  let spare = 0;
  let latest: Moment | undefined;
  for (const { line, isOptional, ...due } of boardsDue(run, commands, cadence)) {
    const moment = { ...due.moment, line };
    const looksSame =
      spare > 0 &&
      latest?.conditions.every((condition, cell) => condition === moment.conditions[cell]);
    if (!looksSame) spare = 0;
    latest = moment;
    if (tracker.take(moment)) spare += isOptional ? 1 : 0;
    else if (isOptional) continue;
    else if (spare) spare--;
    else if (tracker.next) return tracker.blame(moment);
    else
      return tracker.end(
        missingBoard(output, line ?? commands[0] ?? { text: '', number: 1 }),
        line,
      );
  }
  const extra = tracker.next;
  if (!extra) return tracker.end();
  // A wrong cell is more likely than a whole extra board, if a board was allowed here.
  const isWrong = latest && !extra.shows(latest.conditions, run.fire);
  return isWrong && latest && !cadence.isBrief
    ? tracker.blame(latest)
    : tracker.end(extraBoard(extra.board));
}
