// The manual's page of message keys, made from the elements' own tables.
import { load } from '../inline.mjs';

const escaped = (text) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export async function messageKeys(gameTags) {
  const { MESSAGE_TABLES: tables } = await load('scripts/site/message-tables.ts');
  const sharedBy = (tags) =>
    Object.entries(tables[tags[0]]).filter(([key, english]) =>
      tags.every((tag) => tables[tag][key] === english),
    );
  const without = (entries, others) =>
    entries.filter(([key]) => !others.some(([other]) => other === key));
  const [ofAll, ofGames] = [Object.keys(tables), gameTags].map(sharedBy);
  const sections = [
    ['Every element', ofAll],
    ['Every game', without(ofGames, ofAll)],
    ...Object.entries(tables).map(([tag, table]) => [
      `<code>&lt;${tag}&gt;</code>`,
      without(Object.entries(table), gameTags.includes(tag) ? ofGames : ofAll),
    ]),
  ];

  const differs = (key) =>
    new Set(Object.values(tables).flatMap((table) => table[key] ?? [])).size > 1;
  const row = ([key, english]) =>
    `<tr><td><code>${key}</code>${differs(key) ? ' †' : ''}</td><td>${escaped(english)}</td></tr>`;
  const section = ([title, entries]) => `<h2>${title}</h2>
<div class="scroller" tabindex="0"><table>
<thead><tr><th>Key</th><th>English</th></tr></thead>
<tbody>${entries.map(row).join('\n')}</tbody>
</table></div>`;
  return `<h1>Message keys</h1>
<p>The <a href="theming.html#words"><code>messages</code> attribute</a> replaces any of these. A key
that is marked † means something else in another element, so put the tag and a dot before it.</p>
${sections.map(section).join('\n')}`;
}
