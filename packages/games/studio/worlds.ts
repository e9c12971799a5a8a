/** A game's world in a real browser: putting one on the device, and reading it back. */
import type { Game } from '@playloft/engine/stage';
import {
  DATABASE,
  firstKept,
  pack,
  STORE,
  unpack,
  type WorldGame,
  worldKey,
} from '@playloft/engine/worlds';
import type { Page } from '@playwright/test';

type Kept = ReturnType<typeof firstKept>;

export function isWorldGame(game: Game): game is WorldGame {
  return 'format' in game;
}

/** Gives the guest's record, after replacing it if there is a `next`. The page is on the site. */
export function guestRecord(page: Page, slug: string, next?: Kept): Promise<Kept | undefined> {
  const place = { name: DATABASE, store: STORE, key: worldKey('guest', slug), record: next };
  return page.evaluate(async ({ name, store, key, record }) => {
    const opening = indexedDB.open(name, 1);
    opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore(store));
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction(store, 'readwrite');
    if (record) transaction.objectStore(store).put(record, key);
    const reading = transaction.objectStore(store).get(key);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    return reading.result as Kept | undefined;
  }, place);
}

/** Call it before opening the game. */
export async function seedWorld(
  page: Page,
  { meta, format }: WorldGame,
  state: unknown,
  seenAt = Date.now(),
): Promise<void> {
  const { packed, version } = pack(format, { state, seenAt, earned: [] });
  await page.goto('/');
  await guestRecord(page, meta.slug, firstKept(packed, version, 'seeded'));
}

/** The state as it was last saved. */
export async function savedWorld<State>(
  page: Page,
  { meta, format }: WorldGame<State>,
): Promise<State | undefined> {
  const record = await guestRecord(page, meta.slug);
  const world = record && unpack(format, record);
  return typeof world === 'object' ? format.state.parse(world.state) : undefined;
}
