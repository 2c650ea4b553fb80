import { FRAME_HEIGHT } from './design.js';

/** In a lower frame a game takes its layout for low screens, whose height is another. */
const LEAST_HEIGHT = 440;

/**
 * Asks the host for a frame that fits. The game shrinks to whatever frame it has, so the height
 * is measured with that fit set aside: a height that followed the frame's would never settle.
 */
export function requestFittingFrame(content: HTMLElement): void {
  let asked = 0;
  const measure = (): void => {
    content.style.setProperty('--gridplay-max-height', `${FRAME_HEIGHT - 20}px`);
    const height = content.offsetWidth ? Math.max(content.offsetHeight + 2, LEAST_HEIGHT) : 0;
    content.style.removeProperty('--gridplay-max-height');
    // A hidden frame measures 0, and asking for that would collapse it for good.
    if (height && height !== asked) parent.postMessage({ subject: 'lti.frameResize', height }, '*');
    asked = height;
  };
  new ResizeObserver(measure).observe(content);
  // A game that already fills its frame can want more without growing.
  for (const type of ['game-change', 'click'])
    content.addEventListener(type, () => requestAnimationFrame(measure));
}
