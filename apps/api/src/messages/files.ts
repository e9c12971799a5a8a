import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const FOLDERS = [
  import.meta.dirname,
  join(import.meta.dirname, '../../../../packages/contracts/src/messages'),
];

function readAll(file: string): string[] {
  const paths = FOLDERS.map((folder) => join(folder, file));
  return paths.filter(existsSync).map((path) => readFileSync(path, 'utf8'));
}

/** The server's and the contracts' PO files, by language. A bundler replaces this module with its value. */
export const siteCatalogues: Record<string, string[]> = Object.fromEntries(
  readdirSync(import.meta.dirname)
    .filter((file) => file.endsWith('.po'))
    .map((file) => [basename(file, '.po'), readAll(file)]),
);
