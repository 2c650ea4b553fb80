// The features that styles use, as paths into MDN's compatibility data.
import { parse, walk } from 'css-tree';

/** The paths that a node may stand for. Those that the data does not have are dropped later. */
function pathsOf(node, property) {
  switch (node.type) {
    case 'Declaration':
      return [`css.properties.${node.property}`];
    case 'Identifier':
      return [`css.properties.${property}.${node.name}`];
    case 'Function':
      return ['', '.color', '.image', '.basic-shape', '.transform-function'].map(
        (kind) => `css.types${kind}.${node.name}`,
      );
    case 'Dimension':
      return [`css.types.length.${node.unit}`];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`css.selectors.${node.name}`];
    case 'NestingSelector':
      return ['css.selectors.nesting'];
    case 'Atrule':
      return [`css.at-rules.${node.name}`];
    case 'Feature':
      return [`css.at-rules.media.${node.name}`];
    default:
      return [];
  }
}

/** What stands under `@supports` is not needed. */
export function styleFeatures(rules) {
  const paths = [];
  walk(parse(rules, { parseCustomProperty: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    paths.push(...pathsOf(node, this.declaration?.property));
  });
  return paths;
}
