/**
 * The listed games, held in memory so that a listing or a search costs the same among 40,000 games
 * as among 50. Each use asks Postgres for the catalogue's stamp, so every process sees an edit at once.
 */
import { type Listing, LISTINGS } from '@playloft/contracts';
import { batched } from '../../platform/database/batch';
import { type Database, one, type Player } from '../../platform/database/client';
import { isChild } from '../accounts/players';
import { CARD, type Card, isCasino, LISTED } from './games';
import { belongsTo } from './membership';
import { createFinder, type Finder } from './search';

/** What one kind of visitor is shown. */
export interface Shelves {
  /** In the operator's order, but for the new games. */
  cardsIn(listing: Listing): Card[];
  isIn(listing: Listing): (card: Card) => boolean;
  finder: Finder;
  /** By slug, for the calls that name one and cannot spare a query for it. */
  builtIn: Map<string, Card>;
}

interface Snapshot {
  stamp: string;
  size: number;
  forChildren: Shelves;
  forOthers: Shelves;
}

interface Holder {
  current?: Snapshot;
  loading?: Promise<Snapshot>;
}

const LOAD_BATCH = 2000;

const holders = new WeakMap<Database, Holder>();

function shelve(cards: Card[], finder: Finder, isShown: (card: Card) => boolean): Shelves {
  const hasPicks = cards.some((card) => card.editorsPick);
  const isIn: Shelves['isIn'] = (listing) => {
    const belongs = belongsTo(listing, hasPicks);
    return (card) => isShown(card) && belongs(card);
  };
  const lists = new Map(LISTINGS.map((listing) => [listing, cards.filter(isIn(listing))]));
  lists.get('new-games')?.sort((one, other) => +other.publishedAt - +one.publishedAt);
  const builtIn = new Map(
    cards.filter(({ source }) => source === 'built_in').map((card) => [card.slug, card]),
  );
  return { cardsIn: (listing) => lists.get(listing) ?? [], isIn, finder, builtIn };
}

/** In batches, so that other requests get a turn. An edit meanwhile renews the stamp again. */
async function load(db: Database, stamp: string): Promise<Snapshot> {
  const cards: (Card & { position: number })[] = [];
  for (let isFull = true; isFull;) {
    const batch = await db.game.findMany({
      where: { ...LISTED, id: { gt: cards.at(-1)?.id ?? 0 } },
      select: { ...CARD, position: true },
      orderBy: { id: 'asc' },
      take: LOAD_BATCH,
    });
    cards.push(...batch);
    isFull = batch.length === LOAD_BATCH;
  }
  cards.sort((one, other) => one.position - other.position);
  const finder = createFinder(cards);
  return {
    stamp,
    size: cards.length,
    forChildren: shelve(cards, finder, (card) => !isCasino(card)),
    forOthers: shelve(cards, finder, () => true),
  };
}

const editionOf = batched(async (db) => {
  const query = db.$queryRaw<
    { stamp: string }[]
  >`/* prepared */ SELECT stamp FROM catalogue_edition`;
  return new Map(Object.entries(await one(query)));
});

async function snapshotOf(db: Database): Promise<Snapshot> {
  const holder = holders.get(db) ?? {};
  holders.set(db, holder);
  const stamp = String(await editionOf(db, 'stamp'));
  if (holder.current?.stamp === stamp) return holder.current;

  // A large catalogue takes a moment to load, for which only the request that noticed waits.
  if (holder.loading && holder.current && holder.current.size > LOAD_BATCH) return holder.current;
  const earlier = await holder.loading;
  if (earlier?.stamp === stamp) return earlier;
  holder.loading ??= load(db, stamp)
    .then((snapshot) => (holder.current = snapshot))
    .finally(() => (holder.loading = undefined));
  return holder.loading;
}

export async function shelvesFor(db: Database, player?: Player): Promise<Shelves> {
  const { forChildren, forOthers } = await snapshotOf(db);
  return isChild(player) ? forChildren : forOthers;
}

/** The first few that pass, without a look at the rest. */
export function firstOf(cards: Card[], count: number, passes: (card: Card) => boolean): Card[] {
  const found: Card[] = [];
  for (const card of cards) {
    if (found.length >= count) break;
    if (passes(card)) found.push(card);
  }
  return found;
}
