/** Where an upload's files are stored. */
import { createHash } from 'node:crypto';

export function folderOfGame(gameId: number | string): string {
  return `games/${gameId}/`;
}

export function folderOfUpload(gameId: number | string, uploadId: string): string {
  return `${folderOfGame(gameId)}${uploadId}/`;
}

/** Games made on Windows or a Mac ask for their files in any case and any Unicode form. */
export function foldedPath(path: string): string {
  return path.normalize('NFC').toLowerCase();
}

/** A file is stored under a hash, so that no name in a zip or a request ever reaches the disk. */
export function keyOfFile(folder: string, path: string): string {
  return folder + createHash('sha256').update(foldedPath(path)).digest('hex');
}
