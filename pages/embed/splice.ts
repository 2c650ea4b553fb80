import { parseJson } from '../../components/base/attributes.js';
import { freshSeed } from '../../components/base/fresh-seed.js';
import { isNewerCode } from '../../models/core/save-code.js';
import type { GameOnPage } from './games.js';
import { type Progress, ProgressReporter } from './progress.js';

/** Keeps state and completion with a SPLICE host, such as Runestone or OpenDSA. */
export function speakSplice(game: GameOnPage): void {
  const post = (subject: string, fields: object = {}): void =>
    parent.postMessage({ subject, message_id: freshSeed(), ...fields }, '*');
  /** A game from a newer version goes back to the host as it came. */
  let newerCode: string | undefined;
  const reporter = new ProgressReporter(game, ({ code, completed }) =>
    post('SPLICE.reportScoreAndState', {
      score: Number(completed),
      state: { code: newerCode ?? code, completed },
    }),
  );
  addEventListener(
    'message',
    ({ source, data }: MessageEvent<{ subject?: string; state?: unknown } | null>) => {
      if (source !== parent || data?.subject !== 'SPLICE.getState.response') return;
      // A host may hand the state back as the JSON text in which it kept it.
      const state = typeof data.state === 'string' ? parseJson(data.state) : data.state;
      const { code, completed } = (state ?? {}) as Partial<Progress>;
      reporter.completed ||= completed === true;
      if (typeof code !== 'string') return;
      if (isNewerCode(code)) newerCode = code;
      if (!location.search.includes('gridplay-')) reporter.restore(code);
    },
  );
  post('SPLICE.getState');
}
