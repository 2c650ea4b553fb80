// Runs inside a SCORM 1.2 package. With no learning system present, the game simply plays.
import { isNewerCode } from '../../models/core/save-code.js';
import type { GameOnPage } from '../embed/games.js';
import { ProgressReporter } from '../embed/progress.js';

interface ScormApi {
  LMSInitialize(nothing: ''): string;
  LMSFinish(nothing: ''): string;
  LMSCommit(nothing: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

const LONGEST_SUSPEND_DATA = 4096;

function apiAbove(frame: Window | null): ScormApi | undefined {
  if (!frame) return undefined;
  try {
    const { API } = frame as { API?: ScormApi };
    if (API) return API;
  } catch {
    // A frame from another site cannot be read, but one above it may be.
  }
  return frame.parent === frame ? undefined : apiAbove(frame.parent);
}

function connect(api: ScormApi, game: GameOnPage): void {
  const stored = String(api.LMSGetValue('cmi.suspend_data') ?? '');
  let isOpen = true;
  const setStatus = (completed: boolean): void => {
    api.LMSSetValue('cmi.core.lesson_status', completed ? 'completed' : 'incomplete');
    if (completed) api.LMSSetValue('cmi.core.score.raw', '100');
    api.LMSSetValue('cmi.core.exit', completed ? '' : 'suspend');
  };
  const reporter = new ProgressReporter(game, ({ code, completed }) => {
    if (!isOpen) return;
    // A game that has outgrown the field resumes from the last point that fitted.
    const fits = code.length <= LONGEST_SUSPEND_DATA && !isNewerCode(stored);
    if (fits) api.LMSSetValue('cmi.suspend_data', code);
    setStatus(completed);
    api.LMSCommit('');
  });
  reporter.completed = ['completed', 'passed'].includes(api.LMSGetValue('cmi.core.lesson_status'));
  reporter.restore(stored);
  setStatus(reporter.completed);
  document.addEventListener(
    'visibilitychange',
    () => isOpen && document.hidden && api.LMSCommit(''),
  );
  addEventListener('pagehide', () => {
    if (isOpen) api.LMSFinish('');
    isOpen = false;
  });
}

const game = document.querySelector('main > *') as GameOnPage;
const api = apiAbove(window) ?? apiAbove(top?.opener as Window | null);
if (api && String(api.LMSInitialize('')) === 'true') void game.ready.then(() => connect(api, game));
