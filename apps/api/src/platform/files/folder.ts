import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { hasCode } from '../failure';
import type { Files } from './files';

const UNFINISHED = '.part';

export function folderFiles(root: string): Files {
  return {
    async write(key, body) {
      const path = join(root, key);
      const draft = `${path}.${randomUUID()}${UNFINISHED}`;
      // An error that comes before the pipeline is in place stays on the stream, which rethrows it.
      body.on('error', () => {});
      await mkdir(dirname(path), { recursive: true });
      try {
        await pipeline(body, createWriteStream(draft));
        await rename(draft, path);
      } catch (error) {
        await rm(draft, { force: true });
        throw error;
      }
    },

    async size(key) {
      try {
        return (await stat(join(root, key))).size;
      } catch (error) {
        if (hasCode(error, 'ENOENT')) return undefined;
        throw error;
      }
    },

    read: async (key, range) => (await open(join(root, key))).createReadStream(range),

    async *keys() {
      await mkdir(root, { recursive: true });
      for (const entry of await readdir(root, { recursive: true, withFileTypes: true })) {
        if (!entry.isFile() || entry.name.endsWith(UNFINISHED)) continue;
        yield relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, '/');
      }
    },

    remove: (key) => rm(join(root, key), { recursive: true, force: true }),
    close() {},
  };
}
