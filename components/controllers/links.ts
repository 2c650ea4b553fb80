import { parseAddress } from '../controls/addresses.js';

/** Servers begin to refuse addresses at about twice this length. */
const LONGEST_LINK = 4000;

/** The elements of a tag that have no id, in page order, those in shadow roots included. */
function unnamed(root: ParentNode, tag: string): Element[] {
  return [...root.querySelectorAll('*')].flatMap((element) => {
    if (element.localName === tag) return element.id ? [] : element;
    return element.shadowRoot ? unnamed(element.shadowRoot, tag) : [];
  });
}

function parameterOf(widget: Element): string {
  if (widget.id) return `gridplay-${widget.id}`;
  const place = unnamed(document, widget.localName).indexOf(widget);
  return `gridplay-${widget.localName}${place ? `-${place + 1}` : ''}`;
}

/** The code that the page's address holds for a widget. */
export function linkedCode(widget: Element): string | null {
  const { search } = location;
  return search.includes('gridplay-') ? new URLSearchParams(search).get(parameterOf(widget)) : null;
}

/**
 * An address that reopens the code: this page's, with its own query and hash left exactly as they
 * are, or that of another page whose first such widget has no id. It is `undefined` if too long.
 */
export function linkTo(
  widget: Element,
  code: string,
  otherPage?: string | null,
): string | undefined {
  const elsewhere = otherPage && parseAddress(otherPage, document.baseURI);
  const url = elsewhere || new URL(location.href);
  const name = elsewhere ? `gridplay-${widget.localName}` : parameterOf(widget);
  const others = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !new URLSearchParams(pair).has(name));
  url.search = [...others, `${encodeURIComponent(name)}=${code}`].join('&');
  // A page without an address of its own, such as a preview, can only hand out the code.
  const link = ['http:', 'https:', 'file:'].includes(url.protocol) ? url.href : code;
  return link.length > LONGEST_LINK ? undefined : link;
}
