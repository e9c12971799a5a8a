/** Many requests ask the same small question at once. One query answers them all for the price of one. */
import DataLoader from 'dataloader';
import { type Database, Prisma } from './client';

/** Keys are gathered apart for each scope, which is plain JSON. */
export type LookUp<Key, Value, Scope> = (
  db: Database,
  key: Key,
  scope: Scope,
) => Promise<Value | undefined>;

interface Batching {
  /** Where each key is much work, small batches let Postgres and this process work side by side. */
  mostKeys?: number;
  /** Goes on gathering until this long after the batch before was sent. */
  spacingMs?: number;
}

/** Nothing is remembered: a query is sent after its keys were asked for, so it is as fresh as their own. */
export function batched<Value, Scope = void, Key = string>(
  find: (db: Database, keys: Key[], scope: Scope) => Promise<Map<Key, Value>>,
  { mostKeys = Infinity, spacingMs = 0 }: Batching = {},
): LookUp<Key, Value, Scope> {
  type Loader = DataLoader<Key, Value | undefined>;
  const gathering = new WeakMap<Database, Map<string, Loader>>();
  let sentAtMs = -Infinity;

  /** At the least, every request that arrives in this turn of the event loop gets in. */
  function batchScheduleFn(send: () => void): void {
    const waitMs = sentAtMs + spacingMs - performance.now();
    if (waitMs > 0) setTimeout(send, waitMs);
    else setImmediate(send);
  }

  return (db, key, scope) => {
    const loaders = gathering.get(db) ?? new Map<string, Loader>();
    const name = JSON.stringify([scope]);
    const loader: Loader =
      loaders.get(name) ??
      new DataLoader(
        async (keys) => {
          loaders.delete(name);
          sentAtMs = performance.now();
          const found = await find(db, [...new Set(keys)], scope);
          return keys.map((each) => found.get(each));
        },
        { cache: false, maxBatchSize: mostKeys, batchScheduleFn },
      );
    gathering.set(db, loaders.set(name, loader));
    return loader.load(key);
  };
}

/** A list whose length the planner cannot see, so that one kept plan serves every length. */
export function uuidList(ids: string[]): Prisma.Sql {
  return Prisma.sql`(SELECT ${ids}::uuid[])::uuid[]`;
}
