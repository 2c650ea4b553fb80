import { html, type TemplateResult } from 'lit';
import { button } from '../../components/controls/button.js';
import { LONGEST_SHOWN } from '../../components/controls/fields.js';
import { download } from '../../components/controls/files.js';
import { type Design, embedLink, iframeSnippet, scriptSnippet } from './markup.js';
import { offlinePage, scormZip } from './packages.js';

export interface Copied {
  text: string;
  note: string;
}

/** The four ways to take a game away. Without a `design`, they wait for a fault to be mended. */
export function renderOutputs(
  design: Design | undefined,
  site: URL | undefined,
  copy: (text: string, box: string) => void,
  copied?: Copied,
): TemplateResult {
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
    make: (design: Design) => BlobPart,
  ): TemplateResult =>
    button(label, () => design && download(design.tag + ending, make(design)), { off: !design });
  const way = (title: string, when: string, ...content: TemplateResult[]): TemplateResult =>
    html`<section>
      <h3>${title}</h3>
      <p>${when}</p>
      <div class="row">${content}</div>
    </section>`;
  return html`<div class="ways">
    ${way('Script tag', 'For pages that allow scripts: your own site, MkDocs, Sphinx or a slide deck.', snippet('Snippet', scriptSnippet))}
    ${way('Iframe or link', 'For Canvas and other systems that strip scripts, and for Runestone.', snippet('Iframe', iframeSnippet), snippet('Link', embedLink))}
    ${way('One offline file', 'For a download, an e-mail or a room without a network. It needs no site.', file('Download the HTML file', '.html', offlinePage))}
    ${way('SCORM 1.2 package', 'For Moodle, Blackboard or Canvas, when you want completion recorded. It needs no site.', file('Download the SCORM zip', '-scorm.zip', scormZip))}
  </div>`;
}
