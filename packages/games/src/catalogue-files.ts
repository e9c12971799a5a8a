import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { slugs } from './slugs';

function pathsOf(owner: string): string[] {
  const folder = join(import.meta.dirname, owner, 'messages');
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files.filter((file) => file.endsWith('.po')).map((file) => `./${owner}/messages/${file}`);
}

/** The kits' and each game's catalogues, by their paths from here. A bundler replaces this module with imports. */
export const catalogueFiles: Partial<Record<string, () => Promise<string>>> = Object.fromEntries(
  ['kits', ...slugs]
    .flatMap(pathsOf)
    .map((path) => [path, () => readFile(join(import.meta.dirname, path), 'utf8')]),
);
