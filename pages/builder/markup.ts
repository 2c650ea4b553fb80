import { checksum } from '../../models/core/save-code.js';
import {
  type Design,
  type ElementPlan,
  elementsOf,
  FRAME_HEIGHT,
  PAIR_STYLES,
  titleOf,
} from '../embed/design.js';
import { withSize } from './scored.js';

/** Servers begin to refuse addresses at about twice this length. */
const LONGEST_QUERY = 4000;

/** Line ends are escaped too, since Markdown and page editors break an attribute at them. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"'\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function elementMarkup({ tag, attributes }: ElementPlan): string {
  const spelled = attributes.map(([name, value]) =>
    value ? ` ${name}="${escapeMarkup(value)}"` : ` ${name}`,
  );
  return `<${tag}${spelled.join('')}></${tag}>`;
}

/** The id follows from the set-up, so that two snippets can share a page. */
export function designMarkup(design: Design): string {
  const id = `${design.game.tag}-${checksum(String(design.attributes))}`;
  const plans = elementsOf(design, id);
  if (plans.length === 1) return elementMarkup(plans[0]);
  const pair = plans.map(({ tag, attributes }, index) =>
    elementMarkup({ tag, attributes: [...attributes, ['style', PAIR_STYLES.elements[index]]] }),
  );
  return `<div style="${PAIR_STYLES.holder}">\n${pair.join('\n')}\n</div>`;
}

export function scriptSnippet(design: Design, site: URL): string {
  const scripts = elementsOf(design).map(
    ({ tag }) => `<script src="${escapeMarkup(new URL(`${tag}.js`, site).href)}" defer></script>\n`,
  );
  return scripts.join('') + designMarkup(design);
}

export function embedLink(design: Design, site: URL): string {
  const { game, tool, attributes } = withSize(design);
  const what = [tool && `tool=${tool.tag}`, !tool?.only && `game=${game.tag}`].filter(Boolean);
  const query = new URLSearchParams(attributes.map(([name, value]) => [name, value])).toString();
  const joint = query.length > LONGEST_QUERY ? '#' : '&';
  return `${new URL('embed.html', site)}?${what.join('&')}${query ? joint + query : ''}`;
}

export function iframeSnippet(design: Design, site: URL): string {
  const source = escapeMarkup(embedLink(design, site)).replaceAll('&#38;', '&amp;');
  return `<iframe src="${source}" title="${titleOf(design)}" width="100%" height="${design.tool?.frameHeightFor(design.game) ?? FRAME_HEIGHT}" style="border: 0" allow="fullscreen; clipboard-write"></iframe>`;
}
