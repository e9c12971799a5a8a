/** The worlds on this device, in IndexedDB. Every call rejects if the browser refuses storage. */
import { type IDBPDatabase, openDB } from 'idb';
import * as z from 'zod/mini';

export const DATABASE = 'playloft-worlds';
export const STORE = 'worlds';

const copy = { version: z.int(), packed: z.string() };

const kept = z.object({
  ...copy,
  /** New with each write, so that a tab can tell whether another has written since. */
  stamp: z.string(),
  /** Names this device's line of saves to the account. */
  writer: z.string(),
  /** The account's revision that it grew from, or 0. */
  revision: z.int(),
  /** The account has every move in it. The mere passing of time does not count. */
  isSent: z.boolean(),
  /** She chose it over the account's copy, which must be set aside when this one is sent. */
  displaces: z.boolean(),
  /** Copies that she did not choose or that could not be opened, the latest first. */
  asides: z.array(z.object(copy)),
});

export type Kept = z.infer<typeof kept>;

export interface Shelf {
  read(key: string): Promise<Kept | undefined>;
  /** Writes, or deletes, only over the record that has this stamp. */
  swap(key: string, stamp: string | undefined, next: Kept | undefined): Promise<boolean>;
  keys(): Promise<string[]>;
}

export function worldKey(profile: string, slug: string): string {
  return `${profile}:${slug}`;
}

export function firstKept(packed: string, version: number, stamp: string): Kept {
  const line = { writer: stamp, revision: 0, isSent: false, displaces: false };
  return { version, packed, stamp, ...line, asides: [] };
}

/** A record of another shape is carried along as a damaged world, so that it too is never lost. */
function asKept(record: unknown): Kept | undefined {
  if (record === undefined) return undefined;
  return kept.safeParse(record).data ?? firstKept(JSON.stringify(record), 0, '');
}

let opening: Promise<IDBPDatabase> | undefined;

async function database(): Promise<IDBPDatabase> {
  opening ??= openDB(DATABASE, 1, {
    upgrade: (fresh) => void fresh.createObjectStore(STORE),
    // Safari closes the databases of a tab that has been in the background.
    terminated: () => (opening = undefined),
  });
  return opening;
}

export const deviceShelf: Shelf = {
  read: async (key) => asKept(await (await database()).get(STORE, key)),
  async swap(key, stamp, next) {
    const { store, done } = (await database()).transaction(STORE, 'readwrite');
    async function replace(): Promise<boolean> {
      if (asKept(await store.get(key))?.stamp !== stamp) return false;
      await (next ? store.put(next, key) : store.delete(key));
      return true;
    }
    const [isReplaced] = await Promise.all([replace(), done]);
    return isReplaced;
  },
  keys: async () => (await (await database()).getAllKeys(STORE)).map(String),
};
