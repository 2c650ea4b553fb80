// Writes custom-elements.json and docs/api.md from the JSDoc. With `--check`, it only compares.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

const ELEMENTS = [
  'maze-game',
  'forest-fire',
  'waldo-game',
  'maze-editor',
  'fire-lab',
  'output-check',
];

const paths = readdirSync('components', { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => `components/${path.replaceAll('\\', '/')}`)
  .sort();
const modules = paths.map((path) =>
  ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.ES2022, true),
);
const classes = create({ modules, plugins: litPlugin() }).modules.flatMap(
  ({ declarations }) => declarations,
);

/** Inherited items included, and without notes on where in the source each comes from. */
function gather(element, key) {
  const parent = classes.find(({ name }) => name === element.superclass?.name);
  const own = (element[key] ?? []).filter(
    (item) => !item.inheritedFrom && item.name && item.description,
  );
  const inherited = parent
    ? gather(parent, key).filter((item) => !own.some(({ name }) => name === item.name))
    : [];
  return [...own, ...inherited];
}

function declarationOf(tagName) {
  const element = classes.find((candidate) => candidate.tagName === tagName);
  const fields = gather(element, 'attributes').map(({ fieldName }) => fieldName);
  const dashed = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const members = gather(element, 'members')
    .filter(({ privacy = 'public', static: isStatic }) => privacy === 'public' && !isStatic)
    .map((member) =>
      fields.includes(member.name) ? { ...member, attribute: dashed(member.name) } : member,
    );
  return {
    kind: 'class',
    name: element.name,
    description: element.description,
    customElement: true,
    tagName,
    attributes: members
      .filter(({ attribute }) => attribute)
      .map((member) => ({
        name: member.attribute,
        fieldName: member.name,
        description: member.description,
        type: member.type,
        default: member.default,
      })),
    members,
    events: gather(element, 'events'),
    cssParts: gather(element, 'cssParts'),
  };
}

const elements = ELEMENTS.map(declarationOf);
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
        /^['\d]/.test(item.default ?? '') ? code(item.default.replaceAll("'", '')) : '',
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
const games = elements.slice(0, 3);

function section(title, description, pick) {
  const tables = TABLES.map(([heads, rowsOf]) => [
    heads,
    pick((element) => rowsOf(element).map(line)),
  ])
    .filter(([, rows]) => rows.length)
    .map(([heads, rows]) => [line(heads), line(heads.map(() => '---')), ...rows].join('\n'));
  return [`## ${title}`, description, ...tables].join('\n\n');
}

const isShared = (rowsOf) => (row) => games.every((game) => rowsOf(game).includes(row));
const reference = [
  '<!-- Written by `npm run api` from the JSDoc in components/. Edit that, not this. -->',
  '# Element reference',
  'Each attribute has a camelCase property. [Programming](programming.md) has examples, the state objects and the models.',
  section('All three games', 'Events bubble and cross shadow roots.', (rowsOf) =>
    rowsOf(games[0]).filter(isShared(rowsOf)),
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
