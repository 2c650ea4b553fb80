// The pictures of a program's window. Each is some patches of pixels, laid one over another.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Patch } from '../../models/grading/marks/pictures.js';
import type { Figure, SkillReport } from '../../models/grading/marks/report.js';

const RING_RADIUS = 26;
const STATES: Record<string, string | undefined> = { '0': 'bare', '*': 'burning', x: 'burned' };

/** A patch is in many pictures, so a page holds each once. */
export function renderPatches(patches: readonly Patch[] = []): unknown {
  const images = patches.map(({ png, box, scale }, index) => {
    const [x, y, width, height] = box.map((pixels) => pixels / scale);
    return svg`<image id="patch-${index}" x=${x} y=${y} width=${width} height=${height} href="data:image/png;base64,${png}" preserveAspectRatio="none" />`;
  });
  return patches.length
    ? html`<svg class="unseen" aria-hidden="true"><defs>${images}</defs></svg>`
    : nothing;
}

function renderFigure({ caption, width, height, layers, ring }: Figure): TemplateResult {
  const circle = (name: string): unknown =>
    ring ? svg`<circle class=${name} cx=${ring[0]} cy=${ring[1]} r=${RING_RADIUS} />` : nothing;
  return html`<figure>
    <figcaption class="note">${caption}</figcaption>
    <svg viewBox="0 0 ${width} ${height}" role="img" aria-label="The window: ${caption}">
      ${layers.map((layer) => svg`<use href="#patch-${layer}" />`)} ${circle('halo')}
      ${circle('ring')}
    </svg>
  </figure>`;
}

function renderForest({ cells, cell }: NonNullable<SkillReport['board']>): TemplateResult {
  const renderCell = (symbol: string, place: readonly number[]): TemplateResult => {
    const state = STATES[symbol] ?? 'live';
    return html`<td class="${state} ${String(place) === String(cell) ? 'wrong' : ''}">
      ${state === 'bare' ? '' : symbol}
    </td>`;
  };
  return html`<figure>
    <figcaption class="note">By the rules, with * for burning and x for burned</figcaption>
    <table class="forest">
      ${cells.map(
        (symbols, row) =>
          html`<tr>
            ${symbols.map((symbol, col) => renderCell(symbol, [row, col]))}
          </tr>`,
      )}
    </table>
  </figure>`;
}

export function renderFigures({ figures = [], board }: SkillReport): TemplateResult {
  return html`<div class="figures">
    ${figures.map(renderFigure)}${board ? renderForest(board) : nothing}
  </div>`;
}
