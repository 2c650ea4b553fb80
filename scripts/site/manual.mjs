// The manual's pages, made from the README and docs/.
import { readdirSync, readFileSync } from 'node:fs';
import { Marked, Renderer } from 'marked';

const pageOf = (source) =>
  source.endsWith('README.md')
    ? 'index.html'
    : source.replace(/^docs\//, '').replace(/md$/, 'html');

/** As GitHub makes them, so that one link serves both places. */
const anchorOf = (text) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\d\s-]/gu, '')
    .replace(/\s/g, '-');

const markdown = new Marked({
  renderer: {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      const [path, anchor] = href.split('#');
      if (/^https:/.test(href) || !path) return `<a href="${href}">${words}</a>`;
      if (path === 'LICENSE') return `<a href="../NOTICES.txt">${words}</a>`;
      // The source is not on the site, so a link to it becomes its path.
      if (!path.endsWith('.md')) return `${words} (<code>${path.replace('../', '')}</code>)`;
      return `<a href="${pageOf(path)}${anchor ? `#${anchor}` : ''}">${words}</a>`;
    },
    image: ({ href, text }) => `<img src="${pageOf(href)}" alt="${text}">`,
    table(token) {
      return `<div class="scroller" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
    },
  },
});

const SOURCES = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

/** Each page by its path on the site, with a function that gives its title and content. */
export const MANUAL = Object.fromEntries(
  SOURCES.map((source) => [
    `manual/${pageOf(source)}`,
    () => {
      const text = readFileSync(source, 'utf8');
      const title = source === 'README.md' ? 'Manual' : /^# (.*)/m.exec(text)[1];
      return { title, content: `<article class="manual">${markdown.parse(text)}</article>` };
    },
  ]),
);

export const MANUAL_PICTURES = Object.fromEntries(
  readdirSync('docs')
    .filter((file) => file.endsWith('.png'))
    .map((file) => [`manual/${file}`, () => readFileSync(`docs/${file}`)]),
);
