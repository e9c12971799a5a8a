/** Opens what an operator sends as a game: a zip, or one HTML page. Anything else is refused by name. */
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { refusal } from '../../../platform/failure';
import { kindOfFile } from '../../../platform/file-kind';
import { headOf, type ZippedFile } from '../../../platform/zip/reader';
import { withUploadedZip } from '../../../platform/zip/upload';

const HEAD_BYTES = 64 * 1024;
const PAGE =
  /^\s*<(?!svg\b)[^]*?(?<=<)(!doctype html|(html|head|body|title|meta|script|canvas|div|button|p|h1)[\s>])/i;
/** Formats that are zips inside, whose contents say more of them than their kind does. */
const ZIPS = ['zip', 'jar', 'xpi'];

async function asPage(file: string): Promise<ZippedFile> {
  const { size } = await stat(file);
  return { path: 'index.html', bytes: size, packedBytes: size, read: () => createReadStream(file) };
}

function nameOfText(text: string): string {
  if (text === '') return 'an empty file';
  if (/^\ufffd\ufffd.\0|^\ufffd\ufffd\0/s.test(text))
    return 'text in UTF-16 (save a page as UTF-8)';
  if (text.includes('\0')) return 'a file of no known kind';
  if (/^\s*[[{]/.test(text)) return 'JSON (a list of games goes under Feeds)';
  return /^\s*</.test(text) ? 'an XML document' : 'plain text';
}

export async function isPage(file: string): Promise<boolean> {
  return PAGE.test(await headOf(await asPage(file), HEAD_BYTES));
}

export async function withGameFiles<Result>(
  file: string,
  work: (files: ZippedFile[]) => Promise<Result>,
): Promise<Result> {
  const page = await asPage(file);
  if (await isPage(file)) return work([page]);
  const [kind, head] = await Promise.all([kindOfFile(file), headOf(page, HEAD_BYTES)]);
  if (kind ? ZIPS.includes(kind.ext) : head.startsWith('PK')) return withUploadedZip(file, work);
  const name = kind?.name ?? nameOfText(head);
  throw refusal(`This is ${name}, not a game. Send its web export as a zip, or as one HTML page.`);
}
