/** Writes zips byte by byte, so that a test can make what odd or hostile tools would. */
import { crc32, deflateRawSync } from 'node:zlib';

export interface ZipEntry {
  /** Text is written as UTF-8 and flagged so. Bytes are written as they are, with no flag. */
  name: string | Buffer;
  body?: string | Buffer;
  /** Unix permissions and type. */
  mode?: number;
  isFromWindows?: boolean;
  flags?: number;
  method?: number;
  claimedBytes?: number;
}

const UTF8_FLAG = 0x800;
const DEFLATE = 8;
const [MADE_ON_UNIX, MADE_ON_WINDOWS] = [0x314, 0x014];

function fields(...values: [width: 2 | 4, value: number][]): Buffer {
  const bytes = Buffer.alloc(values.reduce((total, [width]) => total + width, 0));
  values.reduce((offset, [width, value]) => bytes.writeUIntLE(value, offset, width), 0);
  return bytes;
}

export function zipOfEntries(entries: ZipEntry[]): Buffer<ArrayBuffer> {
  const stored: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const entry of entries) {
    const { method = DEFLATE, mode = 0o100644 } = entry;
    const flags = entry.flags ?? (typeof entry.name === 'string' ? UTF8_FLAG : 0);
    const [name, body] = [Buffer.from(entry.name), Buffer.from(entry.body ?? '')];
    const packed = method === DEFLATE ? deflateRawSync(body) : body;
    const kind = fields([2, 20], [2, flags], [2, method], [4, 0], [4, crc32(body)]);
    const bytes = entry.claimedBytes ?? body.length;
    const sizes = fields([4, packed.length], [4, bytes], [2, name.length], [2, 0]);
    const place = fields([2, 0], [2, 0], [2, 0], [4, mode * 2 ** 16], [4, offset]);
    const local = Buffer.concat([fields([4, 0x04034b50]), kind, sizes, name, packed]);
    const system = entry.isFromWindows ? MADE_ON_WINDOWS : MADE_ON_UNIX;
    directory.push(fields([4, 0x02014b50], [2, system]), kind, sizes, place, name);
    stored.push(local);
    offset += local.length;
  }
  const listing = Buffer.concat(directory);
  const counts = fields([4, 0x06054b50], [4, 0], [2, entries.length], [2, entries.length]);
  return Buffer.concat([
    ...stored,
    listing,
    counts,
    fields([4, listing.length], [4, offset], [2, 0]),
  ]);
}

export function zipOf(files: Record<string, string | Buffer>): Buffer<ArrayBuffer> {
  return zipOfEntries(Object.entries(files).map(([name, body]) => ({ name, body })));
}
