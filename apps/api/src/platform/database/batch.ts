/** Many requests ask the same small question at once. One query answers them all for the price of one. */
import type { Database } from './client';

export type LookUp<Value> = (db: Database, key: string) => Promise<Value | undefined>;

interface Batch<Value> {
  keys: Set<string>;
  found: Promise<Map<string, Value>>;
}

/** Nothing is remembered: a key's query is sent after the key was asked for, so it is as fresh as its own would be. */
export function batched<Value>(
  find: (db: Database, keys: string[]) => Promise<Map<string, Value>>,
): LookUp<Value> {
  const gathering = new WeakMap<Database, Batch<Value>>();

  function open(db: Database): Batch<Value> {
    const keys = new Set<string>();
    // Every request that has arrived in this turn of the event loop gets in.
    const found = new Promise((resolve) => setImmediate(resolve)).then(() => {
      gathering.delete(db);
      return find(db, [...keys]);
    });
    gathering.set(db, { keys, found });
    return { keys, found };
  }

  return async (db, key) => {
    const { keys, found } = gathering.get(db) ?? open(db);
    keys.add(key);
    return (await found).get(key);
  };
}
