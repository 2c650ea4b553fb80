import type { WindowGrading } from '../../../marks/pictures.js';
import { assessWindow } from './assess.js';

const STEPS = ['step', 'step', 'step'];

export const FIRE_WINDOW: WindowGrading = {
  buttons: {
    quit: [/quit|exit/, /close|^end$|^stop$/],
    new: [/new|restart/, /reset|again|generate/],
    complete: [
      /complete/,
      /finish|(?:run|burn|step).*(?:all|end|out)|full|whole/,
      /^(?:run|play|simulate)$/,
    ],
    step: [/next|step/, /advance|forward|tick/],
  },
  // Complete run is the likeliest to hang, so it has a start to itself. Two sizes give two forests
  // even from a fixed seed. Trees are clicked before the first step, in mid-run and after the end.
  sessions: {
    steps: {
      size: 8,
      actions: [
        'step',
        'step',
        'click 10',
        ...STEPS,
        'click 4',
        'step',
        'step',
        'new',
        'click 10',
        ...STEPS,
        'quit',
      ],
    },
    runs: {
      size: 9,
      actions: [
        'click 8',
        'complete',
        'click 6',
        'step',
        'complete',
        'new',
        'step',
        'click 8',
        'step',
        'step',
        'complete',
        'new',
      ],
    },
  },
  assess: assessWindow,
};
