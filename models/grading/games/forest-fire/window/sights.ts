// Chooses the pictures from which a person can see, or settle, each skill.
import type { Sight, Sights } from '../../../marks/pictures.js';
import type { Shot } from './forests.js';
import { type Note, whenOf } from './notes.js';

/** Where no check could point at a picture, the action to show for a skill, and how many times. */
const TO_SHOW: Record<string, readonly [action: string, count: number]> = {
  display: ['start', 1],
  'type-1': ['step', 3],
  'type-2': ['step', 3],
  click: ['click', 3],
  'complete-run': ['complete', 1],
  counts: ['step', 2],
  buttons: ['step', 1],
  'new-run': ['new', 1],
};

function sightsOf(shots: readonly Shot[], ring?: Sight['ring']): Sight[] {
  return shots.flatMap((shot, index) => {
    const { picture, before } = shot;
    const dialogs = picture.dialogs
      .map((text) => `, and the dialog “${text.slice(0, 80)}”`)
      .join('');
    const when = whenOf(shot);
    const after = {
      caption: when[0].toUpperCase() + when.slice(1) + dialogs,
      picture,
      ring: picture.click ?? ring,
    };
    if (!before || before === shots[index - 1]?.picture) return [after];
    return [{ caption: 'Before', picture: before, ring: after.ring }, after];
  });
}

/** Some actions in a row. Those after a round of clicks have the most fire in them. */
function examplesFor(skill: string, shots: readonly Shot[]): Shot[] {
  const [action, count] = TO_SHOW[skill];
  const isOwn = ({ picture }: Shot): boolean => picture.action === action;
  const first = shots.findIndex(
    (shot) => isOwn(shot) && (action !== 'step' || shot.before?.action === 'click'),
  );
  const examples = shots
    .slice(first < 0 ? shots.findIndex(isOwn) : first)
    .slice(0, count)
    .filter(isOwn);
  return examples.length ? examples : shots.slice(0, 1);
}

export function sightsFor({ skill, shot, ring, board }: Note, shots: readonly Shot[]): Sights {
  return { sights: sightsOf(shot ? [shot] : examplesFor(skill, shots), ring), board };
}
