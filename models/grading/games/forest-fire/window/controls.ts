// Checks what a window does with its buttons, and that it keeps running and repainting.
import type { Box, Picture, Session } from '../../../marks/pictures.js';
import { errorNameIn } from '../../../judge/ending.js';
import { crashIn } from '../../../output/crash.js';
import { Output } from '../../../output/output.js';
import { textsIn } from './counts.js';
import { changedIn, type Frame, isBurning, type Shot, shotsOf } from './forests.js';
import { centreOf, pointIn } from './lattice.js';
import { ACTIONS, doubted, type Note, seenIn, whenOf, windowRemark } from './notes.js';

const BUTTONS = ['step', 'complete', 'new', 'quit'];

export function traceIn(printed: string): string | undefined {
  const output = new Output(printed);
  return crashIn(output, output.whole)?.trace;
}

function endingOf(session: Session): Note[] {
  const { ending, lastAction, trace, pictures } = session;
  const { skill, when } = ACTIONS[lastAction];
  const shot = shotsOf(session).at(-1);
  const note = (verdict: Note['verdict'], remark: Note['remark']): Note[] => [
    { skill, verdict, remark, shot, trace },
  ];
  if (ending === 'hang' || ending === 'flood') return note('fail', windowRemark('hung', { when }));
  if (traceIn(trace))
    return note('fail', windowRemark('crashed', { when, error: errorNameIn(trace) }));
  if (!pictures.length) return note('fail', windowRemark('noWindow'));
  return ending === 'exit' && lastAction !== 'quit'
    ? note('unclear', windowRemark('ended', { when }))
    : [];
}

/** A crash is charged to the first action that meets it, however often it comes again. */
export function checkRunning(sessions: readonly Session[]): Note[] {
  const crashes = new Map<string, Note>();
  for (const shot of sessions.flatMap(shotsOf)) {
    const trace = traceIn(shot.picture.printed);
    const place = trace?.split('\n').find((line) => /^\s*at (?!java|jdk|sun)/.test(line)) ?? '';
    if (!trace || crashes.has(place)) continue;
    const remark = windowRemark('crashed', { when: whenOf(shot), error: errorNameIn(trace) });
    crashes.set(place, {
      skill: ACTIONS[shot.picture.action].skill,
      verdict: 'fail',
      remark,
      shot,
      trace,
    });
  }
  return [...crashes.values(), ...sessions.flatMap(endingOf)];
}

const covers = ([left, top, width, height]: Box, [x, y]: readonly number[]): boolean =>
  x >= left && x < left + width && y >= top && y < top + height;

const isStale = ({ repainted }: Picture, point: readonly number[]): boolean =>
  !repainted.some((box) => covers(box, point));

/** Our pictures are painted afresh, so they show changes that the screen does not. */
export function checkRepainting(frames: readonly Frame[]): Note[] {
  return frames.flatMap((frame): Note[] => {
    const { picture, before, lattice, action } = frame;
    if (!before) return [];
    const values = { when: whenOf(frame) };
    const cells = frame.previous ? changedIn(frame) : frame.symbols.map((_, cell) => cell);
    const stale = cells.filter((cell) => isStale(picture, pointIn(lattice, cell)));
    // Of a new forest, the cells that happen to look as before need no repainting.
    if (picture.hasChanged && stale.length && (frame.previous || stale.length === cells.length)) {
      const skill = action === 'step' ? 'buttons' : ACTIONS[action].skill;
      return [
        { skill, verdict: 'fail', remark: windowRemark('notRepainted', values), shot: frame },
      ];
    }
    const isStaleText = textsIn(frame).some(
      (thing) =>
        thing.kind === 'text' &&
        !before.things.includes(thing) &&
        isStale(picture, centreOf(thing.box)),
    );
    return isStaleText
      ? [
          {
            skill: 'counts',
            verdict: 'fail',
            remark: windowRemark('countsNotRepainted', values),
            shot: frame,
          },
        ]
      : [];
  });
}

function deadButton(skill: string, shot: Shot): Note {
  const { picture } = shot;
  const remark = windowRemark('deadButton', { label: picture.buttons[picture.action] ?? '' });
  return doubted(
    { skill, verdict: 'fail', remark, shot },
    picture.isBusy && 'the program was still at work',
  );
}

/** The actions whose button changed nothing in the window, each time that a tree was burning. */
export function deadActions(frames: readonly Frame[]): string[] {
  return ['step', 'complete'].filter((action) => {
    const due = frames.filter((frame) => frame.action === action && isBurning(frame.previous));
    return due.length > 1 && due.every(({ picture }) => !picture.hasChanged);
  });
}

function checkQuit(sessions: readonly Session[], example: Shot): Note[] {
  const session = sessions.find(({ lastAction }) => lastAction === 'quit');
  if (!session) return [];
  const shot = shotsOf(session).find(({ picture }) => picture.action === 'quit');
  if (!shot) return session.ending === 'exit' ? [seenIn('buttons', example)] : [];
  if (!shot.picture.things.length) return [seenIn('buttons', example)];
  if (!shot.picture.hasChanged && !shot.picture.dialogs.length)
    return [deadButton('buttons', shot)];
  const remark = windowRemark('quitStays', { label: shot.picture.buttons.quit ?? '' });
  return [{ skill: 'buttons', verdict: 'unclear', remark, shot }];
}

export function checkButtons(sessions: readonly Session[], frames: readonly Frame[]): Note[] {
  const shots = sessions.flatMap(shotsOf);
  const dead = deadActions(frames).map((action) => {
    const [frame] = frames.filter((each) => each.action === action && isBurning(each.previous));
    return deadButton(action === 'step' ? 'buttons' : 'complete-run', frame);
  });
  const missing = BUTTONS.filter((name) => !shots.some(({ picture }) => picture.buttons[name]));
  if (missing.length) {
    const remark = windowRemark('buttonsMissing', {
      names: missing.map((name) => ACTIONS[name].name).join(', '),
    });
    return [...dead, { skill: 'buttons', verdict: 'unclear', remark, shot: shots[0] }];
  }
  const stepped = frames.find((frame) => frame.action === 'step' && changedIn(frame).length);
  const ofQuit = checkQuit(sessions, stepped ?? shots[0]);
  return [...dead, ...ofQuit.filter(({ verdict }) => stepped || verdict !== 'pass')];
}

export function checkNewRuns(
  sessions: readonly Session[],
  forests: readonly (readonly Frame[])[],
): Note[] {
  const presses = sessions.flatMap(shotsOf).filter(({ picture }) => picture.action === 'new');
  const starts = forests.map(([first]) => first);
  const fresh = starts.filter(({ action }) => action === 'new');
  const hasBurned = forests.flat().some(({ symbols }) => symbols.includes('x'));
  if (hasBurned && presses.length && presses.every(({ picture }) => !picture.hasChanged))
    return [deadButton('new-run', presses[0])];

  const note = (
    verdict: Note['verdict'],
    code: 'burnedStay' | 'sameForest' | 'newRunUnlit',
    shot: Shot,
  ): Note[] => [{ skill: 'new-run', verdict, remark: windowRemark(code), shot }];
  const treesOf = ({ symbols }: Frame): string =>
    symbols.map((symbol) => Number(symbol !== '0')).join('');
  const scorched = fresh.find(({ symbols }) => symbols.includes('x'));
  // A forest with an almost empty row or column may not have been read.
  const renewals = starts
    .slice(1)
    .map((after, index) => ({ before: starts[index], after }))
    .filter(({ before, after }) => after.action === 'new' && before.session === after.session);
  const repeated = renewals.find(({ before, after }) => treesOf(after) === treesOf(before));
  if (scorched) return note('fail', 'burnedStay', scorched);
  if (repeated) return note('unclear', 'sameForest', repeated.after);
  if (!renewals.length) return [];
  return starts.some(isBurning) && !fresh.some(isBurning)
    ? note('unclear', 'newRunUnlit', fresh[0])
    : [seenIn('new-run', renewals[0].after)];
}
