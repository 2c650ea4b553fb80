// Hands the grids of a window to the fire's judge, as the boards that a console would have printed.
import { checkOptions, type OptionValues } from '../../../../core/options.js';
import { RULE_OPTIONS } from '../../../../games/forest-fire/options.js';
import { assess, type Sign } from '../../../judge/judge.js';
import { reach, type RunRecord } from '../../../judge/judgement.js';
import type { MistakeName } from '../../../judge/mistakes.js';
import { Output, typedLines } from '../../../output/output.js';
import { FIRE_JUDGE } from '../judge.js';
import { FIRE_MODELS } from '../program.js';
import { checkClick, litBy } from './clicks.js';
import { cellsOf, changedIn, type Frame, placeOf } from './forests.js';
import { pointIn } from './lattice.js';
import { doubted, type Note, seenIn, whenOf, windowRemark } from './notes.js';

/** The frames of a forest that the judge can follow, and the lines that led to them. */
interface Transcript {
  readonly frames: readonly Frame[];
  readonly record: RunRecord;
  /** A click that showed nothing may have lit its tree all the same. */
  readonly hasDeadClick: boolean;
}

/** A skill passes only if these mistakes would have shown on the program's own forests. */
const MUST_SHOW: Record<string, readonly MistakeName[] | undefined> = {
  'type-1': ['diagonal-spread', 'spread-within-step', 'wraps-at-edge'],
  'type-2': ['type-2-as-type-1', 'type-2-burns-one-step'],
};
const STATES: Record<string, string | undefined> = { '0': 'gone', '*': 'burning', x: 'burned' };

/** Clicks have a check of their own, so the judge is told of the tree that was really lit. */
function lineFor(frame: Frame): string | undefined {
  if (frame.action !== 'click') return frame.action === 'step' ? 'nextStep' : 'completeRun';
  const lit = litBy(frame);
  return lit === undefined ? undefined : `ignite ${Object.values(placeOf(frame, lit)).join(' ')}`;
}

function boardOf(frame: Frame): string {
  const symbols = frame.symbols.map((symbol, cell) =>
    symbol === '*' && !frame.previous ? `*${frame.types[cell] ?? ''}` : symbol,
  );
  return cellsOf({ ...frame, symbols })
    .map((row) => `${row.join(' ')}\n`)
    .join('');
}

function transcriptOf([first, ...later]: readonly Frame[], rules: OptionValues): Transcript {
  const end = later.findIndex((frame) => !lineFor(frame) && changedIn(frame).length);
  const followed = later.slice(0, end < 0 ? undefined : end);
  const frames = [first, ...followed.filter(lineFor)];
  const alight = first.symbols.flatMap((symbol, cell) =>
    symbol === '*' ? Object.values(placeOf(first, cell)).join() : [],
  );
  return {
    frames,
    hasDeadClick: followed.some((frame) => !lineFor(frame) && checkClick(frame)),
    record: {
      output: new Output(frames.map(boardOf).join('\n')),
      typed: typedLines(frames.slice(1).map(lineFor).join('\n')),
      setup: { ...rules, ignition: alight.join(' ') || 'none' },
      exact: false,
      isOurs: true,
    },
  };
}

function noteOf(sign: Sign, transcripts: readonly Transcript[]): Note[] {
  const { skill, reading, finding, mistake, isModelled } = sign;
  const own = transcripts.find(({ record }) => record.output === reading?.record.output);
  const frame =
    own?.frames[reading?.printed.findIndex(({ end }) => end >= (finding.at ?? 0)) ?? -1];
  const { expected, found, cell } = finding.boards ?? {};
  if (finding.verdict !== 'fail' || !frame || !expected || !found || !cell) return [];
  const [row, col] = cell;
  const [is, due] = [found, expected].map((cells) => STATES[cells[row][col][0]] ?? 'live');
  const values = { row, col, when: whenOf(frame), found: `is ${is}`, expected: `should be ${due}` };
  const note: Note = {
    skill,
    verdict: 'fail',
    remark: windowRemark('wrongTree', values),
    mistake,
    shot: frame,
    board: { cells: expected, cell },
    ring: pointIn(frame.lattice, row * expected.length + col),
  };
  if (isModelled) return [note];
  const isStillBusy = frame.picture.isBusy && 'the program was still at work';
  return [doubted(note, isStillBusy || (own?.hasDeadClick && 'an earlier click showed nothing'))];
}

/** Whether each mistake of a skill that the rules in force allow would have given other boards. */
function wouldShowMistakes(
  skill: string,
  records: readonly RunRecord[],
  rules: OptionValues,
): boolean {
  const readers = FIRE_JUDGE.readers(records);
  const inForce = checkOptions(RULE_OPTIONS, rules);
  return FIRE_MODELS.mistakes.every(({ name, rules: change }) => {
    const isMoot = JSON.stringify(change.spreadsBy?.(inForce)) === JSON.stringify(inForce);
    if (!MUST_SHOW[skill]?.includes(name) || isMoot) return true;
    const model = { ...FIRE_MODELS.right, ...change };
    return readers.some(
      (read) => reach(read(model).boards) < reach(read(FIRE_MODELS.right).boards),
    );
  });
}

/** The step or run that shows most of a skill at work. */
function bestExample(skill: string, frames: readonly Frame[]): Frame | undefined {
  const [action, type] = skill === 'complete-run' ? ['complete'] : ['step', Number(skill.at(-1))];
  const weight = (frame: Frame): number =>
    changedIn(frame).filter((cell) => !type || frame.types[cell] === type).length;
  return frames
    .filter((frame) => frame.action === action && weight(frame))
    .sort((a, b) => weight(b) - weight(a))[0];
}

export function checkSpread(forests: readonly (readonly Frame[])[], rules: OptionValues): Note[] {
  const transcripts = forests
    .filter(([first]) => !first.symbols.includes('x'))
    .map((forest) => transcriptOf(forest, rules))
    .filter(
      ({ frames }) => frames.some(({ symbols }) => symbols.includes('*')) && frames.length > 1,
    );
  if (!transcripts.length) return [];
  const records = transcripts.map(({ record }) => record);
  const { signs } = assess(FIRE_JUDGE, records, () => false);
  const faults = signs.flatMap((sign) => noteOf(sign, transcripts));
  const isModelled = signs.some((sign) => sign.isModelled);
  const frames = transcripts.flatMap((each) => each.frames);
  const passes = ['type-1', 'type-2', 'complete-run'].flatMap((skill) => {
    const isShown = signs.some((sign) => sign.skill === skill && sign.finding.verdict === 'pass');
    const example = bestExample(skill, frames);
    if (!isShown || !example || !(isModelled || wouldShowMistakes(skill, records, rules)))
      return [];
    return {
      ...seenIn(skill, example),
      board: faults.length ? undefined : { cells: cellsOf(example) },
    };
  });
  return [...faults, ...passes];
}
