import { type Grid, type Point, range } from '../../../core/grid.js';
import {
  chargedTo,
  type Layout,
  LAYOUT_MISTAKES,
  type Mistake,
  type MistakeName,
  type Models,
  RIGHT_LAYOUT,
  TURNED_ROUND,
} from '../../judge/mistakes.js';
import { readCommand } from '../../../games/forest-fire/commands.js';
import { type FireCounts, type FireRules, Forest } from '../../../games/forest-fire/forest.js';
import { CELL_SYMBOLS, countsText } from '../../../games/forest-fire/screens.js';
import type { Fire } from './fire.js';
import { PlainFire } from './plain-fire.js';

// Models of a student's fire program: the engine for the right rules, and a plain grid for the wrong.

export interface FireProgramRules {
  /** The rules that the program follows, from those in force. */
  spreadsBy(rules: FireRules): FireRules;
  /** With `one grid`, the trees that were looked at already have also burned down by a step. */
  readonly spreadsWithinStep: boolean | 'one grid';
  /** `at -1` is Python's way: only a negative index comes round. */
  readonly wraps: boolean | 'at -1';
  /** A type-2 tree does not catch fire from more neighbours than it needs. */
  readonly needsExactly?: boolean;
  /** Whether a click, or also the fire itself, can light a cell that has no tree. */
  readonly lightsEmpty?: 'clicked' | 'any';
  /** Only the trees that were lit by hand pass the fire on. */
  readonly stopsAfterOneRing: boolean;
  /** A tree that is lit by hand burns as long as one of type 1. */
  readonly hasShortClicks?: boolean;
  /** The cell that a click on another lights. */
  aim?(point: Point): Point;
  count(counts: FireCounts): FireCounts;
  readonly boardsOnClick: number;
  readonly layout: Layout;
}

const changing = (
  name: MistakeName,
  change: (rules: FireRules) => Partial<FireRules>,
): Mistake<FireProgramRules> => ({
  name,
  skill: name.startsWith('type-2') ? 'type-2' : 'type-1',
  rules: { spreadsBy: (rules) => ({ ...rules, ...change(rules) }) },
});

export const FIRE_MODELS: Models<FireProgramRules> = {
  right: {
    spreadsBy: (rules) => rules,
    spreadsWithinStep: false,
    wraps: false,
    stopsAfterOneRing: false,
    count: (counts) => counts,
    boardsOnClick: 1,
    layout: RIGHT_LAYOUT,
  },
  mistakes: [
    changing('diagonal-spread', () => ({ neighbors: 8 })),
    changing('type-2-burns-one-step', ({ type1Burns }) => ({ type2Burns: type1Burns })),
    changing('type-2-as-type-1', ({ type1Needs, type1Burns }) => ({
      type2Needs: type1Needs,
      type2Burns: type1Burns,
    })),
    changing('type-2-as-type-1', ({ type1Needs }) => ({ type2Needs: type1Needs })),
    { name: 'spread-within-step', skill: 'type-1', rules: { spreadsWithinStep: true } },
    { name: 'one-ring', skill: 'complete-run', rules: { stopsAfterOneRing: true } },
    { name: 'empty-cell-lit', skill: 'click', rules: { lightsEmpty: 'clicked' } },
    { name: 'empty-cell-lit', skill: 'click', rules: { lightsEmpty: 'any' } },
    { name: 'wraps-at-edge', skill: 'type-1', rules: { wraps: true } },
    {
      name: 'wrong-counts',
      skill: 'counts',
      rules: { count: (counts) => ({ ...counts, burned: counts.burned + counts.burning }) },
    },
    ...chargedTo('display', LAYOUT_MISTAKES),
    { name: 'missing-board', skill: 'click', rules: { boardsOnClick: 0 } },
    { name: 'extra-board', skill: 'click', rules: { boardsOnClick: 2 } },
  ],
  further: [
    changing('type-2-burns-too-long', ({ type2Burns }) => ({ type2Burns: type2Burns + 1 })),
    { name: 'clicked-type-2-burns-one-step', skill: 'type-2', rules: { hasShortClicks: true } },
    { name: 'wraps-at-edge', skill: 'type-1', rules: { wraps: 'at -1' } },
    { name: 'spread-within-step', skill: 'type-1', rules: { spreadsWithinStep: 'one grid' } },
    { skill: 'type-2', rules: { needsExactly: true } },
    { name: 'transposed', skill: 'click', rules: { aim: ([row, col]) => [col, row] } },
    { skill: 'click', rules: { aim: ([row, col]) => [row - 1, col - 1] } },
    { skill: 'display', rules: { layout: TURNED_ROUND } },
    {
      skill: 'type-1',
      rules: { spreadsBy: (rules) => ({ ...rules, type1Burns: rules.type1Burns + 1 }) },
    },
    {
      skill: 'type-2',
      rules: { spreadsBy: (rules) => ({ ...rules, type2Needs: rules.type2Needs + 1 }) },
    },
  ],
  combine: (rules, change) => ({
    ...rules,
    ...change,
    spreadsBy: (inForce) => (change.spreadsBy ?? ((same) => same))(rules.spreadsBy(inForce)),
  }),
};

export const aimed = ({ aim }: FireProgramRules, point: Point): Point => aim?.(point) ?? point;

/** The plain grid looks at every cell in every step, so a larger forest gets the engine. */
const MOST_PLAIN_CELLS = 2500;

export function startFire(landscape: Grid, inForce: FireRules, rules: FireProgramRules): Fire {
  const spreading = rules.spreadsBy(inForce);
  const needsPlain =
    rules.spreadsWithinStep ||
    rules.wraps ||
    rules.needsExactly ||
    rules.lightsEmpty ||
    rules.stopsAfterOneRing ||
    rules.hasShortClicks;
  return needsPlain && landscape.cells.length <= MOST_PLAIN_CELLS
    ? new PlainFire(landscape, spreading, rules)
    : new Forest(landscape, spreading);
}

/** All that a program with these rules prints: a board at the start and after each line but `quit`. */
export function runFire(
  landscape: Grid,
  inForce: FireRules,
  lines: readonly string[],
  rules: FireProgramRules,
): string {
  const fire = startFire(landscape, inForce, rules);
  const screen = (): string => {
    const cells = range(fire.rows, (row) =>
      range(fire.cols, (col) => CELL_SYMBOLS[fire.conditionAt(row, col)]),
    );
    return `${rules
      .layout(cells)
      .map((row) => row.join(' '))
      .join('\n')}\n\n${countsText(rules.count(fire.counts()))}\n\n`;
  };
  let output = screen();
  for (const command of lines.map(readCommand)) {
    if (command.name === 'quit') break;
    if (command.name === 'ignite') fire.ignite(...aimed(rules, [command.row, command.col]));
    if (command.name === 'nextstep') fire.advance(1);
    if (command.name === 'completerun') fire.advance(Infinity);
    output += screen().repeat(command.name === 'ignite' ? rules.boardsOnClick : 1);
  }
  return output;
}
