// Runs inside a SCORM 1.2 package. With no learning system present, its element simply works.
import { isNewerCode } from '../../models/core/save-code.js';
import { LONGEST_SUSPEND_DATA } from './limits.js';
import { ProgressReporter } from './progress.js';
import { type Task, taskOf } from './tasks.js';

interface ScormApi {
  LMSInitialize(nothing: ''): string;
  LMSFinish(nothing: ''): string;
  LMSCommit(nothing: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

/** In Moodle a commit blocks the page for a round trip. */
const COMMIT_MS = 20_000;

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

/** Such as `0000:12:05`. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [
    Math.min(9999, Math.floor(seconds / 3600)),
    Math.floor(seconds / 60) % 60,
    seconds % 60,
  ];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 4, '0')).join(':');
}

function connect(api: ScormApi, task: Task): void {
  const get = (name: string): string => String(api.LMSGetValue(`cmi.${name}`) ?? '');
  const stored = get('suspend_data');
  // Moodle would save what is set in browse or review mode like anything else.
  const isRecorded = !['browse', 'review'].includes(get('core.lesson_mode'));
  let isOpen = true;
  let timer: number | undefined;

  const set = (name: string, value: string): unknown =>
    isOpen && isRecorded && api.LMSSetValue(`cmi.${name}`, value);
  const commit = (): void => {
    clearTimeout(timer);
    timer = undefined;
    set('core.session_time', timespan(performance.now()));
    if (isOpen && isRecorded) api.LMSCommit('');
  };
  const wasPassed = get('core.lesson_status') === 'passed';
  const setResult = (): void => {
    const { score, completed } = reporter.best;
    if (!wasPassed) set('core.lesson_status', completed ? 'completed' : 'incomplete');
    if (completed || score) set('core.score.raw', String(Number((100 * score).toFixed(2))));
    set('core.exit', completed ? '' : 'suspend');
  };
  const reporter = new ProgressReporter(task, ({ code }, isEnd) => {
    // A game that has outgrown the field resumes from the last point that fitted.
    if (code.length <= LONGEST_SUSPEND_DATA && !isNewerCode(stored)) set('suspend_data', code);
    setResult();
    if (isEnd) commit();
    else timer ??= window.setTimeout(commit, COMMIT_MS);
  });

  const completed = wasPassed || get('core.lesson_status') === 'completed';
  const raw = get('core.score.raw');
  reporter.credit({ completed, score: raw === '' ? Number(completed) : Number(raw) / 100 });
  reporter.restore(stored);
  setResult();
  document.addEventListener('visibilitychange', () => document.hidden && commit());
  addEventListener('pagehide', ({ persisted }) => {
    commit();
    // A page in the back/forward cache may come back, and must then still be able to report.
    if (persisted) return;
    if (isOpen) api.LMSFinish('');
    isOpen = false;
  });
}

const api = apiAbove(window) ?? apiAbove(top?.opener as Window | null);
const isConnected = api && String(api.LMSInitialize('')) === 'true';
void taskOf(document.querySelector('main :not(div)') as HTMLElement).then((task) => {
  if (!task)
    return addEventListener('pagehide', () => isConnected && api.LMSFinish(''), { once: true });
  task.onScored?.();
  // Without a learning system, the reporter only keeps the way back up to date.
  if (isConnected) connect(api, task);
  else new ProgressReporter(task, () => {});
});
