import { createWriteStream, existsSync } from 'node:fs';
import { open, readdir, rm, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { UNFINISHED, writeWhole } from '../disk';
import { hasCode } from '../failure';
import type { Files } from './files';

export function folderFiles(root: string): Files {
  return {
    async write(key, body) {
      // An error that comes before the pipeline is in place stays on the stream, which rethrows it.
      body.on('error', () => {});
      await writeWhole(join(root, key), (draft) =>
        pipeline(body, createWriteStream(draft, { mode: 0o600 })),
      );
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

    async *keys(folder = '') {
      const path = join(root, folder);
      if (!existsSync(path)) return;
      for (const entry of await readdir(path, { recursive: true, withFileTypes: true })) {
        if (!entry.isFile() || entry.name.endsWith(UNFINISHED)) continue;
        yield relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, '/');
      }
    },

    remove: (key) => rm(join(root, key), { recursive: true, force: true }),
    close() {},
  };
}
