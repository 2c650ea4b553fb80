// Finds the property names in a bundle that nothing outside it can know.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

const { domprops } = await import(new URL('tools/domprops.js', import.meta.resolve('terser')));

const matchesIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.at(-1));
const wordsIn = (text) => matchesIn(text, /[\w$]+/g);
const read = (file) => readFileSync(file, 'utf8');

/** What the site's own scripts ask of an element, beyond its documented members. */
const SHARED_WITH_SITE = ['refusedFile'];

/** The elements' members, their state and the stored records. */
const promisedNames = () => [
  ...matchesIn(read('custom-elements.json'), /"name": "(\w+)"/g),
  ...['docs/programming.md', 'docs/formats.md']
    .flatMap((file) => matchesIn(read(file), /`+([^`]+)`+/g))
    .flatMap(wordsIn),
];

export function eachNode(node, visit) {
  if (visit(node) !== false) ts.forEachChild(node, (child) => void eachNode(child, visit));
}

const isAssigned = (node, { parent } = node) =>
  ts.isBinaryExpression(parent) &&
  parent.left === node &&
  parent.operatorToken.kind >= ts.SyntaxKind.FirstAssignment &&
  parent.operatorToken.kind <= ts.SyntaxKind.LastAssignment;

/**
 * A name is internal unless it is the platform's, a library's or promised, or may be looked up by a
 * string. A table of texts, such as the messages, therefore keeps its keys.
 */
export function surveyNames(source, modules) {
  const libraries = Object.entries(modules).filter(([id]) => id.includes('node_modules'));
  const reached = new Set([
    ...SHARED_WITH_SITE,
    ...promisedNames(),
    ...libraries.flatMap(([, { code }]) => wordsIn(code ?? '')),
  ]);
  const known = new Set([...domprops, ...reached]);
  const ours = Object.keys(modules).filter((id) => id.endsWith('.ts'));
  const optional = new Set(ours.flatMap((file) => matchesIn(read(file), /(\w+)\?[:(]/g)));
  const [reads, writes] = [new Set(), new Set()];
  eachNode(source, (node) => {
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node))
      for (const name of [node.text, ...matchesIn(node.text, /\{(\w+)\}/g)]) known.add(name);
    else if (ts.isPropertyAccessExpression(node) && ts.isIdentifier(node.name))
      (isAssigned(node) ? writes : reads).add(node.name.text);
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
      reads.add((node.propertyName ?? node.name).text);
    else if (ts.isObjectLiteralElement(node) || ts.isClassElement(node))
      writes.add(node.name?.text);
    if (ts.isPropertyAssignment(node) && ts.isStringLiteralLike(node.initializer))
      known.add(node.name.text);
  });
  const isInternal = (name) => /^\w+$/.test(name ?? '') && !known.has(name);
  return {
    shortened: [...reads].filter(isInternal),
    isNeverRead: ({ name, parent }) =>
      ts.isPrivateIdentifier(name)
        ? !RegExp(`\\.${name.text}\\b`).test(parent.getText())
        : ts.isIdentifier(name) && !reached.has(name.text) && !reads.has(name.text),
    isNeverWritten: (name) => isInternal(name) && optional.has(name) && !writes.has(name),
  };
}
