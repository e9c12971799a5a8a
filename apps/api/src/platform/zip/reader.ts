/** Reads a zip that a stranger made. Whatever is wrong with it ends in a refusal that says what. */
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { Failure, messageOf, refusal } from '../failure';
import { kindOfFile } from '../file-kind';
import { checkEntry, pathOf } from './entries';

export interface ZippedFile {
  path: string;
  /** Unpacked, by the zip's own word. Reading holds it to that. */
  bytes: number;
  packedBytes: number;
  /** Fails at its end if the contents do not match their checksum. */
  read(): Readable;
}

async function openZip(file: string): Promise<ZipFile> {
  try {
    const options = { lazyEntries: true, autoClose: false, decodeStrings: false };
    return await promisify<string, Options, ZipFile>(yauzl.open)(file, options);
  } catch {
    const kind = await kindOfFile(file);
    if (kind?.ext === 'zip') throw refusal('This zip is cut short or damaged');
    throw refusal(kind ? `This is ${kind.name}, not a zip` : 'This is not a zip');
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
