import { choice, isBlank } from '../../core/settings.js';
import { Output } from '../output/output.js';
import { type CaseResult, judgeRun, type ProgramRun } from './case-verdict.js';
import type { GameGrading } from '../game-grading.js';
import type { CaseOptions, TestCase } from './test-case.js';

/** Runs the program once, with the case's file in its folder and its lines as input. */
export type RunProgram = (testCase: TestCase) => Promise<ProgramRun>;

/** A case that ends before it reaches its point is run this many times at most. */
const MOST_RUNS = 10;

/** The cases of one game under one set of options, made once however many programs are tested. */
export class Suite {
  readonly #cases = new Map<string, TestCase[]>();

  /** Throws a `Problem` for bad options. */
  constructor(
    readonly grading: GameGrading,
    readonly options: CaseOptions,
    /** The one case to run, if not all. */
    readonly only?: string,
  ) {
    if (only !== undefined) choice('--case', isBlank(only) ? '?' : only, this.#allNames);
  }

  get names(): string[] {
    return this.#allNames.filter((name) => this.#isWanted(name));
  }

  casesWith(keys = this.options.keys): TestCase[] {
    const id = String(keys);
    if (!this.#cases.has(id)) this.#cases.set(id, this.grading.cases({ ...this.options, keys }));
    return this.#cases.get(id) ?? [];
  }

  /**
   * Gives each result as soon as it is known. `ownFile` is the student's own copy of the game's file, and `failure` why
   * their program cannot be run at all.
   */
  async *results(
    run: RunProgram,
    ownFile?: string,
    failure?: Omit<CaseResult, 'name'>,
  ): AsyncGenerator<CaseResult> {
    const own = this.grading.needs.file?.own;
    const runsNothing = failure || (own && this.only === own.caseName);
    const { keys, probe } = runsNothing ? {} : await this.#findKeys(run);
    const earlier: Output[] = [];
    let final = failure;
    for (const testCase of this.casesWith(keys).filter(({ name }) => this.#isWanted(name))) {
      const result: CaseResult = final
        ? { ...final, name: testCase.name }
        : await this.#runUntilReached(
            testCase,
            earlier,
            probe?.testCase === testCase ? async () => probe.run : run,
          );
      if (result.isFinal) final = result;
      yield result;
    }
    if (own && this.#isWanted(own.caseName)) {
      const { verdict, message } = own.check(ownFile);
      yield { name: own.caseName, verdict, message };
    }
  }

  get #allNames(): string[] {
    const own = this.grading.needs.file?.own;
    return [...this.casesWith().map(({ name }) => name), ...(own ? [own.caseName] : [])];
  }

  #isWanted(name: string): boolean {
    return this.only === undefined || name === this.only.trim().toLowerCase();
  }

  /** Tries the first case with each usual way to type a direction, until the player moves. */
  async #findKeys(
    run: RunProgram,
  ): Promise<{ keys?: readonly string[]; probe?: { testCase: TestCase; run: ProgramRun } }> {
    const ways = this.options.keys ? undefined : this.grading.keys;
    const probes = [];
    for (const keys of ways?.usual ?? []) {
      const [testCase] = this.casesWith(keys);
      const probe = { testCase, run: await run(testCase) };
      const response = ways?.response(testCase, new Output(probe.run.output));
      if (response === 'moved') return { keys, probe };
      probes.push({ keys, probe });
      if (response === 'no board') break;
    }
    return probes[0] ?? {};
  }

  async #runUntilReached(
    testCase: TestCase,
    earlier: Output[],
    run: RunProgram,
  ): Promise<CaseResult> {
    for (let runs = 0; runs < MOST_RUNS; runs++) {
      const ran = await run(testCase);
      const result = judgeRun(this.grading, testCase, ran);
      if (!testCase.isReached) return result;
      const output = new Output(ran.output);
      const isReached = result.verdict !== 'pass' || testCase.isReached(output, earlier);
      earlier.push(output);
      if (isReached) return result;
    }
    const message =
      testCase.unreached ??
      `In ${MOST_RUNS} runs, the game always ended before this could be tried: ${testCase.about}`;
    return { name: testCase.name, verdict: 'unclear', message, testCase };
  }
}
