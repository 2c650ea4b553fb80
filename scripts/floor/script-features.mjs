// The features that a module uses, as paths into MDN's compatibility data. The type checker tells
// which interface a member belongs to, so `list.at` is known to be `Array.at`.
import ts from 'typescript';
import { styleFeatures } from './style-features.mjs';

/** TypeScript's `ArrayConstructor`, `ReadonlySet` and `IteratorObject` are the data's `Array`, `Set` and `Iterator`. */
const TYPESCRIPT_AFFIX = /^Readonly|(?<=.)(Constructor|Object)$/g;

function ownerOf({ parent }) {
  const named = ts.isTypeLiteralNode(parent) || ts.isModuleBlock(parent) ? parent.parent : parent;
  return named.name?.text;
}

function pathsOf(node, program) {
  const checker = program.getTypeChecker();
  const isDestructured =
    ts.isBindingElement(node.parent) && ts.isObjectBindingPattern(node.parent.parent);
  const symbol = isDestructured
    ? checker.getTypeAtLocation(node.parent.parent).getProperty(node.text)
    : checker.getSymbolAtLocation(node);
  const declaration = symbol?.declarations?.find((each) =>
    program.isSourceFileDefaultLibrary(each.getSourceFile()),
  );
  if (!declaration) return [];
  const name = node.text;
  const owner = ownerOf(declaration)?.replace(TYPESCRIPT_AFFIX, '');
  if (!owner) return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  // The data has no mixins, such as `ARIAMixin`, and lists their members under those who use them.
  const owners = [
    owner,
    'Element',
    'HTMLElement',
    'Document',
    'Navigator',
    'CanvasRenderingContext2D',
  ];
  return [
    ...['', 'Intl.'].map((space) => `javascript.builtins.${space}${owner}.${name}`),
    ...(owner.endsWith('Array') ? [`javascript.builtins.TypedArray.${name}`] : []),
    ...owners.flatMap((each) => [`api.${each}.${name}`, `api.${each}.${name}_static`]),
  ];
}

/** One list of paths for each use. The first of them that the data has is the feature. */
export function scriptFeatures(source, program) {
  const uses = [];
  function visit(node) {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    if (ts.isIdentifier(node)) uses.push(pathsOf(node, program));
    const isStyles = ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'css';
    if (isStyles)
      uses.push(...styleFeatures(node.template.getText().slice(1, -1)).map((path) => [path]));
    ts.forEachChild(node, visit);
  }
  visit(source);
  return uses;
}
