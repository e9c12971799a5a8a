/** The listed games, held in memory so that a listing costs the same among 40,000 games as among 50. */
import { type GameFilters, LISTINGS, type OwnListing } from '@playloft/contracts';
import { LRUCache } from 'lru-cache';
import type { Database, Player } from '../../../platform/database/client';
import { readDesign } from '../../../platform/design/stored';
import { isChild } from '../../people/accounts/players';
import { BATCH, inTurns, perEdition, readAll, type Waiting } from './edition';
import { CARD, type Card, isCasino, LISTED, type ShelvedCard } from './games';
import { createLikeness } from './likeness';
import { belongsTo, membersOf } from './membership';
import { passes } from './tags/filters';
import { type GameTag, tagOf } from './tags/tags';

interface Selection extends GameFilters {
  listing: string;
  tag?: GameTag;
}

export interface Shelf {
  /** In the operator's order, but for the new games and a collection's. */
  cards: ShelvedCard[];
  /** 1 at the place of each. */
  holds: Uint8Array;
}

export interface CountedTag extends GameTag {
  total: number;
}

/** What one kind of visitor is shown. */
export interface Shelves {
  cardsIn(listing: string): ShelvedCard[];
  select(selection: Selection): Shelf;
  /** By their keys, the most used first. */
  tags: Map<string, CountedTag>;
}

export interface Snapshot {
  size: number;
  /** By place, which is the operator's order. */
  cards: ShelvedCard[];
  byId: Map<number, ShelvedCard>;
  /** By slug, for the calls that name one and cannot spare a query for it. */
  builtIn: Map<string, Card>;
  /** Never a Casino game. */
  gamesLike(card: ShelvedCard, wanted: number): ShelvedCard[];
  ownListings: OwnListing[];
  forChildren: Shelves;
  forOthers: Shelves;
}

const SELECTIONS_KEPT = 100;

function countTags(cards: ShelvedCard[]): Map<string, CountedTag> {
  const counted = new Map<string, CountedTag>();
  for (const { tags } of cards) {
    for (const tag of tags) {
      const known = counted.get(tag.key);
      if (known) known.total += 1;
      else if (!tag.isCategory) counted.set(tag.key, { ...tag, total: 1 });
    }
  }
  return new Map([...counted].sort(([, one], [, other]) => other.total - one.total));
}

function shelve(size: number, shown: ShelvedCard[], ownListings: OwnListing[]): Shelves {
  const lists = new Map([
    ...LISTINGS.map((listing) => [listing, shown.filter(belongsTo(listing, shown))] as const),
    ...ownListings.map((own) => [own.slug, membersOf(own, shown)] as const),
  ]);
  lists.get('new-games')?.sort((one, other) => +other.publishedAt - +one.publishedAt);
  const cardsIn: Shelves['cardsIn'] = (listing) => lists.get(listing) ?? [];
  const selections = new LRUCache<string, Shelf>({ max: SELECTIONS_KEPT });

  function gather({ listing, tag, ...filters }: Selection): Shelf {
    const cards = cardsIn(listing).filter(
      (card) => passes(card, filters) && (!tag || card.tags.some(({ key }) => key === tag.key)),
    );
    const holds = new Uint8Array(size);
    for (const { place } of cards) holds[place] = 1;
    return { cards, holds };
  }

  function select(selection: Selection): Shelf {
    const key = [selection.listing, selection.players, selection.device, selection.tag?.key].join();
    const shelf = selections.get(key) ?? gather(selection);
    selections.set(key, shelf);
    return shelf;
  }
  return { cardsIn, select, tags: countTags(shown) };
}

/** Thousands of games share a few hundred words, so each is worked out once. */
function createTagger(): (words: string[]) => GameTag[] {
  const seen = new Map<string, GameTag | undefined>();
  return (words) => {
    const tags = new Map<string, GameTag>();
    for (const word of words) {
      if (!seen.has(word)) seen.set(word, tagOf(word));
      const tag = seen.get(word);
      if (tag) tags.set(tag.key, tag);
    }
    return [...tags.values()];
  };
}

async function load(db: Database): Promise<Snapshot> {
  const rows = await readAll((afterId) =>
    db.game.findMany({
      where: { ...LISTED, id: { gt: afterId } },
      select: { ...CARD, position: true, tags: true, worksOnPhones: true },
      orderBy: { id: 'asc' },
      take: BATCH,
    }),
  );
  rows.sort((one, other) => one.position - other.position);

  const cards: ShelvedCard[] = [];
  const tagsOf = createTagger();
  const likeness = createLikeness(rows.length);
  await inTurns(rows, (row, place) => {
    const card = { ...row, place, tags: tagsOf(row.tags) };
    cards.push(card);
    likeness.add(card);
  });

  const size = cards.length;
  const { own_listings: ownListings } = await readDesign(db);
  const forChildren = shelve(
    size,
    cards.filter((card) => !isCasino(card)),
    ownListings,
  );
  const offered = forChildren.select({ listing: 'all-games' }).holds;
  return {
    size,
    cards,
    byId: new Map(cards.map((card) => [card.id, card])),
    builtIn: new Map(
      cards.filter(({ source }) => source === 'built_in').map((card) => [card.slug, card]),
    ),
    gamesLike: (card, wanted) =>
      likeness.placesLike(card, offered, wanted).flatMap((place) => cards[place] ?? []),
    ownListings,
    forChildren,
    forOthers: shelve(size, cards, ownListings),
  };
}

const snapshots = perEdition<Snapshot>();

export function snapshotOf(db: Database, waiting?: Waiting): Promise<Snapshot> {
  return snapshots(db, () => load(db), waiting);
}

export function shelvesIn(snapshot: Snapshot, player?: Player): Shelves {
  return isChild(player) ? snapshot.forChildren : snapshot.forOthers;
}

export async function shelvesFor(db: Database, player?: Player): Promise<Shelves> {
  return shelvesIn(await snapshotOf(db), player);
}

/** The first few that pass, without a look at the rest. */
export function firstOf<Item>(
  items: Iterable<Item>,
  count: number,
  test: (item: Item) => boolean,
): Item[] {
  const found: Item[] = [];
  for (const item of items) {
    if (found.length >= count) break;
    if (test(item)) found.push(item);
  }
  return found;
}
