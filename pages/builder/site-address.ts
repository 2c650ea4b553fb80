import { parseAddress } from '../../components/controls/addresses.js';

/** `localhost`, `laptop.local`, `127.0.0.1`, `192.168.0.7` and their like. */
const PRIVATE_HOST =
  /^(localhost|.+\.(localhost|local)|\[::1?\]|(0|10|127)(\.\d+){3}|(192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/;

/** Whether only this computer, or its own network, can reach the address. */
export function isPrivate({ protocol, hostname }: URL): boolean {
  return protocol === 'file:' || PRIVATE_HOST.test(hostname);
}

/** An address typed without its scheme, such as `you.github.io/gridplay`. */
const BARE_HOST = /^[\w-]+(\.[\w-]+)+(\/|$)/;

/** `http://` or `https://`. */
const WEB_SCHEME = /^https?:\/\//i;

/** A path's last page, such as `/builder.html`, or else its end. */
const PAGE_OR_END = /\/[^/]*\.html?$|\/?$/;

/** The site's folder, from the address of it or of any of its pages. Only web addresses pass. */
export function readSiteAddress(typed: string): URL | undefined {
  const text = typed.trim();
  const address = BARE_HOST.test(text) ? `https://${text}` : text;
  const url = WEB_SCHEME.test(address) ? parseAddress(address) : undefined;
  return url && new URL(url.origin + url.pathname.replace(PAGE_OR_END, '/'));
}
