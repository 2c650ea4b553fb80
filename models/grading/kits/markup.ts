/** Text that is HTML already. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | undefined | readonly Part[];

function textOf(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === 'object') return part.map(textOf).join('');
  return String(part ?? '').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** HTML in which every value stays text, unless it is `Markup` itself. */
export function markup(fixed: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(fixed.map((text, index) => text + textOf(parts[index])).join(''));
}

/** JSON that cannot end the script element that holds it. */
export const scriptJson = (value: unknown): string =>
  JSON.stringify(value).replaceAll('<', '\\u003c');

/** A script element. Only our own code goes into one. */
export const script = (code: string): Markup =>
  new Markup(`<script>${code.replaceAll('</script', '<\\/script')}</script>`);

const PAGE_STYLE = `:root{color-scheme:light dark}
body{max-width:60rem;margin:0 auto;padding:1rem clamp(.5rem,3vw,2rem) 3rem;font:1rem/1.5 system-ui,sans-serif;overflow-wrap:break-word}
h1{font-size:1.6rem;line-height:1.2}`;

/** A page that needs no other file. */
export function page(title: string, body: Markup, style = ''): string {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(PAGE_STYLE + style)}</style>
<body>
${body}
`.text;
}
