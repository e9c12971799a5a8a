/** Many requests ask the same small question at once. One query answers them all for the price of one. */
import { type Database, Prisma } from './client';

/** Keys are gathered apart for each scope, which is plain JSON. */
export type LookUp<Value, Scope> = (
  db: Database,
  key: string,
  scope: Scope,
) => Promise<Value | undefined>;

interface Batch<Value> {
  keys: Set<string>;
  found: Promise<Map<string, Value>>;
}

/** Nothing is remembered: a query is sent after its keys were asked for, so it is as fresh as their own. */
export function batched<Value, Scope = void>(
  find: (db: Database, keys: string[], scope: Scope) => Promise<Map<string, Value>>,
): LookUp<Value, Scope> {
  const gathering = new WeakMap<Database, Map<string, Batch<Value>>>();

  function batchFor(db: Database, scope: Scope): Batch<Value> {
    const batches = gathering.get(db) ?? new Map<string, Batch<Value>>();
    const name = JSON.stringify([scope]);
    const open = batches.get(name);
    if (open) return open;

    const keys = new Set<string>();
    // Every request that arrives in this turn of the event loop gets in.
    const found = new Promise((resolve) => setImmediate(resolve)).then(() => {
      batches.delete(name);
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
