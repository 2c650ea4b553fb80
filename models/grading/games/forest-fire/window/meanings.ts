// Learns what each look of a cell means from how it behaves, since the colours are the student's.
import { byFrequency } from '../../../output/tally.js';
import type { Look } from './lattice.js';

/** The looks of one forest's cells after one action. */
export interface Seen {
  readonly action: string;
  readonly looks: readonly Look[];
}

/** A cell as a board has it: `0`, `1`, `2`, `*` for burning or `x` for burned. */
export interface Meaning {
  readonly symbol: string;
  /** Of its tree, if the look tells. */
  readonly type?: number;
}

export interface Meanings {
  /** By each look's key. There are several ways if only colours tell the types. */
  readonly ways: readonly ReadonlyMap<string, Meaning>[];
  /** The look that both burned trees and empty cells have, if there is one. */
  readonly vanished?: string;
  /** Why there is no way, if there is none. */
  readonly doubt?: 'fireUnseen' | 'typesUnseen';
}

interface Change {
  readonly action: string;
  readonly from: string;
  readonly to: string;
}

interface LitLooks {
  readonly burning: ReadonlySet<string>;
  readonly burned: ReadonlySet<string>;
}

const ORDERS = ['012', '021', '102', '120', '201', '210'];

function changesIn(forest: readonly Seen[]): Change[] {
  return forest
    .slice(1)
    .flatMap(({ action, looks }, index) =>
      looks
        .map(({ key }, cell) => ({ action, from: forest[index].looks[cell].key, to: key }))
        .filter(({ from, to }) => from !== to),
    );
}

/** A burning look is one that cells come into and that time takes them out of. Ashes stay. */
function litLooks(changes: readonly Change[]): LitLooks {
  const entered = new Set(changes.map(({ to }) => to));
  const inTime = changes.filter(({ action }) => action !== 'click');
  const burning = new Set(inTime.map(({ from }) => from).filter((key) => entered.has(key)));
  const burned = new Set([...entered].filter((key) => !burning.has(key)));
  // Nothing may come into the look of the trees that burn from the start, but it goes straight to ashes.
  const stepped = changes.filter(({ action }) => action !== 'complete');
  for (const { from } of stepped) {
    const own = stepped.filter((change) => change.from === from);
    if (!entered.has(from) && own.every(({ action, to }) => action === 'step' && burned.has(to)))
      burning.add(from);
  }
  return { burning, burned };
}

/** Where no step changes a cell, time tells nothing. Any look but a digit's commonest is then a fire. */
function stillLooks(forests: readonly (readonly Seen[])[]): LitLooks {
  const looks = forests.flat().flatMap((seen) => seen.looks);
  const byDigit = [0, 1, 2].map((type) =>
    byFrequency(looks.filter(({ digit = 0 }) => digit === type).map(({ key }) => key)),
  );
  const hasDigits = byDigit.every(({ length }) => length);
  const burning = hasDigits ? byDigit.flatMap((keys) => keys.slice(1)) : [];
  return { burning: new Set(burning), burned: new Set() };
}

export function learnMeanings(forests: readonly (readonly Seen[])[]): Meanings {
  const looks = new Map(
    forests.flat().flatMap((seen) => seen.looks.map((look) => [look.key, look])),
  );
  const changes = forests.flatMap(changesIn);
  const isStill =
    forests.flat().some(({ action }) => action === 'step') &&
    changes.every(({ action }) => action === 'click');
  const { burning, burned } = isStill ? stillLooks(forests) : litLooks(changes);
  if (!burning.size || (!burned.size && !isStill)) return { ways: [], doubt: 'fireUnseen' };

  const vanished = forests[0][0].looks.find(({ key }) => burned.has(key))?.key;
  const unlit = [...looks.values()].filter(
    ({ key }) => !burning.has(key) && (!burned.has(key) || key === vanished),
  );
  const hasDigits = [1, 2].every((type) => unlit.some(({ digit }) => digit === type));
  if (!hasDigits && unlit.length !== 3) return { ways: [], doubt: 'typesUnseen' };

  const orders = hasDigits ? [unlit.map(({ digit = 0 }) => digit).join('')] : ORDERS;
  const ways = orders.map((order) => {
    const meanings = new Map<string, Meaning>(
      unlit.map(({ key }, index) => [key, { symbol: order[index], type: Number(order[index]) }]),
    );
    for (const key of [...burning, ...burned].filter((each) => each !== vanished)) {
      // A colour that only one type ever turns into may still be both types', so only a digit counts.
      const type = hasDigits ? looks.get(key)?.digit : undefined;
      meanings.set(key, { symbol: burning.has(key) ? '*' : 'x', type });
    }
    return meanings;
  });
  return { ways, vanished };
}
