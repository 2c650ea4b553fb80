import { css } from 'lit';

export const boardStyles = css`
  /* As high as its cells would be at the full width. If it is squeezed, the cells follow. */
  .stage {
    --across: calc((100cqw - var(--gutter) - var(--beside, 0px) - 0.5em - 8px) / var(--cols));
    --largest: var(--_largest-cell, 76px);
    height: calc(
      var(--rows) * clamp(var(--smallest), var(--across), var(--largest)) + var(--gutter) + 8px
    );
    min-height: 7em;
    container-type: size;
  }
  .stage.large {
    height: clamp(14em, 100cqw * var(--rows) / var(--cols), 100cqw);
  }
  .area {
    --fit: min(
      (100cqw - var(--gutter) - var(--beside, 0px) - 8px) / var(--cols),
      (100cqh - var(--gutter) - 8px) / var(--rows)
    );
    --cell: clamp(var(--smallest), round(down, var(--fit), 1px), var(--largest));
    position: relative;
    display: grid;
    grid-auto-flow: column;
    grid-template: minmax(0, auto) / minmax(0, auto);
    place-content: center;
    height: 100%;
    padding: 4px;
  }
  .board {
    position: relative;
    isolation: isolate;
    overflow: auto;
    border-radius: 0.375em;
    scrollbar-width: thin;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
  }
  [role='row'],
  .heads {
    display: flex;
    width: max-content;
  }
  [role='gridcell'] {
    width: var(--cell);
    height: var(--cell);
    cursor: pointer;
  }
  .picture {
    display: block;
    width: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
    font-weight: bold;
    text-anchor: middle;
    forced-color-adjust: none;
  }
  .heads,
  [role='row'] b,
  .heads b {
    position: sticky;
    z-index: 2;
    top: 0;
    left: 0;
    background: var(--_surface);
  }
  .heads *,
  [role='row'] b {
    display: grid;
    place-content: center;
    width: var(--gutter);
    color: var(--_muted);
    font-size: min(0.875em, var(--cell) * 0.7);
    font-weight: 400;
    line-height: 1;
    white-space: nowrap;
  }
  .heads {
    left: auto;
    z-index: 3;
    height: var(--gutter);
  }
  .heads span {
    width: var(--cell);
  }
  /* Two rings, one of which stands out on any cell. */
  [role='gridcell'].cursor {
    position: relative;
  }
  .board:not(.pinned):focus-visible .cursor::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 2px solid var(--_text);
    outline: 2px solid var(--_surface);
    outline-offset: -4px;
  }
  .large .area {
    grid-template: 100% / 100%;
  }
  .large .board {
    overflow: hidden;
    touch-action: pan-x pan-y;
  }
  /* A finger pans only a board that is in use. Over an idle one it scrolls the page. */
  .large .zoomed:not(.pinned):focus {
    touch-action: none;
  }
  .board canvas,
  .overlay {
    position: absolute;
    width: 100%;
    height: 100%;
    cursor: crosshair;
  }
  .overlay {
    pointer-events: none;
    forced-color-adjust: none;
  }
  .overlay > * {
    position: absolute;
    transition: color 1ms;
  }
  .overlay .cursor {
    translate: -50% -50%;
  }
  .overlay b {
    padding: 0 0.25em;
    background: var(--_surface);
    color: var(--_text);
    font-size: 0.75em;
    font-weight: 400;
    white-space: nowrap;
    transition: none;
  }
  .overlay .left {
    translate: -50%;
  }
  .overlay .top {
    translate: 0 -50%;
  }
  .zoom {
    justify-content: center;
    font-size: 0.8125em;
  }
  .card {
    position: absolute;
    z-index: 4;
    inset: 0;
    display: grid;
    gap: 0.5em;
    justify-items: center;
    width: fit-content;
    height: fit-content;
    max-width: min(22em, 86%);
    max-height: 100%;
    margin: auto;
    padding: 1em 1.25em;
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: 0.75em;
    background: var(--_surface);
    box-shadow: 0 0.25em 1.5em #0003;
    text-align: center;
  }
  @container (width < 20em) or (height < 14em) {
    .card {
      gap: 0.25em;
      padding: 0.5em;
      font-size: 0.8125em;
    }
  }
`;
