import { FRAME_HEIGHT } from '../embed/games.js';

/** A game as the instructor has set it up. */
export interface Design {
  readonly tag: string;
  readonly title: string;
  readonly attributes: readonly (readonly [name: string, value: string])[];
}

/** Servers begin to refuse addresses at about twice this length. */
const LONGEST_QUERY = 4000;

/** Line ends are escaped too, since Markdown and page editors break an attribute at them. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"'\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function elementMarkup({ tag, attributes }: Pick<Design, 'tag' | 'attributes'>): string {
  const spelled = attributes.map(([name, value]) =>
    value ? ` ${name}="${escapeMarkup(value)}"` : ` ${name}`,
  );
  return `<${tag}${spelled.join('')}></${tag}>`;
}

export function scriptSnippet(design: Design, site: URL): string {
  const script = escapeMarkup(new URL(`${design.tag}.js`, site).href);
  return `<script src="${script}" defer></script>\n${elementMarkup(design)}`;
}

export function embedLink({ tag, attributes }: Design, site: URL): string {
  const query = new URLSearchParams(attributes.map(([name, value]) => [name, value])).toString();
  const joint = query.length > LONGEST_QUERY ? '#' : '&';
  return `${new URL('embed.html', site)}?game=${tag}${query ? joint + query : ''}`;
}

export function iframeSnippet(design: Design, site: URL): string {
  const source = escapeMarkup(embedLink(design, site)).replaceAll('&#38;', '&amp;');
  const { title } = design;
  return `<iframe src="${source}" title="${title}" width="100%" height="${FRAME_HEIGHT}" style="border: 0" allow="fullscreen; clipboard-write"></iframe>`;
}
