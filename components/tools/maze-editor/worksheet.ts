import { css, html, render, svg, type TemplateResult } from 'lit';
import { pointOf } from '../../../models/core/grid.js';
import type { Maze } from '../../../models/games/maze/maze.js';
import { Solver } from '../../../models/games/maze/workshop/solvers.js';
import type { Say } from '../../base/voice.js';
import type { EditorMessage } from './messages.js';

/** While it is in force, the page prints as the worksheet alone. */
const PRINT_STYLES = css`
  @media screen {
    gridplay-worksheet {
      display: none;
    }
  }
  @media print {
    body > :not(gridplay-worksheet) {
      display: none !important;
    }
    gridplay-worksheet section {
      color: #000;
      break-inside: avoid;
    }
    gridplay-worksheet section + section {
      break-before: page;
    }
    gridplay-worksheet svg {
      width: 100%;
      max-height: 19cm;
    }
  }
`;

function wallsPath({ cols, cells }: Maze): string {
  const runs: string[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell]) continue;
    const first = cell;
    while ((cell + 1) % cols && !cells[cell + 1]) cell++;
    const length = cell - first + 1;
    runs.push(`M${first % cols} ${Math.floor(first / cols)}h${length}v1h${-length}z`);
  }
  return runs.join('');
}

function drawing(maze: Maze, route: readonly number[]): TemplateResult {
  const middle = (cell: number): number[] =>
    [...pointOf(maze, cell)].reverse().map((at) => at + 0.5);
  const letter = (text: string, cell: number): TemplateResult => {
    const [x, y] = middle(cell);
    return svg`<circle cx=${x} cy=${y} r="0.4" fill="#fff"></circle>
      <text x=${x} y=${y + 0.22} font-size="0.6" font-weight="bold" text-anchor="middle">${text}</text>`;
  };
  return html`<svg viewBox="-0.1 -0.1 ${maze.cols + 0.2} ${maze.rows + 0.2}">
    <rect
      width=${maze.cols}
      height=${maze.rows}
      fill="#fff"
      stroke="#444"
      stroke-width="0.1"
    ></rect>
    <path d=${wallsPath(maze)} fill="#444"></path>
    <polyline
      points=${route.map(middle).join(' ')}
      fill="none"
      stroke="#000"
      stroke-width="0.18"
      stroke-linejoin="round"
    ></polyline>
    ${letter('S', maze.start)}${letter('E', maze.exit)}
  </svg>`;
}

/** Prints the maze on one page and its answer on the next. */
export function printWorksheet(maze: Maze, say: Say<EditorMessage>): void {
  const { route } = new Solver(maze, 'breadthFirst').advance(Infinity);
  const sheet = document.body.appendChild(document.createElement('gridplay-worksheet'));
  const styles = PRINT_STYLES.styleSheet as CSSStyleSheet;
  render(
    html`<section>
        <h1>${say('worksheet')}</h1>
        <p>${say('worksheetName')}</p>
        ${drawing(maze, [])}
      </section>
      <section>
        <h1>${say('answerKey', { moves: route.length - 1 })}</h1>
        ${drawing(maze, route)}
      </section>`,
    sheet,
  );
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];
  const cleanUp = (): void => {
    sheet.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== styles);
  };
  // Where printing is blocked no event follows, so the next touch of the page also cleans up.
  for (const type of ['afterprint', 'pointerdown', 'keydown'])
    addEventListener(type, cleanUp, { once: true, capture: true });
  print();
}
