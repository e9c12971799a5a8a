/** Names what a file is, so that a refusal can say what was sent in place of what was wanted. */
import { fileTypeFromBuffer, fileTypeFromFile, type FileTypeResult } from 'file-type';

export interface FileKind {
  ext: string;
  name: string;
}

const NAMES: Record<string, string> = {
  zip: 'a zip',
  rar: 'a RAR archive',
  '7z': 'a 7-Zip archive',
  tar: 'a tar archive',
  'tar.gz': 'a tar archive',
  gz: 'a gzip file',
  exe: 'a Windows program',
  elf: 'a Linux program',
  macho: 'a Mac program',
  dmg: 'a Mac disk image',
  apk: 'an Android app',
  swf: 'a Flash game',
  pdf: 'a PDF document',
  xml: 'an XML document',
  xlsx: 'an Excel workbook',
  ods: 'an OpenDocument spreadsheet',
  cfb: 'an Office document or an installer',
  wasm: 'a WebAssembly module',
};

const MEDIA: Record<string, string> = { image: 'a picture', audio: 'a sound', video: 'a video' };

function named(type: FileTypeResult | undefined): FileKind | undefined {
  if (!type) return undefined;
  const [family = ''] = type.mime.split('/');
  return { ext: type.ext, name: NAMES[type.ext] ?? `${MEDIA[family] ?? 'a file'} (.${type.ext})` };
}

/** Undefined for text, and for what cannot be told. */
export function kindOfFile(file: string): Promise<FileKind | undefined> {
  return fileTypeFromFile(file).then(named, () => undefined);
}

export function kindOfBytes(bytes: Uint8Array): Promise<FileKind | undefined> {
  return fileTypeFromBuffer(bytes).then(named, () => undefined);
}
