// Rollup keeps a class whole. This takes out of a game's script what only other scripts use.
import ts from 'typescript';
import { eachNode, surveyNames } from './names.mjs';

/** Replaces each node for which `replacement` gives a text. */
function rewrite(source, replacement) {
  let [code, end] = ['', 0];
  eachNode(source, (node) => {
    const text = replacement(node);
    if (text === undefined) return true;
    code += source.text.slice(end, node.getStart()) + text;
    end = node.end;
    return false;
  });
  return parse(code + source.text.slice(end));
}

const parse = (code) => ts.createSourceFile('bundle.js', code, ts.ScriptTarget.Latest, true);

/** The builder's words for an option. A game may show the label too, as in `OPTIONS.rows.label`. */
function isForBuilder(node) {
  const call = node.parent.parent;
  if (!ts.isCallExpression(call) || !call.expression.getText().endsWith('Option')) return false;
  const isLabelShown = node.getSourceFile().text.includes(`${call.parent.name?.text}.label`);
  return ['hint', 'builder', ...(isLabelShown ? [] : ['label'])].includes(node.name.text);
}

/** Whether an expression gives nothing, because it rests on an optional property that nobody sets. */
function isUnset(node, names) {
  if (ts.isPropertyAccessExpression(node)) return names.isNeverWritten(node.name.text);
  if (ts.isCallExpression(node)) return isUnset(node.expression, names);
  const isAnd = node.operatorToken?.kind === ts.SyntaxKind.AmpersandAmpersandToken;
  return isAnd && isUnset(node.left, names);
}

function withoutUnused(node, names) {
  if (isUnset(node, names)) return 'undefined';
  if (ts.isIfStatement(node) && isUnset(node.expression, names))
    return node.elseStatement?.getText() ?? ';';
  if (ts.isPropertyAssignment(node) && isForBuilder(node)) return '...{}';
  const isMember = ts.isMethodDeclaration(node) || ts.isGetAccessor(node);
  return isMember && ts.isClassLike(node.parent) && names.isNeverRead(node) ? '' : undefined;
}

/** The bundle is one function. */
const isOutermost = ({ parent }) =>
  ts.isFunctionExpression(parent.parent) &&
  !ts.findAncestor(parent.parent.parent, ts.isFunctionLike);

/** Arrows are shorter. A module's functions are not called before they are defined. */
function asArrow(node) {
  const isPlain = !node.asteriskToken && !/\b(this|arguments)\b/.test(node.getText());
  if (!isPlain || !isOutermost(node)) return undefined;
  const parameters = node.parameters.map((parameter) => parameter.getText());
  return `let ${node.name.text} = ${node.modifiers ? 'async' : ''} (${parameters}) => ${node.body.getText()};`;
}

/** Like things gzip best side by side. A constant that uses no other can always come earlier. */
function withConstantsFirst(source) {
  const isSentence = ({ initializer }) => initializer && ts.isStringLiteral(initializer);
  const [patterns, sentences] = [[], []];
  const rest = rewrite(source, (node) => {
    if (!ts.isVariableStatement(node) || !isOutermost(node)) return undefined;
    const [{ initializer: value }, second] = node.declarationList.declarations;
    if (!value || second) return undefined;
    if (ts.isRegularExpressionLiteral(value)) patterns.push(node.getText());
    else if (value.properties?.length && value.properties.every(isSentence))
      sentences.push(node.getText());
    else return undefined;
    return '';
  });
  const first = [...sentences, ...patterns].join('\n');
  return parse(rest.text.replace("'use strict';", (directive) => directive + first));
}

/** Gives the smaller code, and the property names that may be shortened in it. */
export function prune(code, modules) {
  let source = parse(code);
  let names;
  // What one round takes out may have been the last user of something else.
  for (let before; source.text !== before;) {
    before = source.text;
    names = surveyNames(source, modules);
    source = rewrite(source, (node) => withoutUnused(node, names));
  }
  source = rewrite(withConstantsFirst(source), (node) =>
    ts.isFunctionDeclaration(node) ? asArrow(node) : undefined,
  );
  return { code: source.text.replace(/\.\.\.\{\},?/g, ''), shortened: names.shortened };
}
