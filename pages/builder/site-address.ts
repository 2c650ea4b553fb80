const PRIVATE_HOST =
  /^(localhost|.+\.(localhost|local)|\[::1?\]|(0|10|127)(\.\d+){3}|(192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/;

/** Whether only this computer, or its own network, can reach the address. */
export function isPrivate({ protocol, hostname }: URL): boolean {
  return protocol === 'file:' || PRIVATE_HOST.test(hostname);
}

/** The site's folder, from the address of it or of any of its pages. Only web addresses pass. */
export function readSiteAddress(typed: string): URL | undefined {
  const text = typed.trim();
  const address = /^[\w-]+(\.[\w-]+)+(\/|$)/.test(text) ? `https://${text}` : text;
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return undefined;
  const { origin, pathname } = new URL(address);
  return new URL(origin + pathname.replace(/\/[^/]*\.html?$|\/?$/, '/'));
}
