import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Every folder with a `meta.ts` is a game. A bundler replaces this module with its value. */
export const slugs: readonly string[] = readdirSync(import.meta.dirname)
  .filter((folder) => existsSync(join(import.meta.dirname, folder, 'meta.ts')))
  .sort();
