import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { slugs } from '../src/slugs';

export const REPOSITORY = join(import.meta.dirname, '../../..');

export function gameFile(slug: string, ...path: string[]): string {
  return join(import.meta.dirname, '../src', slug, ...path);
}

const OTHER_OWNERS = ['packages/engine', 'packages/contracts', 'apps/web', 'apps/api'];

/** The engine, the site's three parts, the kits and the games. Each has its catalogues in `messages/`. */
export function messageFolders(): string[] {
  const folders = ['kits', ...slugs].map((owner) => gameFile(owner));
  return [...OTHER_OWNERS.map((owner) => join(REPOSITORY, owner, 'src')), ...folders].filter(
    (folder) => existsSync(join(folder, 'messages')),
  );
}

export function shotFile(name: string): string {
  const folder = join(REPOSITORY, '.shots/games');
  mkdirSync(folder, { recursive: true });
  return join(folder, name);
}

/** The games named on a command line, or all of them when it names none. */
export function chosenGames(named: readonly string[]): readonly string[] {
  const unknown = named.find((slug) => !slugs.includes(slug));
  if (unknown === undefined) return named.length > 0 ? named : slugs;
  console.error(`There is no game "${unknown}". The games are: ${slugs.join(', ')}`);
  return process.exit(1);
}
