/** Keeps the storage of an upload in the opaque sandbox, and hands it over when the game gets an origin. */
import {
  applyChanges,
  type Change,
  type Entries,
  growthOf,
  MAX_KEPT_BYTES,
  PREFIXES,
  TAB_ENTRY,
} from '@playloft/sdk/protocol';
import { randomId } from '../../device/randomId';
import { shelfNamed, storageShelfName } from './device';
import type { Answers, Game } from './lines';

type GamePage = Promise<Game<'storage'>>;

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

function isForAllTabs([name]: Change): boolean {
  return name !== TAB_ENTRY && !name.startsWith(PREFIXES.session);
}

function tell(page: GamePage, say: (game: Game<'storage'>) => Promise<void>): void {
  page.then(say).catch(() => undefined);
}

export function answerStorage(
  gameId: number | string,
  onUnsaved: () => void,
  leaving: AbortSignal,
): NonNullable<Answers['storage']> {
  const shelf = shelfNamed(storageShelfName(gameId));
  const pages = new Set<GamePage>();
  let entries: Entries | undefined;
  let usedBytes = 0;
  let loading: Promise<Entries> | undefined;

  async function load(): Promise<Entries> {
    entries = await shelf.read();
    usedBytes = growthOf(new Map(), [...entries]);
    return entries;
  }

  function spread(changes: Change[], from?: GamePage): void {
    if (!entries || changes.length === 0) return;
    usedBytes += growthOf(entries, changes);
    applyChanges(entries, changes);
    for (const page of pages) if (page !== from) tell(page, ({ changed }) => changed(changes));
  }

  // As on a real origin, a game that is open twice reads what its other tab has stored.
  shelf.watch((changes) => void loading?.then(() => spread(changes.filter(isForAllTabs))), leaving);

  return ({ game, signal }) => {
    pages.add(game);
    signal.addEventListener('abort', () => pages.delete(game));
    addEventListener('beforeunload', () => tell(game, ({ leave }) => leave()), { signal });
    return {
      read: async () => ({ entries: await (loading ??= load()), tab: tabId() }),
      write(sent) {
        const changes = changesIn(sent);
        const hasRoom = entries && usedBytes + growthOf(entries, changes) <= MAX_KEPT_BYTES;
        if (!hasRoom) return onUnsaved();
        shelf.write(changes).catch(onUnsaved);
        spread(changes, game);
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
