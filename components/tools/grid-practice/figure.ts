import { html, nothing, type TemplateResult } from 'lit';
import type { Point } from '../../../models/core/grid.js';
import type { Content, Figure } from '../../../models/teaching/question.js';
import type { Say } from '../../base/voice.js';
import { picture } from '../../board/picture.js';
import { type Look, SQUARE } from '../../board/scene.js';
import { FIRE_LOOKS } from '../../games/forest-fire/pictures.js';
import { floor, PLAYER, WALL } from '../../games/maze-game/pictures.js';
import { EMPTY_SEAT } from '../../games/waldo-game/pictures.js';
import { renderValueGrid } from '../../tables/value-grid.js';
import type { PracticeMessage } from './messages.js';

const LOOKS: Record<Content, Look> = {
  wall: { ...WALL, letters: [['0', 'on-wall', 12, 15.5, 9]] },
  corridor: { ...floor(), letters: [['1', 'text', 12, 15.5, 9]] },
  player: floor(...PLAYER),
  slot: { ground: 'control', shapes: [[SQUARE, 'muted', 0.5]] },
  seat: EMPTY_SEAT,
  waldo: { ...EMPTY_SEAT, letters: [['W', 'text', 13.5, 16, 11]] },
  ground: FIRE_LOOKS[0],
  tree1: FIRE_LOOKS[1],
  tree2: FIRE_LOOKS[2],
  burning1: FIRE_LOOKS[3],
  burning2: FIRE_LOOKS[4],
};

export interface FigureView {
  readonly cursor: Point;
  /** Cells such as `3,1`. It is absent where the answer is not given in cells. */
  readonly chosen?: readonly string[];
  /** Present once the answer is marked. */
  readonly right?: readonly string[];
  readonly isMultiple: boolean;
  readonly isHome: boolean;
  moveTo(cell: Point): void;
  activate?(cell: Point): void;
}

export function renderFigure(
  figure: Figure,
  view: FigureView,
  say: Say<PracticeMessage>,
): TemplateResult {
  const { rows, cols, heads } = figure;
  const { chosen, right } = view;
  const isNamed = !heads.areSecret || !!right;
  const [rowName, colName] = heads.names;
  const labelOf = ([row, col]: Point): string => {
    const kind = figure.contentAt([row, col]);
    // Whoever steers by voice says what they see, so a cell's letter is part of its name.
    const letters = LOOKS[kind].letters?.map(([letter]) => letter) ?? [];
    const content = [say(`${kind}Content`), ...letters].join(', ');
    return isNamed
      ? say('figureCell', { rowName, colName, row: heads.row(row), col: heads.col(col), content })
      : say('figureCellUnnamed', { row: row + 1, col: col + 1, content });
  };
  const grid = renderValueGrid({
    ...view,
    rows,
    cols,
    id: 'cell',
    name: say('figureName', { rows, cols }),
    classes: view.isHome ? 'home' : '',
    heads: {
      corner: isNamed ? html`<small>${rowName}╲${colName}</small>` : '',
      row: (row) => (isNamed ? heads.row(row) : ''),
      col: (col) => (isNamed ? heads.col(col) : ''),
    },
    cellAt(cell) {
      const isChosen = chosen?.includes(String(cell));
      const outcome = right?.includes(String(cell)) ? 'Right' : right && isChosen ? 'Wrong' : '';
      return {
        content: picture(LOOKS[figure.contentAt(cell)]),
        label: outcome ? say(`figure${outcome}`, { cell: labelOf(cell) }) : labelOf(cell),
        classes: outcome.toLowerCase(),
        isSelected: isChosen,
      };
    },
  });
  return html`<div class="figure" part="board">
    ${grid} ${figure.hasStage ? html`<div class="stage">${say('figureStage')}</div>` : nothing}
  </div>`;
}
