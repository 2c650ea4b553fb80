// Reads a zip's own list of its files. With that, any one of them is found at once, whereas a
// library's `unzip` goes through the whole list for each call.
import { inflateSync } from 'fflate';
import { crc32 } from '../../core/save-code.js';

export interface ZipEntry {
  readonly name: string;
  /** When unpacked. */
  readonly size: number;
  /** Throws if it is damaged or locked. It never unpacks past `size`. */
  unpack(): Uint8Array;
}

const END = 0x06054b50;
const END_64_LOCATOR = 0x07064b50;
const LISTED = 0x02014b50;
const LONGEST_COMMENT = 0xffff;
/** A size or offset that is too large for its field has this there, and its value among the extras. */
const ELSEWHERE = 0xffffffff;
const EXTRA_64 = 1;
const IS_LOCKED = 1;
const STORED = 0;

/** The letters from 128 up of the code page in which Windows writes names. */
const CODE_PAGE_437 = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ';

/** Finder writes UTF-8 without the flag that says so, so the bytes decide. */
function nameIn(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\ufffd')) return text.normalize();
  return Array.from(bytes, (byte) => CODE_PAGE_437[byte - 128] ?? String.fromCharCode(byte)).join(
    '',
  );
}

/** Throws if the bytes are no zip. The numbers are offsets into the records of PKWARE's APPNOTE.TXT. */
export function listZip(zip: Uint8Array): ZipEntry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at: number): number => view.getUint16(at, true);
  const int = (at: number): number => view.getUint32(at, true);
  const long = (at: number): number => Number(view.getBigUint64(at, true));

  function wideValues(values: number[], extras: number, end: number): number[] {
    let at = extras;
    while (at < end && short(at) !== EXTRA_64) at += 4 + short(at + 2);
    const before = (index: number): number =>
      values.slice(0, index).filter((value) => value === ELSEWHERE).length;
    return values.map((value, index) =>
      value === ELSEWHERE ? long(at + 4 + 8 * before(index)) : value,
    );
  }

  function entryAt(at: number): ZipEntry {
    const extras = at + 46 + short(at + 28);
    const [size, packedSize, header] = wideValues(
      [int(at + 24), int(at + 20), int(at + 42)],
      extras,
      extras + short(at + 30),
    );
    return {
      name: nameIn(zip.subarray(at + 46, extras)),
      size: Math.max(size, short(at + 10) === STORED ? packedSize : 0),
      unpack() {
        if (short(at + 8) & IS_LOCKED) throw new Error('locked');
        const start = header + 30 + short(header + 26) + short(header + 28);
        const packed = zip.subarray(start, start + packedSize);
        const bytes =
          short(at + 10) === STORED ? packed : inflateSync(packed, { out: new Uint8Array(size) });
        if (crc32(bytes) !== int(at + 16)) throw new Error('damaged');
        return bytes;
      },
    };
  }

  let end = zip.length - 22;
  while (int(end) !== END) if (--end < zip.length - 22 - LONGEST_COMMENT) throw new Error('no zip');
  const end64 = end >= 20 && int(end - 20) === END_64_LOCATOR ? long(end - 12) : undefined;
  const count = end64 === undefined ? short(end + 10) : long(end64 + 32);
  const entries: ZipEntry[] = [];
  let at = end64 === undefined ? int(end + 16) : long(end64 + 48);
  // Some programs let the count wrap round past 65,535, so the list itself says where it ends.
  for (; int(at) === LISTED; at += 46 + short(at + 28) + short(at + 30) + short(at + 32))
    entries.push(entryAt(at));
  if (entries.length < count) throw new Error('cut off');
  return entries;
}
