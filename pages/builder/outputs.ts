import { html, type TemplateResult } from 'lit';
import { button } from '../../components/controls/button.js';
import { LONGEST_SHOWN } from '../../components/controls/fields.js';
import { type Design, hasGame } from '../embed/design.js';
import { embedLink, iframeSnippet, scriptSnippet } from './markup.js';
import { offlinePage, scormZip } from './packages.js';

export interface Copied {
  text: string;
  note: string;
}

export interface Outputs {
  /** Without it, the outputs wait for a fault to be mended. */
  readonly design?: Design;
  readonly site?: URL;
  readonly copied?: Copied;
  /** Its save code leaves SCORM too little room for the student's moves. */
  readonly isTooLargeToResume: boolean;
  copy(text: string, box: string): void;
  download(name: string, content: Promise<BlobPart>): void;
}

const RECORDED: Record<string, string | undefined> = {
  'grid-practice': 'It records the score.',
  'output-check': 'It records a pass.',
};

function whatIsRecorded(design?: Design): string {
  if (!design || hasGame(design))
    return 'It records that the student finished this game, at this size. Unless you choose the extras, it leaves out those that would replace the game.';
  return RECORDED[design.tool?.tag ?? ''] ?? 'This element has no score to record.';
}

/** The four ways to take a design away. */
export function renderOutputs(outputs: Outputs): TemplateResult {
  const { design, site, copied, copy, download } = outputs;
  const snippet = (name: string, write: (design: Design, site: URL) => string): TemplateResult => {
    const text = design && site ? write(design, site) : '';
    if (text.length > LONGEST_SHOWN)
      return html`<p class="note">
        This game is too large for the ${name.toLowerCase()}. Use a file.
      </p>`;
    return html`<label class="wide"
        ><span>${name}</span
        ><textarea
          name=${name}
          rows=${write === embedLink ? 2 : 4}
          readonly
          .value=${text}
        ></textarea>
      </label>
      ${button(`Copy the ${name.toLowerCase()}`, () => copy(text, name), { off: !text })}
      ${copied?.text === text ? copied.note : ''}`;
  };
  const file = (
    label: string,
    ending: string,
    make: (design: Design) => Promise<BlobPart>,
  ): TemplateResult =>
    button(
      label,
      () => design && download((design.tool ?? design.game).tag + ending, make(design)),
      { off: !design },
    );
  const way = (title: string, when: string, ...content: unknown[]): TemplateResult =>
    html`<section>
      <h3>${title}</h3>
      <p>${when}</p>
      <div class="row">${content}</div>
    </section>`;
  const tooLarge = html`<p class="warning">
    This game is too large to resume under SCORM. Students must finish it in one sitting, and that
    is still recorded.
  </p>`;
  return html`<div class="ways">
    ${way('Script tag', 'For pages that allow scripts: your own site, MkDocs, Sphinx or a slide deck.', snippet('Snippet', scriptSnippet))}
    ${way('Iframe or link', 'For Canvas and other systems that strip scripts, and for Runestone. A game may be scored there, so its size is written in.', snippet('Iframe', iframeSnippet), snippet('Link', embedLink))}
    ${way('One offline file', 'For a download, an e-mail or a room without a network. It needs no site.', file('Download the HTML file', '.html', offlinePage))}
    ${way('SCORM 1.2 package', `For Moodle, Blackboard or Canvas. It needs no site. ${whatIsRecorded(design)}`, file('Download the SCORM zip', '-scorm.zip', scormZip), outputs.isTooLargeToResume ? tooLarge : '')}
  </div>`;
}
