// Reads what each element documents: its JSDoc through the type checker, and its attributes and
// defaults from the element itself.
import ts from 'typescript';
import { load } from './inline.mjs';
import { ELEMENTS } from './site.mjs';

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();

/** The text of a `@csspart` or `@fires` tag, such as `{Event} change - The user changed it.` */
const TAG_TEXT = /^(?:\{(?<type>.+)\} )?(?<name>[\w-]+) - (?<description>[^]+)$/;

const descriptionOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker));
const isOurs = (node) => !node.getSourceFile().fileName.includes('node_modules');
const spelled = (type) => ({
  text: checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation),
});

/** A class and those that it extends. */
function lineage(symbol) {
  const bases = checker.getBaseTypes(checker.getDeclaredTypeOfSymbol(symbol));
  const parent = bases.find((base) => base.symbol.flags & ts.SymbolFlags.Class)?.symbol;
  return parent && isOurs(parent.valueDeclaration) ? [symbol, ...lineage(parent)] : [symbol];
}

function tagsNamed(tagName, symbol) {
  return lineage(symbol)
    .flatMap(({ valueDeclaration }) => ts.getJSDocTags(valueDeclaration))
    .filter((tag) => tag.tagName.text === tagName)
    .map(({ comment }) => {
      const { name, type, description } = TAG_TEXT.exec(comment).groups;
      return { name, type: type && { text: type }, description };
    });
}

function isDocumented({ declarations: [node] = [] }) {
  if (!node || !isOurs(node) || !ts.getJSDocCommentsAndTags(node).length) return false;
  const isInternal = ts.getJSDocTags(node).some((tag) => tag.tagName.text === 'internal');
  const isHidden =
    ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier;
  return !isInternal && !isHidden && !ts.isPrivateIdentifier(node.name);
}

function memberOf(symbol, element) {
  const { name, flags } = symbol;
  const type = checker.getTypeOfSymbol(symbol);
  const description = descriptionOf(symbol);
  if (flags & ts.SymbolFlags.Method) {
    const [signature] = type.getCallSignatures();
    const parameters = signature.parameters.map((parameter) => ({
      name: parameter.name,
      optional: checker.isOptionalParameter(parameter.valueDeclaration) || undefined,
      type: spelled(checker.getTypeOfSymbol(parameter)),
    }));
    return {
      kind: 'method',
      name,
      description,
      parameters,
      return: { type: spelled(signature.getReturnType()) },
    };
  }
  const field = { kind: 'field', name, description, type: spelled(type) };
  const { observedAttributes, elementProperties } = element.constructor;
  const given = elementProperties.get(name)?.attribute;
  const attribute = typeof given === 'string' ? given : name;
  if (observedAttributes.includes(attribute))
    return { ...field, attribute, default: JSON.stringify(element[name]) };
  const isReadonly = flags & ts.SymbolFlags.GetAccessor && !(flags & ts.SymbolFlags.SetAccessor);
  return { ...field, readonly: !!isReadonly || undefined };
}

async function declarationOf([tagName, entry]) {
  const [exported] = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(entry)),
  );
  const symbol = checker.getAliasedSymbol(exported);
  const module = await load(entry);
  const element = new module[symbol.name]();
  const members = checker
    .getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol))
    .filter(isDocumented)
    .map((member) => memberOf(member, element));
  return {
    kind: 'class',
    name: symbol.name,
    description: descriptionOf(symbol),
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
    events: tagsNamed('fires', symbol),
    cssParts: tagsNamed('csspart', symbol),
  };
}

/** Each element's declaration, as a Custom Elements Manifest has it. */
export const elements = [];
// One at a time, since the checker orders a union's types as it first meets them.
for (const entry of Object.entries(ELEMENTS)) elements.push(await declarationOf(entry));
