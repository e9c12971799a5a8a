/** What the server reads from the built web app. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hasCode } from '../../../platform/failure';

interface Chunk {
  file: string;
  name?: string;
  imports?: string[];
  dynamicImports?: string[];
  css?: string[];
  assets?: string[];
}

export interface WebBuild {
  /** index.html, with HEAD_MARKER where the server's tags go. */
  template: string;
  /** Vite's manifest: the chunks by their source files. */
  chunks: Record<string, Chunk>;
  /** Each game's source, by its slug. */
  games: Map<string, string>;
  /** The source of the engine's player. */
  player: string | undefined;
}

export const HEAD_MARKER = '<!--head-->';
export const SKETCH_MARKER = '<!--sketch-->';
/** The build's own icons, which a site's replace. */
export const ICON_TAGS = /<!--icons-->.*<!--\/icons-->/s;

function gamesAmong(sources: string[]): Map<string, string> {
  const games = new Map<string, string>();
  for (const source of sources) {
    const slug = /\/games\/src\/([\w-]+)\/index\.ts$/.exec(source)?.[1];
    if (slug) games.set(slug, source);
  }
  return games;
}

/** Undefined when there is no build, as when the web app is hosted elsewhere. */
export async function readWebBuild(webDir: string): Promise<WebBuild | undefined> {
  try {
    const chunks = JSON.parse(await readFile(join(webDir, '.vite/manifest.json'), 'utf8'));
    const sources = Object.keys(chunks);
    return {
      template: await readFile(join(webDir, 'index.html'), 'utf8'),
      chunks,
      games: gamesAmong(sources),
      player: sources.find((source) => source.endsWith('/player/index.ts')),
    };
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined;
    throw error;
  }
}

/** The sources of the app's own chunk, which the build names. */
export function appSources({ chunks }: WebBuild): string[] {
  return Object.keys(chunks).filter((source) => chunks[source]?.name === 'site');
}

/** The sources of a game's code and the player. */
export function gameSources({ games, player }: WebBuild, slug: string): string[] {
  return [player, games.get(slug)].filter((source) => source !== undefined);
}

/** Names the file of the page's own game, which spares it the table of all games. */
export function gameFileTags({ chunks, games }: WebBuild, slug: string): string[] {
  const chunk = chunks[games.get(slug) ?? ''];
  return chunk ? [`<meta name="game-file:${slug}" content="/${chunk.file}">`] : [];
}

function withImports({ chunks }: WebBuild, wanted: string[]): Chunk[] {
  // A Set also visits what is added while it is being walked.
  const sources = new Set(wanted);
  for (const source of sources) chunks[source]?.imports?.forEach((next) => sources.add(next));
  return [...sources].flatMap((source) => chunks[source] ?? []);
}

/** Offline, the table finds each game. Favourites' dialog must open too, as must the owl that says so. */
export function offlineFiles(build: WebBuild): string[] {
  const sources = Object.keys(build.chunks).filter((source) =>
    /\/(games\/src\/browser\.ts|FavouritesDialog\.tsx|owl\.svg)$/.test(source),
  );
  return withImports(build, sources).flatMap(({ file, css = [] }) =>
    [file, ...css].map((name) => `/${name}`),
  );
}

/** The parts of a game's page that load on first use. */
const PAGE_PARTS =
  /\/(games\/src\/browser\.ts|UnderGame\.tsx|TopTen\.tsx|GameBadges\.tsx|unrecorded\.ts)$/;

/** With what a game fetches later, such as its dictionary, its worker and the synthesiser. */
export function gameFileLists(build: WebBuild): Record<string, string[]> {
  const parts = Object.keys(build.chunks).filter((source) => PAGE_PARTS.test(source));
  const isOwn = (source: string): boolean =>
    source.includes('/packages/') && !/\/(index|languages)\.ts$/.test(source);
  const lists = [...build.games].map(([slug, source]) => {
    const first = [...gameSources(build, slug), ...parts];
    const later = withImports(build, [source]).flatMap(({ dynamicImports = [] }) =>
      dynamicImports.filter(isOwn),
    );
    const files = withImports(build, [...first, ...later]).flatMap(
      ({ file, css = [], assets = [] }) => [file, ...css, ...assets],
    );
    return [slug, files.filter((file) => file.startsWith('assets/')).map((file) => `/${file}`)];
  });
  return Object.fromEntries(lists);
}

/** Links that fetch chunks and all that they import with the page, rather than after its script. */
export function preloadLinks(build: WebBuild, wanted: string[]): string[] {
  return withImports(build, wanted)
    .filter(({ file }) => !build.template.includes(file))
    .flatMap(({ file, css = [] }) => [
      `<link rel="modulepreload" crossorigin href="/${file}">`,
      ...css.map((sheet) => `<link rel="preload" as="style" crossorigin href="/${sheet}">`),
    ]);
}
