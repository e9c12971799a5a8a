/** Many requests ask the same small question at once. One query answers them all for the price of one. */
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { type Database, Prisma } from './client';

/** Keys are gathered apart for each scope, which is plain JSON. */
export type LookUp<Key, Value, Scope> = (
  db: Database,
  key: Key,
  scope: Scope,
) => Promise<Value | undefined>;

interface Batch<Key, Value> {
  keys: Set<Key>;
  found: Promise<Map<Key, Value>>;
}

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
  const gathering = new WeakMap<Database, Map<string, Batch<Key, Value>>>();
  let sentAtMs = -Infinity;

  /** At the least, every request that arrives in this turn of the event loop gets in. */
  async function whenDue(): Promise<void> {
    const waitMs = sentAtMs + spacingMs - performance.now();
    await (waitMs > 0 ? sleep(waitMs) : nextTurn());
    sentAtMs = performance.now();
  }

  function batchFor(db: Database, scope: Scope): Batch<Key, Value> {
    const batches = gathering.get(db) ?? new Map<string, Batch<Key, Value>>();
    const name = JSON.stringify([scope]);
    const open = batches.get(name);
    if (open && open.keys.size < mostKeys) return open;

    const keys = new Set<Key>();
    const found = whenDue().then(() => {
      if (batches.get(name)?.keys === keys) batches.delete(name);
      return find(db, [...keys], scope);
    });
    gathering.set(db, batches.set(name, { keys, found }));
    return { keys, found };
  }

  return async (db, key, scope) => {
    const { keys, found } = batchFor(db, scope);
    keys.add(key);
    return (await found).get(key);
  };
}

/** A list whose length the planner cannot see, so that one kept plan serves every length. */
export function uuidList(ids: string[]): Prisma.Sql {
  return Prisma.sql`(SELECT ${ids}::uuid[])::uuid[]`;
}
