/** Reads a zip that a stranger made. Whatever is wrong with it ends in a refusal that says what. */
import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { Failure, messageOf, refusal } from '../failure';
import { checkEntry, pathOf } from './entries';

export interface ZippedFile {
  path: string;
  /** Unpacked, by the zip's own word. Reading holds it to that. */
  bytes: number;
  packedBytes: number;
  /** Fails at its end if the contents do not match their checksum. */
  read(): Readable;
}

const OTHER_FORMATS: [signature: string, name: string][] = [
  ['Rar!', 'a RAR archive'],
  ['7z\xbc\xaf', 'a 7-Zip archive'],
  ['\x1f\x8b', 'a gzip file'],
  ['\xfd7zXZ', 'an xz file'],
];

async function openZip(file: string): Promise<ZipFile> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(8), 0, 8, 0).finally(() => handle.close());
  const start = buffer.toString('latin1');
  const other = OTHER_FORMATS.find(([signature]) => start.startsWith(signature));
  if (other) throw refusal(`This is ${other[1]}, not a zip. Pack it again as a zip.`);
  try {
    const options = { lazyEntries: true, autoClose: false, decodeStrings: false };
    return await promisify<string, Options, ZipFile>(yauzl.open)(file, options);
  } catch {
    throw refusal(
      start.startsWith('PK') ? 'This zip is cut short or damaged' : 'This is not a zip',
    );
  }
}

async function* contentsOf(zip: ZipFile, entry: Entry, path: string): AsyncGenerator<Buffer> {
  let checksum = 0;
  try {
    const stream = await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry);
    for await (const chunk of stream) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    throw refusal(`"${path}" is damaged, or larger than the zip says (${messageOf(error)})`);
  }
  if (checksum !== entry.crc32) throw refusal(`"${path}" is damaged: its checksum is wrong`);
}

/** `admit` sees each file as it is listed, so that it can stop an endless listing by throwing. */
function listFiles(zip: ZipFile, admit: (file: ZippedFile) => boolean): Promise<ZippedFile[]> {
  const files: ZippedFile[] = [];
  return new Promise((resolve, reject) => {
    const fail = (error: unknown): void =>
      reject(
        error instanceof Failure ? error : refusal(`This zip is damaged (${messageOf(error)})`),
      );
    zip.on('error', fail).on('end', () => resolve(files));
    zip.on('entry', (entry: Entry) => {
      try {
        const path = pathOf(entry);
        const file = {
          path,
          bytes: entry.uncompressedSize,
          packedBytes: entry.compressedSize,
          read: () => Readable.from(contentsOf(zip, entry, path), { objectMode: false }),
        };
        if (checkEntry(entry, path) === 'file' && admit(file)) files.push(file);
        zip.readEntry();
      } catch (error) {
        fail(error);
      }
    });
    zip.readEntry();
  });
}

export interface ZipRules {
  /** Folders and clutter included. */
  maxEntries: number;
  admit: (file: ZippedFile) => boolean;
}

export async function withZip<Result>(
  file: string,
  { maxEntries, admit }: ZipRules,
  work: (files: ZippedFile[]) => Promise<Result>,
): Promise<Result> {
  const zip = await openZip(file);
  try {
    if (zip.entryCount > maxEntries) {
      throw refusal(`This zip has ${zip.entryCount} entries, which is far too many files`);
    }
    return await work(await listFiles(zip, admit));
  } finally {
    zip.close();
  }
}

export async function readToEnd(file: ZippedFile): Promise<void> {
  for await (const _chunk of file.read());
}

/** The beginning of a file, as text. */
export async function headOf(file: ZippedFile, bytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of file.read()) {
    chunks.push(chunk);
    length += chunk.length;
    if (length >= bytes) break;
  }
  return Buffer.concat(chunks).subarray(0, bytes).toString();
}
