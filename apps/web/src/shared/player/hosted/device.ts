/** What this device keeps for added games. It is in IndexedDB, apart from the quota of our own runs. */
import { applyChanges, type Change, type Entries, PREFIXES } from '@playloft/sdk/protocol';
import { type IDBPDatabase, openDB } from 'idb';
import { keysUnder, readJson, remove } from '../../device/storage';

const STORE = 'entries';
const LOCAL_STORAGE_PREFIX = 'gameSaves:';

/** Named values that belong together, such as one game's storage. */
export interface Shelf {
  read(): Promise<Entries>;
  /** Rejects if the device will not keep them. They then last until the page closes. */
  write(changes: Change[]): Promise<void>;
  /** Hears what other tabs write. */
  watch(listener: (changes: Change[]) => void, signal: AbortSignal): void;
}

export function storageShelfName(gameId: number | string): string {
  return `storage:${gameId}`;
}

async function put(database: IDBPDatabase, shelf: string, changes: Change[]): Promise<void> {
  const { store, done } = database.transaction(STORE, 'readwrite');
  const requests = changes.map(([name, value]) =>
    value === undefined ? store.delete([shelf, name]) : store.put(value, [shelf, name]),
  );
  // Without waiting for the requests to come back, since the page may be closing.
  store.transaction.commit();
  await Promise.all([...requests, done]);
}

async function readStored(database: IDBPDatabase, shelf: string): Promise<Change[]> {
  const { store } = database.transaction(STORE);
  const range = IDBKeyRange.bound([shelf], [shelf, []]);
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return keys.map((key, index) => [(key as [string, string])[1], values[index]]);
}

/** Uploads' saves may lie in `localStorage`, where they take the room that our own runs need. */
async function takeFromLocalStorage(database: IDBPDatabase): Promise<void> {
  for (const key of keysUnder(LOCAL_STORAGE_PREFIX)) {
    const items = Object.entries(Object(Object(readJson(key)).items));
    const shelf = storageShelfName(key.slice(LOCAL_STORAGE_PREFIX.length));
    // A tab that has been open since before the move may have put older ones there again.
    const known = new Map(await readStored(database, shelf));
    const changes = items.map(([name, text]): Change => [PREFIXES.local + name, String(text)]);
    await put(
      database,
      shelf,
      changes.filter(([name]) => !known.has(name)),
    );
    remove(key);
  }
}

let opening: Promise<IDBPDatabase> | undefined;

async function open(): Promise<IDBPDatabase> {
  const database = await openDB('playloft-games', 1, {
    upgrade: (fresh) => void fresh.createObjectStore(STORE),
    // Safari closes the databases of a tab that has been in the background.
    terminated: () => (opening = undefined),
  });
  await takeFromLocalStorage(database);
  return database;
}

/** A channel does not hear itself, so there is one for the whole tab. Safari has it from 15.4. */
const otherTabs =
  'BroadcastChannel' in globalThis ? new BroadcastChannel('playloft-games') : undefined;

/** By shelf, the changes that the device refused. */
const unsaved = new Map<string, Map<string, unknown>>();

export function shelfNamed(shelf: string): Shelf {
  const refused = unsaved.get(shelf) ?? new Map<string, unknown>();
  unsaved.set(shelf, refused);
  return {
    async read() {
      const reading = (opening ??= open()).then((database) => readStored(database, shelf));
      const entries = new Map(await reading.catch(() => []));
      applyChanges(entries, [...refused]);
      return entries;
    },
    async write(changes) {
      try {
        otherTabs?.postMessage({ shelf, changes });
        await put(await (opening ??= open()), shelf, changes);
        for (const [name] of changes) refused.delete(name);
      } catch (error) {
        for (const [name, value] of changes) refused.set(name, value);
        throw error;
      }
    },
    watch(listener, signal) {
      const hear = ({ data }: MessageEvent<{ shelf: string; changes: Change[] }>): void => {
        if (data.shelf === shelf) listener(data.changes);
      };
      otherTabs?.addEventListener('message', hear, { signal });
    },
  };
}
