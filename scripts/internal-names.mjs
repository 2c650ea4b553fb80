// Finds the property names in a bundle that nothing outside it can know, so that they can be shortened.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

const wordsIn = (text) => text.match(/[\w$]+/g) ?? [];

/** These name all that is promised: the elements' members, their state and the stored records. */
const PROMISES = ['custom-elements.json', 'docs/programming.md', 'docs/formats.md'];

/**
 * A name is internal if the code reads it by name, and it is in no library, no string and no
 * promise. A table whose keys are looked up, such as the messages, therefore keeps them.
 */
export function internalNames({ code, modules }) {
  const libraries = Object.entries(modules).filter(([id]) => id.includes('node_modules'));
  const known = new Set([
    ...PROMISES.flatMap((file) => wordsIn(readFileSync(file, 'utf8'))),
    ...libraries.flatMap(([, { code }]) => wordsIn(code ?? '')),
  ]);
  const read = new Set();
  function visit(node) {
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node))
      for (const word of wordsIn(node.text)) known.add(word);
    else if (ts.isPropertyAccessExpression(node) && ts.isIdentifier(node.name))
      read.add(node.name.text);
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
      read.add((node.propertyName ?? node.name).text);
    else if (ts.isPropertyAssignment(node) && ts.isStringLiteralLike(node.initializer))
      known.add(node.name.text);
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile('bundle.js', code, ts.ScriptTarget.Latest, true));
  return [...read].filter((name) => !known.has(name));
}
