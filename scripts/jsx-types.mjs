// Declares an element to React's JSX. TypeScript passes over the declaration where React is absent.
import { readFileSync } from 'node:fs';

const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));

export function jsxTypes(tag) {
  const { attributes, events } = modules
    .map(({ declarations }) => declarations[0])
    .find(({ tagName }) => tagName === tag);
  const element = `HTMLElementTagNameMap['${tag}']`;
  const typeOf = ({ fieldName, type }) =>
    `${element}['${fieldName}']${type.text === 'boolean' ? " | '' | 'true' | 'false'" : ''}`;
  const eventOf = ({ type }) =>
    type.text === 'CustomEvent' ? `CustomEvent<NonNullable<${element}['state']>>` : type.text;
  const members = [
    ...attributes.map((attribute) => `'${attribute.name}'?: ${typeOf(attribute)};`),
    ...events.map((event) => `'on${event.name}'?: (event: ${eventOf(event)}) => void;`),
    `ref?: ((element: ${element} | null) => void) | { current: ${element} | null } | null;`,
    '[other: string]: unknown;',
  ];
  return `
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      '${tag}': {
        ${members.join('\n        ')}
      };
    }
  }
}
`;
}
