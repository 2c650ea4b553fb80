/** The address, unless it is none. Safari 16 has no `URL.canParse`. */
export function parseAddress(address: string, base?: string): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}
