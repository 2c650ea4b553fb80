import type { WaldoPlaythrough } from '../../../models/games/waldo/playthrough.js';
import { COMPUTER, type Search } from '../../../models/games/waldo/round.js';
import { readSeat, seatName } from '../../../models/games/waldo/seats.js';
import type { Say } from '../../base/voice.js';
import type { WaldoMessage } from './messages.js';
import { clueWords } from './scene.js';

export interface Narration {
  /** What just happened. */
  news: string;
  isRefusal: boolean;
  /** What is to be done now, or how it ended. */
  headline: string;
}

export function narrate(
  { game, setup, history, reviewing }: WaldoPlaythrough,
  say: Say<WaldoMessage>,
): Narration {
  const vsComputer = setup.opponent === 'computer';
  const report = (search: Search): string => {
    const values = { player: search.player, seat: seatName(search) };
    const byComputer = vsComputer && search.player === COMPUTER;
    if (search.found) return say(byComputer ? 'computerFound' : 'found', values);
    return `${say(byComputer ? 'computerMissed' : 'missed', values)} ${clueWords(search, setup.clues, say)}`.trim();
  };

  const { status, player, searches } = game;
  let headline = say(status === 'setup' ? 'setupTitle' : 'goodbye');
  if (player) headline = say(reviewing ? 'reviewing' : 'turn', { player });
  if (status === 'finished') headline = report(searches[searches.length - 1]);

  const line = history.refused;
  const reason = line === undefined ? undefined : game.refusal(line);
  const seat = readSeat(line ?? '');
  if (reason)
    return { headline, isRefusal: true, news: say(reason, { seat: seat ? seatName(seat) : '' }) };
  const latest = player ? searches.slice(vsComputer ? -2 : -1) : [];
  return { headline, isRefusal: false, news: latest.map(report).join(' ') };
}
