/** Keeps the storage of an upload in the opaque sandbox, and hands it over when the game gets an origin. */
import {
  applyChanges,
  type Change,
  type Entries,
  growthOf,
  MAX_KEPT_BYTES,
} from '@playloft/sdk/protocol';
import { randomId } from '../../randomId';
import { shelfNamed, storageShelfName } from './device';
import type { Answers, Game } from './lines';

const TAB_KEY = 'gameTab';

/** A game's `sessionStorage` lasts as long as this does. */
function tabId(): string {
  try {
    sessionStorage[TAB_KEY] ??= randomId();
    return sessionStorage[TAB_KEY];
  } catch {
    return '';
  }
}

function changesIn(sent: unknown): Change[] {
  const isChange = (item: unknown): item is Change =>
    Array.isArray(item) && typeof item[0] === 'string';
  if (!Array.isArray(sent) || !sent.every(isChange)) throw new TypeError('These are no changes');
  return [...new Map(sent)];
}

export function answerStorage(
  gameId: number | string,
  onUnsaved: () => void,
): NonNullable<Answers['storage']> {
  const shelf = shelfNamed(storageShelfName(gameId));
  const pages = new Set<Promise<Game<'storage'>>>();
  let entries: Entries | undefined;
  let usedBytes = 0;
  let loading: Promise<Entries> | undefined;

  async function load(): Promise<Entries> {
    entries = await shelf.read();
    usedBytes = growthOf(new Map(), [...entries]);
    return entries;
  }

  return ({ game, signal }) => {
    const tell = (to: typeof game, say: (game: Game<'storage'>) => Promise<void>): void =>
      void to.then(say).catch(() => undefined);
    pages.add(game);
    signal.addEventListener('abort', () => pages.delete(game));
    addEventListener('beforeunload', () => tell(game, ({ leave }) => leave()), { signal });
    return {
      read: async () => ({ entries: await (loading ??= load()), tab: tabId() }),
      write(sent) {
        const changes = changesIn(sent);
        const growth = entries ? growthOf(entries, changes) : Infinity;
        if (!entries || usedBytes + growth > MAX_KEPT_BYTES) return onUnsaved();
        usedBytes += growth;
        applyChanges(entries, changes);
        shelf.write(changes).catch(onUnsaved);
        for (const other of pages)
          if (other !== game) tell(other, ({ changed }) => changed(changes));
      },
    };
  };
}

export function answerDoor(
  gameId: number | string,
  onArrival: (isUsable: boolean) => void,
): NonNullable<Answers['door']> {
  const shelf = shelfNamed(storageShelfName(gameId));
  let handedOver: string[] = [];
  return () => ({
    async read() {
      const entries = await shelf.read();
      handedOver = [...entries.keys()];
      return entries;
    },
    async arrived(isUsable) {
      onArrival(isUsable === true);
      if (isUsable !== true || handedOver.length === 0) return;
      await shelf.write(handedOver.map((name) => [name, undefined])).catch(() => undefined);
    },
  });
}
