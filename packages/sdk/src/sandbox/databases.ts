/**
 * IndexedDB, which an opaque origin is denied. fake-indexeddb runs it in memory, and what each
 * transaction changed goes to the keeper. The library has no hook for that, so this reads its
 * insides, which is why its version is pinned.
 */
import * as fake from 'fake-indexeddb';
import { bytesOf, type Change, entriesUnder, PREFIXES } from '../protocol';
import type { Keeper } from './keeper';
import {
  type KeptDatabase,
  type KeptIndex,
  type KeptRecord,
  recordsPrefix,
  restoreDatabases,
} from './restore';

interface RawStore extends Required<IDBObjectStoreParameters> {
  name: string;
  rawIndexes: Map<string, Required<KeptIndex>>;
  records: { values(): Iterable<KeptRecord> };
}

interface RawDatabase {
  name: string;
  version: number;
  rawObjectStores: Map<string, RawStore>;
}

interface Connection {
  _rawDatabase: RawDatabase;
  _createTransaction: (this: Connection, ...args: unknown[]) => IDBTransaction;
}

function spell(key: unknown): unknown {
  if (Array.isArray(key)) return key.map(spell);
  if (key instanceof ArrayBuffer) return { bytes: [...new Uint8Array(key)] };
  if (key instanceof Date) return { date: key.getTime() };
  return typeof key === 'number' ? { number: String(key) } : key;
}

function schemaOf({ version, rawObjectStores }: RawDatabase): KeptDatabase {
  const stores = [...rawObjectStores.values()].map((store) => ({
    name: store.name,
    keyPath: store.keyPath,
    autoIncrement: store.autoIncrement,
    indexes: [...store.rawIndexes.values()].map(({ name, keyPath, unique, multiEntry }) => ({
      name,
      keyPath,
      unique,
      multiEntry,
    })),
  }));
  return { version, stores };
}

/** For each store, the entry's name of each record as it was last seen. A changed record is a new object. */
const seen = new WeakMap<RawStore, Map<KeptRecord, string>>();

function changesIn(database: RawDatabase, store: RawStore): Change[] {
  const before = seen.get(store) ?? new Map<KeptRecord, string>();
  const now = new Map<KeptRecord, string>();
  const written: Change[] = [];
  for (const record of store.records.values()) {
    const { key, value } = record;
    const name =
      before.get(record) ?? recordsPrefix(database.name, store.name) + JSON.stringify(spell(key));
    if (!before.delete(record)) written.push([name, { key, value }]);
    now.set(record, name);
  }
  seen.set(store, now);
  return [...[...before.values()].map((name): Change => [name, undefined]), ...written];
}

function removalOf(keeper: Keeper, name: string): Change[] {
  const prefix = recordsPrefix(name);
  const records = entriesUnder(keeper.entries, prefix).map(([rest]) => prefix + rest);
  return [PREFIXES.database + name, ...records].map((entry) => [entry, undefined]);
}

function changesBy(keeper: Keeper, database: RawDatabase, done: IDBTransaction): Change[] {
  const stores = [...database.rawObjectStores.values()];
  if (done.mode === 'readwrite') {
    const touched = stores.filter(({ name }) => done.objectStoreNames.contains(name));
    return touched.flatMap((store) => changesIn(database, store));
  }
  // An upgrade may rename or drop any store, so the whole database is written anew.
  for (const store of stores) seen.delete(store);
  return [
    ...removalOf(keeper, database.name),
    [PREFIXES.database + database.name, schemaOf(database)],
    ...stores.flatMap((store) => changesIn(database, store)),
  ];
}

function after<Owner extends object, Result>(
  owner: Owner,
  method: keyof Owner,
  hook: (result: Result, self: Owner, args: unknown[]) => void,
): void {
  owner[method] = new Proxy(owner[method] as Owner[keyof Owner] & (() => Result), {
    apply(original, self: Owner, args: unknown[]) {
      const result: Result = Reflect.apply(original, self, args);
      hook(result, self, args);
      return result;
    },
  });
}

function refuseWhenFull(keeper: Keeper): void {
  const stores = fake.IDBObjectStore.prototype;
  for (const method of ['put', 'add'] as const) {
    stores[method] = new Proxy(Reflect.get(stores, method), {
      apply(original, self, args) {
        keeper.checkRoomFor(bytesOf(args));
        return Reflect.apply(original, self, args);
      },
    });
  }
}

export async function standInForDatabases(keeper: Keeper): Promise<void> {
  let isRestoring = true;
  const connections = fake.IDBDatabase.prototype as unknown as Connection;
  after(connections, '_createTransaction', (transaction: IDBTransaction, { _rawDatabase }) => {
    if (transaction.mode === 'readonly') return;
    transaction.addEventListener('complete', () => {
      // The last change to a name is the one that counts.
      const changes = [...new Map(changesBy(keeper, _rawDatabase, transaction))];
      if (!isRestoring) keeper.write(changes);
    });
  });
  after(fake.indexedDB, 'deleteDatabase', (request: IDBRequest, _factory, [name]) => {
    request.addEventListener('success', () => keeper.write(removalOf(keeper, String(name))));
  });
  await restoreDatabases(fake.indexedDB, keeper.entries);
  isRestoring = false;
  refuseWhenFull(keeper);

  for (const [name, value] of Object.entries(fake)) {
    if (/^(indexedDB|IDB)/.test(name)) {
      Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
    }
  }
}
