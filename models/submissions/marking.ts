import { markMaze, type MazeMark } from '../games/maze/marking.js';
import { type HandedKind, kindOfFile } from '../judging/file-kinds.js';
import type { Verdict } from '../judging/findings.js';
import { inWords, type JudgeOptions, judgeOutput } from '../judging/judge.js';
import type { GameChecking } from '../judging/knowledge.js';

export interface TextFile {
  readonly path: string;
  readonly text: string;
}

/** The marks of one student's saved outputs. */
export interface OutputMark {
  /** `none` if they handed in no output. */
  readonly verdict: Verdict | 'none';
  readonly details: string;
  /** Of their own maze, if the game is the maze and they handed one in. */
  readonly maze?: MazeMark;
}

const WORST_FIRST: Verdict[] = ['fail', 'unclear', 'pass'];
/** The part of a name that says which way a file goes, such as the `out` of `test1.out`. */
const DIRECTION = /(?:in|out)(?:put)?/gi;

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
const stemOf = (path: string): string => path.replace(DIRECTION, '').toLowerCase();

/** A file in the same folder, and of several the one that is called like the game's own file. */
function beside(
  output: TextFile | undefined,
  files: readonly TextFile[],
  ownName: string,
): TextFile | undefined {
  const near = files.filter(({ path }) => output && folderOf(path) === folderOf(output.path));
  const candidates = near.length ? near : files;
  return (
    candidates.find(({ path }) => path.toLowerCase().endsWith(`${ownName}.txt`)) ?? candidates[0]
  );
}

/** What files such as `maze.txt` and `input.txt` tell about an output, over what is known already. */
export function optionsFromFiles(
  checking: GameChecking,
  files: readonly TextFile[],
  known: JudgeOptions,
): JudgeOptions {
  const { fileOption } = checking.definition;
  const ofKind = (kind: HandedKind): TextFile | undefined =>
    files.find(({ path, text }) => kindOfFile(checking, path, text) === kind);
  const setup = fileOption ? ofKind('setup') : undefined;
  return {
    ...known,
    input: ofKind('input')?.text ?? known.input,
    setup: { ...known.setup, ...(setup && fileOption && { [fileOption]: setup.text }) },
  };
}

/** Judges each output among a student's files. Their own maze, landscape or input wins over `known`. */
export function markOutputs(
  checking: GameChecking,
  files: readonly TextFile[],
  known: JudgeOptions,
): OutputMark {
  const { tag, fileOption = '' } = checking.definition;
  const kinds = files.map(({ path, text }) => kindOfFile(checking, path, text));
  const [outputs, inputs, setups] = (['output', 'input', 'setup'] as const).map((kind) =>
    files.filter((_, index) => kinds[index] === kind),
  );
  const ownMaze = fileOption === 'maze' ? beside(undefined, setups, fileOption) : undefined;
  const maze = ownMaze && markMaze(ownMaze.text);

  const results = outputs.map((output) => {
    const setup = beside(output, setups, fileOption);
    const isOnlyPair = outputs.length === 1 && inputs.length === 1;
    const input = inputs.find(({ path }) => isOnlyPair || stemOf(path) === stemOf(output.path));
    const options = {
      ...known,
      // An input that was handed in, though not for this output, shows that the class's is not theirs.
      input: inputs.length ? input?.text : known.input,
      setup: { ...known.setup, ...(setup && { [fileOption]: setup.text }) },
    };
    return { path: output.path, ...inWords(judgeOutput(tag, output.text, options)) };
  });
  const [worst] = WORST_FIRST.flatMap((verdict) =>
    results.filter((result) => result.verdict === verdict),
  );
  if (!worst) return { verdict: 'none', details: 'No output of the program was handed in.', maze };
  const count =
    results.length > 1
      ? ` Outputs that pass: ${results.filter(({ verdict }) => verdict === 'pass').length} of ${results.length}.`
      : '';
  return { verdict: worst.verdict, details: `${worst.path}: ${worst.message}${count}`, maze };
}

/** How many of a maze's twins are named. */
const MOST_TWINS = 3;

/** For each student, the others who handed in the same maze, however their files are laid out. */
export function twinsOf(
  students: readonly { student: string; maze?: Pick<MazeMark, 'identity'> }[],
): string[] {
  const sharing = new Map<string | undefined, number[]>();
  students.forEach(({ maze }, index) => {
    if (!sharing.has(maze?.identity)) sharing.set(maze?.identity, []);
    if (maze?.identity) sharing.get(maze.identity)?.push(index);
  });
  return students.map(({ maze }, index) => {
    const all = sharing.get(maze?.identity) ?? [];
    const twins = all
      .slice(0, MOST_TWINS + 1)
      .filter((other) => other !== index)
      .slice(0, MOST_TWINS);
    const more = all.length - 1 - twins.length;
    return (
      twins.map((other) => students[other].student).join(', ') +
      (more > 0 ? ` and ${more} more` : '')
    );
  });
}
