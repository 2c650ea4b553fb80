import { parseJson } from '../../components/base/attributes.js';
import { freshSeed } from '../../components/base/fresh-seed.js';
import { isNewerCode } from '../../models/core/save-code.js';
import { type Progress, ProgressReporter } from './progress.js';
import type { Task } from './tasks.js';

/** A host that has nothing stored may never answer. */
const PATIENCE_MS = 10_000;

/** Keeps the state and the score with a SPLICE host, such as Runestone. */
export function speakSplice(task: Task): void {
  const post = (subject: string, fields: object = {}): void =>
    parent.postMessage({ subject, message_id: freshSeed(), ...fields }, '*');
  /** Work from a newer version goes back to the host as it came. */
  let newerCode: string | undefined;
  const send = ({ code, score, completed }: Progress): void =>
    post('SPLICE.reportScoreAndState', {
      score,
      state: { code: newerCode ?? code, completed, score },
    });

  // Until the host has said what was earned before, an unfinished score might lower it.
  let isWaiting = true;
  const reporter = new ProgressReporter(
    task,
    (progress, isEnd) => (isEnd || !isWaiting) && send(progress),
  );
  const stopWaiting = (): void => {
    clearTimeout(timer);
    isWaiting = false;
    if (reporter.hasPlayed) send(reporter.progress);
  };
  const timer = setTimeout(stopWaiting, PATIENCE_MS);

  addEventListener(
    'message',
    ({ source, data }: MessageEvent<{ subject?: string; state?: unknown } | null>) => {
      if (source !== parent || data?.subject !== 'SPLICE.getState.response') return;
      // A host may hand the state back as the JSON text in which it kept it.
      const state = typeof data.state === 'string' ? parseJson(data.state) : data.state;
      const { code, completed, score } = (state ?? {}) as Partial<Progress>;
      // Version 1 kept no score.
      reporter.credit({
        score: Number(score ?? completed === true),
        completed: completed === true,
      });
      if (typeof code === 'string' && isNewerCode(code)) newerCode = code;
      if (typeof code === 'string' && !location.search.includes('gridplay-'))
        reporter.restore(code);
      task.onScored?.();
      stopWaiting();
    },
  );
  post('SPLICE.getState');
}
