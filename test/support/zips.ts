import { strToU8, zipSync } from 'fflate';

export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
  );

/** A zip of one entry, whose list says that it unpacks to that many bytes. */
export function claimingSize(zip, bytes) {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(bytes, copy.lastIndexOf('PK\x01\x02') + 24);
  return new Uint8Array(copy);
}
