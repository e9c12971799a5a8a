/** What one entry of a zip is called, and whether it may be unpacked. */
import yauzl, { type Entry } from 'yauzl';
import { refusal } from '../failure';

const MAX_PATH_LENGTH = 400;
const UTF8_FLAG = 0x800;
const UTF8_SYSTEMS = [3, 19];
const [STORED, DEFLATED] = [0, 8];
const [TYPE_BITS, FOLDER, LINK] = [0o170000, 0o040000, 0o120000];

/** The path with forward slashes, and a folder's with one at its end. */
export function pathOf(entry: Entry): string {
  const { versionMadeBy, generalPurposeBitFlag, fileNameRaw, extraFields } = entry;
  // A zip names the system that made it. Unix and macOS write UTF-8, and do not always flag it.
  const flags = UTF8_SYSTEMS.includes(versionMadeBy >> 8) ? UTF8_FLAG : generalPurposeBitFlag;
  const name = yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
  const shown = JSON.stringify(name.slice(0, MAX_PATH_LENGTH));
  if (/^(\/.|[a-z]:)/i.test(name) || name.split('/').includes('..')) {
    throw refusal(`${shown} leads outside the zip’s folder`);
  }
  if (name.includes('\ufffd')) {
    throw refusal(
      `${shown} has a name that is not UTF-8. Rename it, or pack it with another tool.`,
    );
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
