/** Works out what kind of game a zip holds, where it starts, and what may not work. */
import { SDK_PATH } from '@playloft/contracts';
import type { GameEngine } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import { plainLine } from '../../../platform/text';
import { headOf, type ZippedFile } from '../../../platform/zip/reader';
import { foldedPath } from './keys';
import { readMarkup } from './markup';
import { type Traits, traitsOf } from './traits';

export interface Inspection {
  page: string;
  title: string;
  engine: GameEngine;
  threaded: boolean;
  warnings: string[];
  traits: Traits;
}

const PAGE_BYTES = 512 * 1024;
const MAX_NAME_LENGTH = 100;
const NAMED_AT_MOST = 5;

function checkDistinct(files: ZippedFile[]): void {
  const seen = new Set<string>();
  for (const { path } of files) {
    if (seen.has(foldedPath(path)))
      throw refusal(`"${path}" is in the zip twice, in this or another case`);
    seen.add(foldedPath(path));
  }
}

function topmost(files: ZippedFile[]): ZippedFile[] {
  const depthOf = ({ path }: ZippedFile): number => path.split('/').length;
  const least = Math.min(...files.map(depthOf));
  return files.filter((file) => depthOf(file) === least);
}

/** What people pack by mistake, each by a file that gives it away. */
const NOT_EXPORTS: [telltale: RegExp, name: string][] = [
  [/(^|\/)project\.godot$/, 'a Godot project'],
  [/(^|\/)ProjectSettings\/ProjectVersion\.txt$/, 'a Unity project'],
  [/\.c3proj$|\.c3p$|\.capx$/i, 'a Construct project'],
  [/\.yyp$/i, 'a GameMaker project'],
  [/(^|\/)main\.lua$|\.love$/i, 'a LÖVE game'],
  [/\.sb3$|^project\.json$/i, 'a Scratch project'],
  [/\.exe$/i, 'a Windows program'],
  [/\.app\/Contents\//, 'a Mac program'],
  [/^AndroidManifest\.xml$|\.apk$/, 'an Android app'],
  [/\.swf$/i, 'a Flash game'],
  [/^\[Content_Types]\.xml$|^mimetype$/, 'an office document'],
  [/\.(zip|rar|7z)$/i, 'another archive'],
];

function whatIsIn(files: ZippedFile[]): string {
  const [, name] = NOT_EXPORTS.find(([mark]) => files.some(({ path }) => mark.test(path))) ?? [];
  return name ? `This holds ${name}, and no index.html` : 'This zip has no index.html';
}

/** The topmost index.html, or else the one topmost page: Godot names its page after the project. */
function pageAmong(files: ZippedFile[]): ZippedFile {
  const pages = files.filter(
    ({ path }) => /\.html?$/i.test(path) && !/\.offline\.html$/i.test(path),
  );
  const indexes = pages.filter(({ path }) => /(^|\/)index\.html?$/i.test(path));
  const [page, ...rivals] = topmost(indexes.length > 0 ? indexes : pages);
  if (!page) throw refusal(`${whatIsIn(files)}. Export the game for the web, and pack the result.`);
  if (rivals.length > 0) {
    const names = [page, ...rivals].slice(0, NAMED_AT_MOST).map(({ path }) => `"${path}"`);
    throw refusal(
      `Which page starts the game: ${names.join(' or ')}? Put one index.html at the top.`,
    );
  }
  return page;
}

function engineOf(paths: string[], html: string): GameEngine {
  if (
    /createUnityInstance|UnityLoader/.test(html) ||
    paths.some((path) => /\.framework\.js(\.\w+)?$/.test(path))
  ) {
    return 'unity';
  }
  return /GODOT_CONFIG/.test(html) || paths.some((path) => path.endsWith('.pck'))
    ? 'godot'
    : 'html5';
}

/** From Godot 4.3 the page says so. Before that, only a threaded export has the worker's script. */
function usesThreads(paths: string[], html: string): boolean {
  const [, stated] = /GODOT_THREADS_ENABLED\s*=\s*(true|false)/.exec(html) ?? [];
  return stated
    ? stated === 'true'
    : paths.some((path) => /(?<!\.service)\.worker\.js$/.test(path));
}

function absolutePathWarnings(html: string): string[] {
  const loads = html.matchAll(
    /<(?:script|link|img|audio|source)\b[^<>]{0,500}?\b(?:src|href)\s*=\s*["']?(\/[^/"'\s<>][^"'\s<>]{0,200})/gi,
  );
  const paths = new Set([...loads].map(([, path = '']) => plainLine(path, 200)));
  paths.delete(SDK_PATH);
  if (paths.size === 0) return [];
  const named = [...paths].slice(0, NAMED_AT_MOST).join(', ');
  return [
    `The page loads ${named} by an absolute path. If its scripts do too, they need GAMES_URL, or a build with relative paths (in Vite, base: './').`,
  ];
}

export async function inspectGame(files: ZippedFile[]): Promise<Inspection> {
  checkDistinct(files);
  const page = pageAmong(files);
  const html = await headOf(page, PAGE_BYTES);
  const paths = files.map(({ path }) => path);
  const engine = engineOf(paths, html);
  const { title, tags } = readMarkup(html);
  return {
    page: page.path,
    title: plainLine(title.replace(/^\s*Unity Web(GL)? Player \|/, ''), MAX_NAME_LENGTH),
    engine,
    threaded: engine === 'godot' && usesThreads(paths, html),
    warnings: absolutePathWarnings(html),
    traits: await traitsOf(files, html, tags),
  };
}
