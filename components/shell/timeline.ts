import { html, type TemplateResult } from 'lit';
import type { History } from '../../models/core/history.js';
import type { GameMessage } from '../base/messages.js';
import type { Say } from '../base/voice.js';
import type { Playback } from '../controllers/playback.js';
import { button, slider } from '../controls/controls.js';
import { PAUSE, PLAY } from '../controls/icons.js';

/** A replay of any length takes about this many frames at most. */
const MOST_FRAMES = 100;

/** `seek` is told whether more of a replay is to come, and so whether to keep quiet. */
export function renderTimeline(
  history: History,
  replay: Playback,
  say: Say<GameMessage>,
  seek: (time: number, isPassing: boolean) => void,
  interrupt: () => void,
): TemplateResult {
  const { time, length } = history;
  const toggle = (): void => {
    const wasPlaying = replay.isPlaying;
    interrupt();
    if (wasPlaying) return seek(history.time, false);
    if (time === length) seek(0, true);
    replay.start(() => {
      const from = history.time;
      const next = Math.min(history.length, from + Math.ceil(history.length / MOST_FRAMES));
      seek(next, next < history.length);
      return history.time > from && history.time < history.length;
    });
  };
  const scrub = (to: number): void => {
    interrupt();
    seek(to, false);
  };
  return html`<div class="timeline wide" part="timeline">
    ${button(say(replay.isPlaying ? 'pauseReplay' : 'replay'), toggle, { icon: replay.isPlaying ? PAUSE : PLAY, off: !length })}
    ${slider(say('timeline'), time, length, say('timelinePlace', { time, length }), scrub)}
  </div>`;
}
