/** Games that she keeps for offline play. Their files lie in a cache from which nothing expires. */
import { coverPath, type Game, GAME_FILE_LISTS_PATH, type GameList } from '@playloft/contracts';
import { create } from 'zustand';
import { read, readUrl } from '../api/client';
import { KEPT_CACHE, KEPT_KEY } from '../device/keptCache';
import { catalogueFiles } from '../device/language';
import { hasTexts, readList, writeJson } from '../device/storage';

export type Kept = Pick<Game, 'slug' | 'name' | 'image'>;

interface Keeping {
  games: Kept[];
  /** From 0 to 1, while files are coming. */
  progress?: number;
  hasFailed?: boolean;
}

const AT_ONCE = 6;
const MOST_PAGES = 40;

const stored = (): Kept[] =>
  readList(KEPT_KEY, (value): value is Kept => hasTexts(value, 'slug', 'name', 'image'));

export const useKept = create<Keeping>(() => ({ games: stored() }));

/** Private windows and plain http have neither. */
export const canKeep = (): boolean => 'serviceWorker' in navigator && 'caches' in window;

async function fileLists(): Promise<Partial<Record<string, string[]>>> {
  return (await fetch(GAME_FILE_LISTS_PATH)).json();
}

/** Fetches only what is missing, and drops an older release's files once the new ones are all here. */
async function fill(wanted: readonly Kept[]): Promise<Kept[]> {
  const [lists, cache] = await Promise.all([fileLists(), caches.open(KEPT_CACHE)]);
  const games = wanted.filter(({ slug }) => lists[slug]);
  const files = games.flatMap(({ slug }) => [
    ...(lists[slug] ?? []),
    ...catalogueFiles('site', 'player', `games/${slug}`),
  ]);
  // Without these a game still plays, as it does while the server is away.
  const extras = games.flatMap(({ slug, image }) => [
    coverPath(image, 'small'),
    readUrl('games/get_game_details', { navigate: slug }),
  ]);
  const absolute = (address: string): string => new URL(address, location.href).href;
  const [needed, optional] = [new Set(files.map(absolute)), new Set(extras.map(absolute))];
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...needed, ...optional].filter((url) => !held.has(url));
  const total = missing.length;

  async function fetchRest(): Promise<void> {
    for (let url = missing.shift(); url !== undefined; url = missing.shift()) {
      await (optional.has(url) ? cache.add(url).catch(() => undefined) : cache.add(url));
      useKept.setState({ progress: 1 - missing.length / total });
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchRest));
  for (const url of held) if (!needed.has(url) && !optional.has(url)) await cache.delete(url);
  return games.map(({ slug, name, image }) => ({ slug, name, image }));
}

let queue = Promise.resolve();

/** One at a time. The list changes only once its files are here. */
function change(wanted: (games: Kept[]) => Kept[] | Promise<Kept[]>): Promise<void> {
  return (queue = queue.then(async () => {
    useKept.setState({ progress: 0, hasFailed: false });
    try {
      const games = await fill(await wanted(stored()));
      writeJson(KEPT_KEY, games);
      useKept.setState({ games, progress: undefined });
    } catch {
      useKept.setState({ progress: undefined, hasFailed: true });
    }
  }));
}

export function keepGame(game: Kept): void {
  void navigator.storage.persist?.();
  void change((games) => [game, ...games.filter(({ slug }) => slug !== game.slug)]);
}

/** It needs no connection: the files go at the next visit that has one. */
export function dropGames(isDropped: (game: Kept) => boolean): void {
  const games = stored().filter((game) => !isDropped(game));
  writeJson(KEPT_KEY, games);
  useKept.setState({ games });
  if (games.length === 0) void caches.delete(KEPT_CACHE);
}

/** The site's own games, as far as the catalogue shows them. */
export function keepAllGames(): void {
  void navigator.storage.persist?.();
  void change(async () => {
    const builtIn = Object.keys(await fileLists());
    const games: Game[] = [];
    let cursor: string | null = null;
    // A feed may add thousands more, which come after them.
    for (let pages = 0; pages < MOST_PAGES && games.length < builtIn.length; pages += 1) {
      const page: GameList = await read('games/list_games', { cursor });
      games.push(
        ...page.games.filter(({ slug, isComingSoon }) => builtIn.includes(slug) && !isComingSoon),
      );
      cursor = page.next_cursor;
      if (cursor === null) break;
    }
    return games;
  });
}

export async function refreshKept(): Promise<void> {
  await change((games) => games);
  useKept.setState({ hasFailed: false });
}
