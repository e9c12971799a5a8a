/** Uploads, pictures and archives. They lie in a folder, or in S3 when processes must share them. */
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { Config } from '../config';
import { folderFiles } from './folder';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** A key is a path of our own making. What is stored under one never changes. */
export interface Files {
  /** A reader sees all of the file or none of it. */
  write(key: string, body: Readable): Promise<void>;
  /** Undefined if there is no such file. */
  size(key: string): Promise<number | undefined>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** All of them, or those in a folder, whose name ends in a slash. */
  keys(folder?: string): AsyncIterable<string>;
  /** Removes a file, or with a key that ends in a slash, a whole folder. */
  remove(key: string): Promise<void>;
  close(): void;
}

export function isFileKey(key: string): boolean {
  return /^[\w-]+(\/[\w-]+)*(\.\w+)?$/.test(key);
}

export async function openFiles(config: Config): Promise<Files> {
  if (!config.S3_BUCKET) return folderFiles(join(config.DATA_DIR, 'files'));
  const { bucketFiles } = await import('./bucket');
  return bucketFiles(config, config.S3_BUCKET);
}
