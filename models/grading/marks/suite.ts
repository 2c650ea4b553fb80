import { choice, isBlank } from '../../core/settings.js';
import type { GameGrading } from '../game-grading.js';
import { Output } from '../output/output.js';
import { type CaseRun, failureToStart, outputOf, type ProgramRun } from './program-run.js';
import type { Skill } from './skills.js';
import { type CaseOptions, MOST_RUNS, type TestCase } from './test-case.js';

/** Runs the program once, with the case's file and lines. `undefined` if no more runs can be had. */
export type RunProgram = (testCase: TestCase) => Promise<ProgramRun | undefined>;

export const USUAL_SEED = 'gridplay';
export const USUAL_SECONDS = 10;

export interface SuiteOptions extends CaseOptions {
  /** The marks of the skills that do not have their usual ones. */
  readonly marks?: Readonly<Record<string, number>>;
  readonly exact?: boolean;
  /** The methods that a program must have. */
  readonly methods?: readonly string[];
  /** The only imports that it may have. */
  readonly imports?: readonly string[];
  /** The instructor's own files, as paths. */
  readonly with?: readonly string[];
  /** The text of the game's file that the instructor hands out, if it is not the kit's own. */
  readonly sample?: string;
}

/** The cases of one game under one set of options, made once however many programs are tested. */
export class Suite {
  /** With the marks in force. */
  readonly skills: readonly Skill[];
  readonly #cases = new Map<string, TestCase[]>();

  /** Throws a `Problem` for bad options. */
  constructor(
    readonly grading: GameGrading,
    readonly options: SuiteOptions,
    /** The one case to run, if not all. */
    readonly only?: string,
  ) {
    this.skills = grading.skills.map((skill) => ({
      ...skill,
      marks: options.marks?.[skill.name] ?? skill.marks,
    }));
    const own = grading.needs.file?.own?.caseName ?? [];
    const names = this.#allCases().map(({ name }) => name);
    if (only !== undefined)
      this.only = choice('--case', isBlank(only) ? '?' : only, names.concat(own));
  }

  get names(): string[] {
    const names = this.casesWith().map(({ name }) => name);
    const own = this.grading.needs.file?.own?.caseName;
    return own && this.#isWanted({ name: own, serves: own }) ? [...names, own] : names;
  }

  readonly isMarked = (skill: string): boolean =>
    this.skills.some(({ name, marks }) => name === skill && marks > 0);

  /** The cases that are to be run. */
  casesWith(keys = this.options.keys): TestCase[] {
    return this.#allCases(keys).filter((testCase) => this.#isWanted(testCase));
  }

  /** The case on which keys and main classes are tried, whichever are to be run. */
  probeWith(keys = this.options.keys): TestCase {
    return this.#allCases(keys)[0];
  }

  /** The ways to type a direction that are to be tried. One is `undefined` in a game without keys. */
  get keySets(): readonly (readonly string[] | undefined)[] {
    return this.options.keys || !this.grading.keys ? [this.options.keys] : this.grading.keys.usual;
  }

  /** Puts a program through the cases. It stops at a run that shows that the program cannot start. */
  async record(run: RunProgram, knownKeys = this.options.keys): Promise<CaseRun[]> {
    if (!this.casesWith().length) return [];
    const { keys = knownKeys, probe } = knownKeys ? {} : await this.#findKeys(run);
    const runs: CaseRun[] = [];
    const outputs: Output[] = [];
    for (const testCase of this.casesWith(keys)) {
      const first = outputs.length;
      do {
        const ran = probe?.testCase === testCase ? probe.run : await run(testCase);
        if (!ran) break;
        runs.push({ testCase, run: ran });
        if (failureToStart(ran)) return runs;
        outputs.push(outputOf(ran));
      } while (
        testCase.isReached?.(outputs.slice(first), outputs) === false &&
        outputs.length - first < MOST_RUNS
      );
    }
    return runs;
  }

  #allCases(keys = this.options.keys): TestCase[] {
    const id = String(keys);
    if (!this.#cases.has(id)) this.#cases.set(id, this.grading.cases({ ...this.options, keys }));
    return this.#cases.get(id) ?? [];
  }

  #isWanted({ name, serves, isExtra }: Pick<TestCase, 'name' | 'serves' | 'isExtra'>): boolean {
    if (this.only !== undefined) return name === this.only;
    return !isExtra && (!serves || this.isMarked(serves));
  }

  /** Tries the first case with each usual way to type a direction, and takes the one that gets furthest. */
  async #findKeys(run: RunProgram): Promise<{ keys?: readonly string[]; probe?: CaseRun }> {
    const ways = this.grading.keys;
    if (!ways) return {};
    const tries = [];
    for (const keys of ways.usual) {
      const testCase = this.probeWith(keys);
      const ran = await run(testCase);
      if (!ran) return {};
      const probe = { testCase, run: ran };
      const boards = ways.boardsIn(testCase, outputOf(probe.run));
      tries.push({ keys, probe, boards });
      if (!boards || boards >= ways.boardsIn(testCase, new Output(testCase.example))) break;
    }
    return tries.reduce((best, each) => (each.boards > best.boards ? each : best));
  }
}
