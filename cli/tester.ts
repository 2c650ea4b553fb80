import { remarksFrom } from '../models/core/remark.js';
import { folderOf } from '../models/grading/classes/work.js';
import { planFor, type PlanOptions } from '../models/grading/java/plan.js';
import { programIn } from '../models/grading/java/record.js';
import type { ProgramRecord } from '../models/grading/marks/results.js';
import { FORM } from '../models/grading/marks/skills.js';
import { nameOf } from '../models/grading/marks/source.js';
import type { Call } from './call.js';
import { Recorder } from './java/recorder.js';
import type { Command } from './processes.js';
import { isJava, ownFileIn, sourcesIn, withDrivers } from './program-files.js';
import { findPython, pythonPrograms } from './python.js';
import type { ProgramFile } from './scratch.js';
import { Workspace } from './workspace.js';

const remark = remarksFrom({
  noProgram:
    'There is no Java or Python program here. For another language, give the command that runs it.',
  severalPrograms:
    'Each of these could be the program: {names}. Give the command that runs the right one.',
});

export interface Tested extends ProgramRecord {
  /** The class or file that was run, where that was ours to find. */
  readonly ran?: string;
  /** It ran out of time, which does not count while other programs run beside it. */
  readonly mustRunAlone?: boolean;
}

/** Runs programs, one at a time, and gives the record of each. */
export class Tester {
  readonly #recorders = new Map<boolean, Recorder>();

  /** @param isCrowded Whether other testers are at work too. */
  constructor(
    readonly call: Call,
    readonly isCrowded = false,
  ) {}

  /** `home` is the folder, among the files, in which a given command runs. */
  async test(files: readonly ProgramFile[], home: string): Promise<Tested> {
    const { command, suite } = this.call;
    if (command) return this.#runCommand(files, home, command);
    const programs = pythonPrograms(sourcesIn(files));
    if (files.some(isJava)) return this.#recordJava(files);
    if (programs.length === 1) {
      const [ran] = programs;
      return {
        ...(await this.#runCommand(files, folderOf(ran), [findPython(), `./${nameOf(ran)}`])),
        ran,
      };
    }
    const said = programs.length
      ? remark('severalPrograms', { names: programs.join(', ') })
      : remark('noProgram');
    const ownFile = ownFileIn(files, home, suite.grading.needs.file?.name);
    return {
      runs: [],
      ownFile,
      failure: { verdict: 'unclear', remark: said, printed: '', isMachines: true },
    };
  }

  close(): void {
    for (const recorder of this.#recorders.values()) recorder.close();
  }

  #recorder(onlyCompiles: boolean): Recorder {
    const { suite, seconds, assignment } = this.call;
    const options: PlanOptions = {
      seconds,
      main: assignment?.main,
      isCrowded: this.isCrowded,
      onlyCompiles,
    };
    const recorder =
      this.#recorders.get(onlyCompiles) ??
      new Recorder(planFor(suite, options), !!suite.grading.window && !onlyCompiles);
    this.#recorders.set(onlyCompiles, recorder);
    return recorder;
  }

  async #recordJava(files: readonly ProgramFile[]): Promise<Tested> {
    const { suite, extras } = this.call;
    const record = await this.#recorder(false).record(withDrivers(files, extras, suite.grading));
    const ran = Object.keys(record.sources ?? {}).join(', ');
    return {
      ...(await programIn(record, suite)),
      ran,
      mustRunAlone: record.failure?.kind === 'crowded',
    };
  }

  /** The instructor's files win over the student's. */
  async #runCommand(own: readonly ProgramFile[], home: string, command: Command): Promise<Tested> {
    const { suite, extras } = this.call;
    const files = [...own, ...extras.map((file) => ({ ...file, path: home + file.path }))];
    const workspace = new Workspace(this.call, files, home);
    const isCut = (): boolean => this.isCrowded && workspace.hasTimedOut;
    try {
      const failure = await workspace.build();
      const runs = failure
        ? []
        : await suite.record(async (testCase) =>
            isCut() ? undefined : workspace.run(command, testCase),
          );
      const needsFacts = suite.isMarked(FORM.name) && own.some(isJava);
      const { places } = needsFacts
        ? await this.#recorder(true).record(withDrivers(own, extras, suite.grading))
        : {};
      const ownFile = ownFileIn(own, home, suite.grading.needs.file?.name);
      return { runs, failure, ownFile, places, sources: sourcesIn(files), mustRunAlone: isCut() };
    } finally {
      workspace.close();
    }
  }
}
