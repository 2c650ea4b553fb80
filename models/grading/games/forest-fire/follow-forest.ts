import { type Grid, type Point, pointOf, type Size } from '../../../core/grid.js';
import { type Finding, unclear } from '../../judge/findings.js';
import { furthest } from '../../judge/judgement.js';
import type { Output } from '../../output/output.js';
import { hasSize } from '../../output/printed-board.js';
import type { FireRules } from '../../../games/forest-fire/forest.js';
import { ignitionPoints } from '../../../games/forest-fire/ignition.js';
import { CADENCES, casesCadences, followCommands } from './follow-commands.js';
import { followFreely } from './follow-freely.js';
import { guessLandscapes } from './landscapes.js';
import { FIRE_MODELS, type FireProgramRules } from './program.js';
import { fireRemark } from './remarks.js';
import { type FireMove, type Followed, isClick, type Start, type TypedCommand } from './run.js';
import type { ShownForest } from './shown-forest.js';

// Finds the landscape and the ignition of one forest, and follows it in each way that it could be meant.

/** What is known of the fire's set-up. */
export interface KnownFire {
  readonly landscape?: Grid;
  readonly ignition?: string;
  readonly inForce: FireRules;
  readonly maxSteps: number;
}

export interface ForestCase {
  readonly output: Output;
  readonly forest: readonly ShownForest[];
  readonly known: KnownFire;
  readonly rules: FireProgramRules;
  readonly commands?: readonly TypedCommand[];
  readonly isOurs?: boolean;
  echoAbove(shown: ShownForest): FireMove[];
}

export interface ForestResult extends Partial<Followed> {
  readonly boards: Finding;
  readonly isGuessed?: boolean;
  /** Why a wrong board may not be the program's fault. */
  readonly doubt?: Finding;
}

/** A faulty model is held against only the likeliest landscapes. */
const FEW_GUESSES = 16;
/** An ignition that was taken wrongly shows within this many boards. */
const BOARDS_TO_SHOW = 3;

/** Whether a type-2 tree is lit beside another lit tree. */
function hasLitType2InGroup({ landscape, ignition }: Start): boolean {
  const { cols, cells } = landscape;
  const lit = new Set(ignition.map(([row, col]) => row * cols + col));
  const hasLitNeighbour = (cell: number): boolean =>
    [cell - 1, cell + 1, cell - cols, cell + cols].some((near) => lit.has(near));
  return [...lit].some((cell) => cells[cell] === 2 && hasLitNeighbour(cell));
}

/**
 * The first lit board, at `lit`, was taken for the ignition. A type-2 tree leaves no ashes in its
 * first step, so that board may be a step later, and a wrong cell soon after it proves nothing.
 */
function mayHaveMissedIgnition({ boards, moments, run }: Followed, lit: number): boolean {
  const isEarlyWrongCell = !!boards.boards?.cell && moments.length <= lit + BOARDS_TO_SHOW;
  return isEarlyWrongCell && hasLitType2InGroup(run.start);
}

function litPoints(shown: ShownForest): Point[] {
  return shown.roles.flatMap((_, cell) => (shown.isLit(cell) ? [pointOf(shown.size, cell)] : []));
}

/** What may have been lit at the start, the likeliest first. None means that it cannot be told. */
function ignitionsOf({ forest, known, commands, echoAbove }: ForestCase, size: Size): Point[][] {
  if (known.ignition) return [ignitionPoints(known.ignition, size)];
  const firstLit = forest.findIndex(({ lit }) => lit);
  const shown: ShownForest | undefined = forest[firstLit];
  const isClicked = commands
    ? commands.some(({ command }) => command.name === 'ignite')
    : forest.slice(0, firstLit + 1).some((each) => echoAbove(each).some(isClick));
  const asShown =
    shown && !shown.burned && (firstLit === 0 || !isClicked) ? [litPoints(shown)] : [];
  return isClicked || !shown ? [[], ...asShown] : asShown;
}

function* readings(forestCase: ForestCase, start: Start): Generator<Followed> {
  const { output, forest, commands, echoAbove } = forestCase;
  if (commands && forestCase.isOurs) {
    for (const cadence of casesCadences(start))
      yield followCommands({ output, forest, commands }, start, cadence);
    return;
  }
  if (commands) {
    const hasUsualCount =
      forest.length === commands.filter(({ command }) => command.name !== 'quit').length + 1;
    for (const cadence of CADENCES) {
      // Without the landscape, a board at the start is the only thing to go by.
      if (!cadence.atStart.length && !forestCase.known.landscape) continue;
      const followed = followCommands({ output, forest, commands }, start, cadence);
      // With a board for each line, none is missing, whatever another cadence would make of them.
      if (!hasUsualCount || !followed.unanswered || cadence === CADENCES[0]) yield followed;
    }
    return;
  }
  yield followFreely(forest, start, echoAbove);
  // What looks like an echo may be an example in the program's help.
  if (forest.some((shown) => echoAbove(shown).length)) yield followFreely(forest, start, () => []);
}

export function followForest(forestCase: ForestCase): ForestResult {
  const { forest, known, rules } = forestCase;
  const [first] = forest;
  const doubt = (
    code: 'landscapeNeeded' | 'typesNeeded' | 'ignitionNeeded' | 'shapeUnread',
    shown = first,
  ): ForestResult => ({
    boards: unclear(fireRemark(code), shown.board.start),
  });
  const size = known.landscape ?? first.size;
  const fits = ({ board }: ShownForest): boolean => hasSize(board.cells, size);
  const isTurned = hasSize(first.board.cells, { rows: size.cols, cols: size.rows });
  if (known.landscape ? !forestCase.isOurs && !forest.some(fits) && !isTurned : !first.isRegular)
    return doubt('shapeUnread');
  if (!known.landscape && (first.burned || (forest.length === 1 && !forestCase.commands)))
    return doubt('landscapeNeeded');
  const ignitions = ignitionsOf(forestCase, size);
  if (!ignitions.length)
    return doubt(
      'ignitionNeeded',
      forest.find(({ lit }) => lit),
    );

  const guesses = known.landscape ? undefined : guessLandscapes(forest, known.inForce);
  function* all(): Generator<Followed> {
    let tries = 0;
    for (const landscape of known.landscape ? [known.landscape] : (guesses?.landscapes ?? [])) {
      for (const ignition of ignitions)
        yield* readings(forestCase, { ...known, landscape, ignition, rules });
      tries++;
      if (rules !== FIRE_MODELS.right && tries > FEW_GUESSES) return;
    }
  }
  const best = furthest(all());
  if (best.boards.verdict !== 'fail') return { ...best, isGuessed: guesses?.isGuessed };
  if (guesses && !guesses.isComplete) return doubt('typesNeeded');

  const lit = forest.findIndex((shown) => shown.lit);
  const isDoubtful = !known.ignition && lit > 0 && mayHaveMissedIgnition(best, lit);
  const doubted = isDoubtful ? doubt('ignitionNeeded', forest[lit]).boards : undefined;
  return { ...best, isGuessed: guesses?.isGuessed, doubt: doubted };
}
