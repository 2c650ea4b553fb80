import type { GameDefinition } from '../core/definition.js';
import type { OptionTable } from '../core/options.js';
import type { Verdict } from './judge/findings.js';
import type { Assessment } from './judge/judge.js';
import type { RunRecord } from './judge/judgement.js';
import type { WindowGrading } from './marks/pictures.js';
import type { Skill } from './marks/skills.js';
import type { CaseOptions, TestCase } from './marks/test-case.js';
import type { Output } from './output/output.js';

/** All that the rest of grading knows about one game. */
export interface GameGrading {
  /** Its name on the command line. */
  readonly name: string;
  readonly definition: GameDefinition;
  readonly needs: Needs;
  /** The sentences that only this game's judgements hold, by their keys. */
  readonly remarks: Readonly<Record<string, string>>;
  /** In the order in which a student builds the program. */
  readonly skills: readonly Skill[];
  /** Judges all the runs of one program together. */
  judge(records: readonly RunRecord[], isMarked: (skill: string) => boolean): Assessment;
  /** Whether a text shows the game being played, and so is a program's output. */
  showsPlay(output: Output): boolean;
  /** Whether a line is one that the game's input has. */
  understands(line: string): boolean;
  /** What a program must read and print, for the handout. */
  protocol(options: CaseOptions): string;
  /** Throws a `Problem` for bad options. */
  cases(options: CaseOptions): TestCase[];
  readonly keys?: Keys;
  readonly window?: WindowGrading;
  readonly kit: Kit;
}

/** What a game's kit says and holds, besides the templates in `java/kits`. */
export interface Kit {
  /** The usual names of the main class. The first is the template's. */
  readonly mains: readonly string[];
  /** The template that is finished, and that a student need not hand in. */
  readonly driver?: string;
  /** The text of the game's file that is handed out. */
  readonly sample?: string;
  /** What the tester says before it starts. */
  readonly notice?: string;
  brief(options: CaseOptions): Brief;
}

/** The parts of a handout that are one game's own. */
export interface Brief {
  readonly summary: string;
  readonly rules: readonly string[];
  readonly sample: readonly { readonly caption: string; readonly text: string }[];
}

/** What has to be known besides a program's output and input. */
export interface Needs {
  readonly file?: GameFile;
  /** Whether an output may hide what was lit at its start. */
  readonly ignition?: boolean;
  /** The rules that an instructor may change. */
  readonly rules: OptionTable;
}

/** The file that a game's programs read. */
export interface GameFile {
  readonly name: string;
  /** The set-up property that holds its text. */
  readonly option: 'maze' | 'landscape';
  /** Whether no output can be judged without it. */
  readonly isRequired: boolean;
  accepts(text: string): boolean;
  /** Present if each student is to make one of their own. */
  readonly own?: OwnFileCheck;
}

export interface OwnFileCheck {
  /** The name of its case, and of its skill. */
  readonly caseName: string;
  /** The headings of a mark's `cells` in a class's table. */
  readonly headings: readonly string[];
  /** The heading over the classmates who handed in the same file. */
  readonly twinsHeading: string;
  /** `undefined` stands for a missing file. `sample` is one that the instructor has handed out. */
  check(text: string | undefined, sample?: string): OwnFileMark;
}

export interface OwnFileMark {
  readonly verdict: Verdict;
  readonly message: string;
  readonly cells: readonly (string | number)[];
  /** Equal for two files of the same content, however they are laid out. */
  readonly identity?: string;
}

/** The ways in which a program may want its directions typed, and how to tell which it takes. */
export interface Keys {
  readonly usual: readonly (readonly string[])[];
  /** Matches a character that no board has. The recorder counts screens without these. */
  readonly notOfBoards: RegExp;
  /** How many different boards an output has. */
  boardsIn(testCase: TestCase, output: Output): number;
}
