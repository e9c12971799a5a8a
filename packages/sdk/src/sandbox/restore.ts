/** Builds IndexedDB databases from kept entries: in the stand-in, or on a game's own origin. */
import { type Entries, entriesUnder, PREFIXES } from '../protocol';

export interface KeptIndex extends IDBIndexParameters {
  name: string;
  keyPath: string | string[];
}

interface KeptStore extends IDBObjectStoreParameters {
  name: string;
  indexes: KeptIndex[];
}

export interface KeptDatabase {
  version: number;
  stores: KeptStore[];
}

export interface KeptRecord {
  key: IDBValidKey;
  value: unknown;
}

/** What the names of a database's records begin with, or of one store's. */
export function recordsPrefix(...place: string[]): string {
  return PREFIXES.record + place.map((name) => JSON.stringify(name)).join('');
}

function build(database: IDBDatabase, stores: KeptStore[], entries: Entries): void {
  for (const { name, indexes, ...options } of stores) {
    const store = database.createObjectStore(name, options);
    for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
    const records = entriesUnder<KeptRecord>(entries, recordsPrefix(database.name, name));
    for (const [, { key, value }] of records) {
      store.put(value, store.keyPath === null ? key : undefined);
    }
  }
}

/** A database that exists already is left as it is. */
export async function restoreDatabases(factory: IDBFactory, entries: Entries): Promise<void> {
  for (const [name, kept] of entriesUnder<KeptDatabase>(entries, PREFIXES.database)) {
    await new Promise<void>((resolve, reject) => {
      const opening = factory.open(name, kept.version);
      let isWanted = true;
      opening.onupgradeneeded = ({ oldVersion }) => {
        isWanted = oldVersion === 0;
        if (isWanted) build(opening.result, kept.stores, entries);
        else opening.transaction?.abort();
      };
      opening.onsuccess = () => resolve(opening.result.close());
      opening.onerror = () =>
        isWanted && opening.error?.name !== 'VersionError' ? reject(opening.error) : resolve();
    });
  }
}
