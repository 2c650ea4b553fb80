// What the recorder saw of a program's window, and what a report shows of that.
import type { Point } from '../../core/grid.js';
import type { Sign } from '../judge/judge.js';
import type { Cells } from '../output/printed-board.js';
import type { KnownSource } from './causes.js';
import type { CaseOptions } from './test-case.js';

export type Box = readonly [x: number, y: number, width: number, height: number];

/** A shape, a text or a component. `paint` is equal for two that have the same colours. */
export interface Thing {
  readonly kind: string;
  readonly box: Box;
  readonly paint: string;
  readonly text: string;
}

/** The pixels in which a picture differs from the one before it. */
export interface Patch {
  /** In base 64. */
  readonly png: string;
  readonly box: Box;
  /** Its pixels to one of the window's. */
  readonly scale: number;
  readonly isWhole: boolean;
}

/** A window after one action. */
export interface Picture {
  /** `start`, `click`, or the plan's name for a button. */
  readonly action: string;
  readonly click?: readonly [x: number, y: number];
  readonly width: number;
  readonly height: number;
  readonly things: readonly Thing[];
  /** Laid one over another, they make its image. */
  readonly patches: readonly Patch[];
  /** Whether any pixel or thing differs from the picture before. */
  readonly hasChanged: boolean;
  /** The label of each of the plan's buttons that was found. */
  readonly buttons: Readonly<Record<string, string | undefined>>;
  readonly repainted: readonly Box[];
  readonly dialogs: readonly string[];
  readonly printed: string;
  readonly isSizeAsked: boolean;
  readonly listensOnWindow: boolean;
  /** A timer or a thread was still at work. */
  readonly isBusy: boolean;
  /** It had stopped changing. */
  readonly isSteady: boolean;
}

/** One start of a program, and all that was done to its window. */
export interface Session {
  readonly size: number;
  readonly pictures: readonly Picture[];
  readonly lastAction: string;
  /** `end` is the end of the plan, and `exit` the program's own. */
  readonly ending: 'end' | 'exit' | 'hang' | 'flood' | 'trouble';
  /** What it printed after its last picture, or where it hung. */
  readonly trace: string;
}

/** One picture in a report. */
export interface Sight {
  readonly caption: string;
  readonly picture: Picture;
  readonly ring?: readonly [x: number, y: number];
}

/** The pictures of one skill, with the board that the rules give for the last. */
export interface Sights {
  readonly sights: readonly Sight[];
  readonly board?: { readonly cells: Cells; readonly cell?: Point };
}

export interface WindowAssessment {
  readonly signs: readonly Sign[];
  readonly shown: ReadonlyMap<string, Sights>;
}

/** For a game whose programs may be windows. */
export interface WindowGrading {
  /** Each button's labels, the surest first. An earlier button has the first pick. */
  readonly buttons: Readonly<Record<string, readonly RegExp[]>>;
  /** An action is a button's name, or `click` and a number of clicks. */
  readonly sessions: Readonly<Record<string, { size: number; actions: readonly string[] }>>;
  assess(sessions: readonly Session[], options: CaseOptions, known: KnownSource): WindowAssessment;
}
