/**
 * Keeps something that is made from the catalogue, until the catalogue changes. Each use asks
 * Postgres for the catalogue's stamp, so every process sees an edit at once.
 */
import { setImmediate } from 'node:timers/promises';
import { batched } from '../../../platform/database/batch';
import { type Database, one, type Transaction } from '../../../platform/database/client';

/** How many games are read at a time. */
export const BATCH = 2000;
/** How many are worked through before other requests get a turn. */
const TURN = 250;

interface Holder<Made> {
  current?: { stamp: string; made: Made };
  loading?: Promise<{ stamp: string; made: Made }>;
}

/** A large catalogue takes a while to load. This says who waits for it, and the rest get the last edition. */
export type Waiting = 'everyone' | 'the first' | 'nobody';

const editionOf = batched(async (db) => {
  const query = db.$queryRaw<
    { stamp: string }[]
  >`/* prepared */ SELECT stamp FROM catalogue_edition`;
  return new Map(Object.entries(await one(query)));
});

/** Edits of the catalogue take turns. This one's lasts until it commits. */
export async function lockCatalogue(tx: Transaction): Promise<void> {
  await tx.$executeRaw`SELECT FROM catalogue_edition FOR UPDATE`;
}

export function perEdition<Made extends { size: number }>(): (
  db: Database,
  make: () => Promise<Made>,
  waiting?: Waiting,
) => Promise<Made> {
  const holders = new WeakMap<Database, Holder<Made>>();
  return async (db, make, waiting = 'the first') => {
    const holder = holders.get(db) ?? {};
    holders.set(db, holder);
    const stamp = String(await editionOf(db, 'stamp'));
    const { current } = holder;
    if (current?.stamp === stamp) return current.made;

    const mayBeStale = current && current.made.size > BATCH && waiting !== 'everyone';
    if (holder.loading && mayBeStale) return current.made;
    const earlier = await holder.loading;
    if (earlier?.stamp === stamp) return earlier.made;
    holder.loading ??= make()
      .then((made) => (holder.current = { stamp, made }))
      .finally(() => (holder.loading = undefined));
    if (!mayBeStale || waiting === 'the first') return (await holder.loading).made;
    // The next use tries again.
    holder.loading.catch(() => {});
    return current.made;
  };
}

/** Reads rows in the order of their ids, a batch at a time. An edit meanwhile renews the stamp again. */
export async function readAll<Row extends { id: number }>(
  read: (afterId: number) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let isFull = true; isFull;) {
    const batch = await read(rows.at(-1)?.id ?? 0);
    rows.push(...batch);
    isFull = batch.length === BATCH;
  }
  return rows;
}

export async function inTurns<Item>(
  items: Item[],
  work: (item: Item, index: number) => void,
): Promise<void> {
  for (const [index, item] of items.entries()) {
    if (index % TURN === TURN - 1) await setImmediate();
    work(item, index);
  }
}
