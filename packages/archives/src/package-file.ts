/** The project's package.json, pinned to the versions that the game was tested with. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Meta } from '@playloft/engine/rules';
import { ENGINE, GAMES, REPOSITORY } from './folders';

const FONT = '@fontsource-variable/fredoka';
const TOOLS = ['tsx', 'typescript', 'vite'];

function installedVersion(name: string): string {
  const file = [GAMES, ENGINE, REPOSITORY]
    .map((folder) => join(folder, 'node_modules', name, 'package.json'))
    .find(existsSync);
  if (!file) throw new Error(`${name} is not installed`);
  return (JSON.parse(readFileSync(file, 'utf8')) as { version: string }).version;
}

function pinned(names: string[]): Record<string, string> {
  return Object.fromEntries(names.toSorted().map((name) => [name, installedVersion(name)]));
}

export function packageFile(meta: Meta, version: string, imported: Set<string>): string {
  const fields = {
    name: meta.slug,
    version,
    description: meta.description,
    private: true,
    license: 'SEE LICENSE IN LICENSE',
    type: 'module',
    scripts: {
      dev: 'vite',
      build: 'tsc && vite build',
      preview: 'vite preview',
      check: 'tsx src/check.ts',
    },
    dependencies: pinned([FONT, ...imported]),
    devDependencies: pinned(TOOLS),
    engines: { node: '>=20.19' },
  };
  return `${JSON.stringify(fields, null, 2)}\n`;
}
