// Checks the source against MDN's compatibility data for the oldest browsers that must run it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import ts from 'typescript';
import { FLOOR } from './floor.mjs';
import { scriptFeatures } from './script-features.mjs';
import { styleFeatures } from './style-features.mjs';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** What may be used all the same, and what a browser without it does. */
const OPTIONAL = {
  'api.Element.ariaColIndexText': 'lets a screen reader count from 1',
  'api.Element.ariaRowIndexText': 'lets a screen reader count from 1',
  'css.properties.-webkit-tap-highlight-color': 'has no highlight to hide',
  'css.properties.align-content.safe': 'spreads the rows of a full screen',
  'css.properties.cursor': 'has no pointer',
  'css.properties.font-family.ui-monospace': 'takes the next font in the list',
  'css.properties.forced-color-adjust':
    'shows the pictures in their own colours, or the forced ones',
  'css.properties.resize': 'keeps a text box at its height',
  'css.properties.scrollbar-width': 'shows its usual scroll bars',
  'css.properties.user-select': 'takes the prefixed property beside it',
};

const supportOf = (path) =>
  path.split('.').reduce((part, key) => part?.[key], data)?.__compat?.support;

function isSupported(statements, version) {
  const number = (text) => parseFloat(String(text).replace('≤', ''));
  return [statements]
    .flat()
    .some(
      ({
        version_added: added,
        version_removed: removed,
        flags,
        prefix,
        alternative_name: otherName,
      }) =>
        !flags &&
        !prefix &&
        !otherName &&
        number(added) <= version &&
        !(number(removed) <= version),
    );
}

function faultsIn(file, uses) {
  const features = new Set(uses.flatMap((paths) => paths.find(supportOf) ?? []));
  return [...features].flatMap((feature) => {
    const lacking = Object.entries(FLOOR).filter(
      ([browser, version]) => !isSupported(supportOf(feature)[browser], version),
    );
    const isOptional = Object.keys(OPTIONAL).some((path) => `${feature}.`.startsWith(`${path}.`));
    if (!lacking.length || isOptional) return [];
    return `${file}: ${feature} is not in ${lacking.map((pair) => pair.join(' ')).join(', ')}`;
  });
}

/** A line for each feature that one of the browsers lacks. Files are TypeScript or CSS. */
export function floorFaults(files) {
  const sheets = files.filter((file) => file.endsWith('.css'));
  const modules = files.filter((file) => file.endsWith('.ts'));
  const program = ts.createProgram(modules, {
    target: ts.ScriptTarget.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  });
  return [
    ...sheets.flatMap((file) =>
      faultsIn(
        file,
        styleFeatures(readFileSync(file, 'utf8')).map((path) => [path]),
      ),
    ),
    ...modules.flatMap((file) =>
      faultsIn(file, scriptFeatures(program.getSourceFile(file), program)),
    ),
  ];
}
