/** What one entry of a zip is called, and whether it may be unpacked. */
import { isUtf8 } from 'node:buffer';
import yauzl, { type Entry } from 'yauzl';
import { refusal } from '../failure';

const MAX_PATH_LENGTH = 400;
const UTF8_FLAG = 0x800;
const [STORED, DEFLATED] = [0, 8];
const [TYPE_BITS, FOLDER, LINK] = [0o170000, 0o040000, 0o120000];

/** The path with forward slashes, and a folder's with one at its end. */
export function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  // macOS writes UTF-8 without saying so, and Windows PowerShell writes backslashes.
  const flags = isUtf8(fileNameRaw) ? UTF8_FLAG : generalPurposeBitFlag;
  const name = yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
  const shown = JSON.stringify(name.slice(0, MAX_PATH_LENGTH));
  if (/^(\/.|[a-z]:)/i.test(name) || name.split('/').includes('..')) {
    throw refusal(`${shown} leads outside the zip’s folder`);
  }
  if (/\p{Cc}/u.test(name)) throw refusal(`${shown} has a control character in its name`);
  if (name.length > MAX_PATH_LENGTH) {
    throw refusal(`${shown} has a path of over ${MAX_PATH_LENGTH} characters`);
  }
  return name.replaceAll(/(?<=^|\/)\.?\//g, '');
}

export function checkEntry(entry: Entry, path: string): 'file' | 'folder' {
  const type = (entry.externalFileAttributes >>> 16) & TYPE_BITS;
  if (type === LINK) throw refusal(`"${path}" is a link. Pack the file itself instead.`);
  if (type === FOLDER || path === '' || path.endsWith('/')) return 'folder';
  if (entry.isEncrypted()) throw refusal(`"${path}" has a password. Pack it again without one.`);
  if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED) {
    throw refusal(
      `"${path}" is packed by method ${entry.compressionMethod}. Pack it again with Deflate.`,
    );
  }
  return 'file';
}
