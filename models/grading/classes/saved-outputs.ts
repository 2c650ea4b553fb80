import { remarksFrom } from '../../core/remark.js';
import { type HandedKind, kindOfFile } from './file-kinds.js';
import type { Verdict } from '../judge/findings.js';
import { inWords, type JudgeOptions, judgeOutput, type MarkedOutput } from '../marks/pasted.js';
import { type Marks, type SkillMark, totalOf } from '../marks/skills.js';
import { folderOf } from './work.js';
import type { GameGrading, OwnFileMark } from '../game-grading.js';

export interface TextFile {
  readonly path: string;
  readonly text: string;
}

/** The marks of one student's saved outputs. */
export interface OutputMark {
  /** `none` if they handed in no output. */
  readonly verdict: Verdict | 'none';
  readonly details: string;
  /** Of the file that they were to make themselves, in a game that has one. */
  readonly own?: OwnFileMark;
  /** Of all their outputs together. */
  readonly marks?: Marks;
}

const remark = remarksFrom({ inFile: '{path}:', asChecked: '{message}' });

const WORST_FIRST = ['fail', 'unclear', 'pass', 'untried'] as const;
/** The part of a name that says which way a file goes, such as the `out` of `test1.out`. */
const DIRECTION = /(?:in|out)(?:put)?/gi;

const stemOf = (path: string): string => path.replace(DIRECTION, '').toLowerCase();

/** A file in the same folder, and of several the one that is called like the game's own file. */
function beside(
  output: TextFile | undefined,
  files: readonly TextFile[],
  ownName = '',
): TextFile | undefined {
  const near = files.filter(({ path }) => output && folderOf(path) === folderOf(output.path));
  const candidates = near.length ? near : files;
  return candidates.find(({ path }) => path.toLowerCase().endsWith(ownName)) ?? candidates[0];
}

/** What files such as `maze.txt` and `input.txt` tell about an output, over what is known already. */
export function optionsFromFiles(
  grading: GameGrading,
  files: readonly TextFile[],
  known: JudgeOptions,
): JudgeOptions {
  const { file } = grading.needs;
  const ofKind = (kind: HandedKind): TextFile | undefined =>
    files.find(({ path, text }) => kindOfFile(grading, path, text) === kind);
  const setup = file && ofKind('setup');
  return {
    ...known,
    input: ofKind('input')?.text ?? known.input,
    setup: { ...known.setup, ...(setup && { [file.option]: setup.text }) },
  };
}

/** A skill takes its worst verdict in any output that tried it. */
function marksOfAll(
  outputs: readonly { path: string; marked: MarkedOutput }[],
  { needs }: GameGrading,
  own?: OwnFileMark,
): Marks {
  const all = outputs.flatMap(({ path, marked }) =>
    marked.skills.map((skill) =>
      outputs.length > 1 && skill.evidence
        ? { ...skill, remarks: [remark('inFile', { path }), ...skill.remarks] }
        : skill,
    ),
  );
  const skills = [...new Set(all.map(({ name }) => name))].map((name): SkillMark => {
    const [worst] = WORST_FIRST.flatMap((verdict) =>
      all.filter((skill) => skill.name === name && skill.verdict === verdict),
    );
    if (!own || name !== needs.file?.own?.caseName) return worst;
    const { verdict, message } = own;
    return {
      ...worst,
      verdict,
      marks: verdict === 'pass' ? worst.outOf : 0,
      remarks: [remark('asChecked', { message })],
    };
  });
  return {
    skills,
    mark: totalOf(skills.map(({ marks }) => marks)),
    outOf: totalOf(skills.map(({ outOf }) => outOf)),
    needsPerson: skills.some(({ verdict }) => verdict === 'unclear'),
  };
}

/** Judges each output among a student's files. Their own maze, landscape or input wins over `known`. */
export function markOutputs(
  grading: GameGrading,
  files: readonly TextFile[],
  known: JudgeOptions,
): OutputMark {
  const { file } = grading.needs;
  const kinds = files.map(({ path, text }) => kindOfFile(grading, path, text));
  const [outputs, inputs, setups] = (['output', 'input', 'setup'] as const).map((kind) =>
    files.filter((_, index) => kinds[index] === kind),
  );
  const own = file?.own?.check(beside(undefined, setups, file.name)?.text);

  const results = outputs.map((output) => {
    const setup = file && beside(output, setups, file.name);
    const isOnlyPair = outputs.length === 1 && inputs.length === 1;
    const input = inputs.find(({ path }) => isOnlyPair || stemOf(path) === stemOf(output.path));
    const options = {
      ...known,
      // An input that was handed in, though not for this output, shows that the class's is not theirs.
      input: inputs.length ? input?.text : known.input,
      setup: { ...known.setup, ...(setup && { [file.option]: setup.text }) },
    };
    const marked = judgeOutput(grading, output.text, options);
    return { path: output.path, marked, ...inWords(marked) };
  });
  const [worst] = WORST_FIRST.flatMap((verdict) =>
    results.filter((result) => result.verdict === verdict),
  );
  if (!worst) return { verdict: 'none', details: 'No output of the program was handed in.', own };
  const count =
    results.length > 1
      ? ` Outputs that pass: ${results.filter(({ verdict }) => verdict === 'pass').length} of ${results.length}.`
      : '';
  return {
    verdict: worst.verdict,
    details: `${worst.path}: ${worst.message}${count}`,
    own,
    marks: marksOfAll(results, grading, own),
  };
}
