/** Follows a game's imports through the kits and the engine, and moves them into one project. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, posix, relative, sep } from 'node:path';
import { parseSync } from 'vite';
import { ENGINE, GAMES } from './folders';

const ENGINE_PACKAGE = '@playloft/engine/';

export interface Sources {
  /** Each file's text, by its path in the project. */
  files: Map<string, string>;
  /** The npm packages that they import. */
  packages: Set<string>;
}

/** An import's quoted name, and where it stands in the text. */
interface Request {
  value: string;
  start: number;
  end: number;
}

function requestsIn(file: string, text: string): Request[] {
  if (!file.endsWith('.ts')) return [];
  const { staticImports, staticExports, dynamicImports, importMetas } = parseSync(
    file,
    text,
  ).module;
  if (importMetas.length > 0) throw new Error(`${file} uses import.meta, which cannot be followed`);
  const requests = [
    ...staticImports.map(({ moduleRequest }) => moduleRequest),
    ...staticExports.flatMap(({ entries }) =>
      entries.flatMap((entry) => entry.moduleRequest ?? []),
    ),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => ({
      value: text.slice(start + 1, end - 1),
      start,
      end,
    })),
  ];
  const byPlace = new Map(requests.map((request) => [request.start, request]));
  // Last first, so that rewriting one leaves the others' places as they are.
  return [...byPlace.values()].sort((first, second) => second.start - first.start);
}

function findModule(path: string): string {
  const found = [path, `${path}.ts`, join(path, 'index.ts')].find(
    (file) => existsSync(file) && statSync(file).isFile(),
  );
  if (!found) throw new Error(`There is no module at ${path}`);
  return found;
}

function placeOf(slug: string, file: string): string {
  const homes = {
    'src/game': join(GAMES, 'src', slug),
    'src/kits': join(GAMES, 'src/kits'),
    'src/engine': join(ENGINE, 'src'),
  };
  for (const [place, home] of Object.entries(homes)) {
    if (file.startsWith(home + sep)) return posix.join(place, ...relative(home, file).split(sep));
  }
  throw new Error(`${slug} imports ${file}, which is not its own, a kit's or the engine's`);
}

function packageOf(request: string): string {
  return request.split('/', request.startsWith('@') ? 2 : 1).join('/');
}

export function collectSources(slug: string): Sources {
  const files = new Map<string, string>();
  const packages = new Set<string>();
  const wanted = new Set([
    join(GAMES, 'src', slug, 'index.ts'),
    join(GAMES, 'src', slug, 'bot.ts'),
    join(ENGINE, 'src/player/index.ts'),
    // Nothing imports a declaration file.
    join(ENGINE, 'src/stage/sound/zzfx.d.ts'),
  ]);

  for (const file of wanted) {
    const place = placeOf(slug, file);
    let text = readFileSync(file, 'utf8');
    for (const { value, start, end } of requestsIn(file, text)) {
      if (value.startsWith('.')) {
        wanted.add(findModule(join(dirname(file), value)));
      } else if (value.startsWith(ENGINE_PACKAGE)) {
        const part = value.slice(ENGINE_PACKAGE.length);
        wanted.add(findModule(join(ENGINE, 'src', part)));
        const path = posix.relative(posix.dirname(place), `src/engine/${part}`);
        text = `${text.slice(0, start)}'${path}'${text.slice(end)}`;
      } else {
        packages.add(packageOf(value));
      }
    }
    files.set(place, text);
  }
  return { files, packages };
}
