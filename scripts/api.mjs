// Writes custom-elements.json and docs/api.md from the JSDoc. With `--check`, it only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { elements } from './api-source.mjs';
import { GAME_ELEMENTS } from './site.mjs';

const manifest = {
  schemaVersion: '1.0.0',
  modules: elements.map((declaration) => {
    const { name, tagName } = declaration;
    const path = `dist/package/components/${tagName}/index.js`;
    const exported = { declaration: { name, module: path } };
    const exports = [
      { kind: 'js', name, ...exported },
      { kind: 'custom-element-definition', name: tagName, ...exported },
    ];
    return { kind: 'javascript-module', path, declarations: [declaration], exports };
  }),
};

const code = (text) => (text ? `\`${text}\`` : '');
const call = ({ kind, name, parameters = [] }) =>
  kind === 'method' ? `${name}(${parameters.map((parameter) => parameter.name).join(', ')})` : name;
const TABLES = [
  [
    ['Attribute', 'Default', 'Meaning'],
    (element) =>
      element.attributes.map((item) => [
        code(item.name),
        item.default && item.default !== 'false' ? code(String(JSON.parse(item.default))) : '',
        item.description,
      ]),
  ],
  [
    ['Member', 'Meaning'],
    (element) =>
      element.members
        .filter(({ attribute }) => !attribute)
        .map((item) => [code(call(item)), item.description]),
  ],
  [
    ['Event', 'Meaning'],
    (element) => element.events.map((item) => [code(item.name), item.description]),
  ],
  [
    ['CSS part', 'Meaning'],
    (element) => element.cssParts.map((item) => [code(item.name), item.description]),
  ],
];
const line = (cells) =>
  `| ${cells.map((cell) => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;
const games = elements.filter(({ tagName }) => tagName in GAME_ELEMENTS);

function section(title, description, pick) {
  const tables = TABLES.map(([heads, rowsOf]) => [
    heads,
    pick((element) => rowsOf(element).map(line)),
  ])
    .filter(([, rows]) => rows.length)
    .map(([heads, rows]) => [line(heads), line(heads.map(() => '---')), ...rows].join('\n'));
  return [`## ${title}`, description, ...tables].join('\n\n');
}

const nameIn = (row) => row.split('|')[1];
/** A game may word a member in its own way, and still have the one that the others share. */
const isShared = (rowsOf) => (row) =>
  games.filter((game) => rowsOf(game).includes(row)).length > 1 &&
  games.every((game) => rowsOf(game).some((other) => nameIn(other) === nameIn(row)));
const reference = [
  '<!-- Written by `npm run api` from the JSDoc of the elements and their options. Edit that, not this. -->',
  '# Element reference',
  'Each attribute has a camelCase property, such as `maxSteps` for `max-steps`. [Programming](programming.md) has examples, the state objects and the models.',
  section('All games', 'Events bubble and cross shadow roots.', (rowsOf) =>
    [...new Set(games.flatMap(rowsOf))].filter(isShared(rowsOf)),
  ),
  ...elements.map((element) =>
    section(`\`<${element.tagName}>\``, element.description, (rowsOf) =>
      rowsOf(element).filter((row) => !(games.includes(element) && isShared(rowsOf)(row))),
    ),
  ),
].join('\n\n');

for (const [file, text] of Object.entries({
  'custom-elements.json': JSON.stringify(manifest, null, 2),
  'docs/api.md': reference,
})) {
  if (!process.argv.includes('--check')) writeFileSync(file, `${text}\n`);
  else if (readFileSync(file, 'utf8') !== `${text}\n`) {
    console.error(`${file} is out of date. Run: npm run api`);
    process.exitCode = 1;
  }
}
