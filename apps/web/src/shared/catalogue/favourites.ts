/** Favourites live on the device. A player's changes also queue there until the server has them. */
import { type Game, gamePath, lastSegment } from '@playloft/contracts';
import { create } from 'zustand';
import { call } from '../api/client';
import { currentUserId, watchUser } from '../session/session';
import { hasTexts, readList, watchOtherTabs, writeJson } from '../device/storage';

const KEY = 'Fav_list';

export interface Favourite {
  link: string;
  image: string;
}

interface Change {
  slug: string;
  kind: 'add' | 'remove';
}

function stored(): Favourite[] {
  return readList(KEY, (value): value is Favourite => hasTexts(value, 'link', 'image'));
}

export const useFavourites = create<{ list: Favourite[] }>(() => ({ list: stored() }));

function store(list: Favourite[]): void {
  writeJson(KEY, list);
  useFavourites.setState({ list });
}

export function slugOf(favourite: Favourite): string {
  return lastSegment(favourite.link);
}

function asFavourite({ slug, image }: Pick<Game, 'slug' | 'image'>): Favourite {
  return { link: gamePath(slug), image };
}

function queueKey(userId: string): string {
  return `favouriteChanges:${userId}`;
}

function queued(userId: string): Change[] {
  return readList(queueKey(userId), (value): value is Change => hasTexts(value, 'slug', 'kind'));
}

async function sendChanges(): Promise<void> {
  const userId = currentUserId();
  if (!userId) return;
  const sent = queued(userId);
  const slugsTo = (kind: Change['kind']): string[] =>
    sent.filter((change) => change.kind === kind).map(({ slug }) => slug);
  const { favourites } = await call('user/sync_favourites', {
    user_id: userId,
    add: slugsTo('add'),
    remove: slugsTo('remove'),
  });

  const newer = queued(userId).filter(({ slug, kind }) => !slugsTo(kind).includes(slug));
  writeJson(queueKey(userId), newer);
  if (newer.length === 0 && currentUserId() === userId)
    store(favourites.map(asFavourite).reverse());
}

/** One at a time, so that an older answer never overwrites a newer one. */
let syncing = Promise.resolve();

function sync(...changes: Change[]): void {
  const userId = currentUserId();
  if (!userId) return;
  const others = queued(userId).filter(
    ({ slug }) => !changes.some((change) => change.slug === slug),
  );
  writeJson(queueKey(userId), [...others, ...changes]);
  syncing = syncing.then(sendChanges).catch(() => undefined);
}

export function addFavourite(game: Pick<Game, 'slug' | 'image'>): void {
  store([asFavourite(game), ...stored().filter((favourite) => slugOf(favourite) !== game.slug)]);
  sync({ slug: game.slug, kind: 'add' });
}

export function removeFavourite(slug: string): void {
  store(stored().filter((favourite) => slugOf(favourite) !== slug));
  sync({ slug, kind: 'remove' });
}

/** A guest's favourites join her account at login. A player's leave the device at logout. */
export function startFavourites(): void {
  sync();
  addEventListener('online', () => sync());
  watchOtherTabs([KEY], () => useFavourites.setState({ list: stored() }));
  watchUser((_, formerId) => {
    if (formerId) store([]);
    const oldestFirst = stored().reverse();
    sync(...oldestFirst.map((favourite): Change => ({ slug: slugOf(favourite), kind: 'add' })));
  });
}
