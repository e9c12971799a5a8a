import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readCatalogue } from '@playloft/engine/translation';

const FOLDERS = [
  import.meta.dirname,
  join(import.meta.dirname, '../../../../packages/contracts/src/messages'),
];

function readAll(file: string): [key: string, text: string][] {
  const paths = FOLDERS.map((folder) => join(folder, file));
  return paths.filter(existsSync).flatMap((path) => [...readCatalogue(readFileSync(path, 'utf8'))]);
}

/** The server's and the contracts' translations, by language. A bundler replaces this module with its value. */
export const siteCatalogues: Record<string, [key: string, text: string][]> = Object.fromEntries(
  readdirSync(import.meta.dirname)
    .filter((file) => file.endsWith('.po'))
    .map((file) => [basename(file, '.po'), readAll(file)]),
);
