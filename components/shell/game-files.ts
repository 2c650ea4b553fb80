import { html, type TemplateResult } from 'lit';
import { MAX_TEXT } from '../../models/core/limits.js';
import type { Playthrough } from '../../models/core/playthrough.js';
import type { GameMessage } from '../base/messages.js';
import type { Say } from '../base/voice.js';
import { button } from '../controls/controls.js';
import type { Handout } from '../controls/handout.js';

export function shareButtons(
  play: Playthrough,
  handout: Handout,
  say: Say<GameMessage>,
  page?: string | null,
): TemplateResult[] {
  const copyLink = (): unknown => handout.copyLink(play.save(), page);
  const saveFile = (): void => handout.download(`${play.kind.name}-save.txt`, play.save());
  return [button(say('copyLink'), copyLink), button(say('saveFile'), saveFile)];
}

/** The evidence for a lab report. */
export function downloadButtons(
  play: Playthrough,
  handout: Handout,
  say: Say<GameMessage>,
): TemplateResult[] {
  const { name } = play.kind;
  const input = (): void =>
    handout.download(
      `${name}-input.txt`,
      play.history.played.map(({ line }) => `${line}\n`).join(''),
    );
  const screens = (): void => {
    let text = '';
    for (const piece of play.printout()) {
      text += piece;
      if (text.length > MAX_TEXT) return handout.tell(say('screensTooLarge'));
    }
    handout.download(`${name}-screens.txt`, text);
  };
  return [button(say('downloadInput'), input), button(say('downloadScreens'), screens)];
}

/** The pasted text stays in its box, so that nothing is lost if it is refused. */
export function pasteBox(
  root: ParentNode,
  say: Say<GameMessage>,
  open: (text: string) => void,
): TemplateResult {
  const pasted = (): string => root.querySelector<HTMLTextAreaElement>('.pasted')?.value ?? '';
  return html`<label class="wide"
      ><span>${say('paste')}</span><textarea class="pasted" spellcheck="false"></textarea>
    </label>
    ${button(say('openPasted'), () => open(pasted()))}`;
}
