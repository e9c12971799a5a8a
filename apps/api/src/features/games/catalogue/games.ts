/** Which games a visitor sees, how one is found, and its shapes on the wire. */
import {
  CATEGORIES,
  type Category,
  coinGamePath,
  type Game as GameTile,
  lastSegment,
} from '@playloft/contracts';
import { t } from '../../../messages';
import type { Game, Player, Prisma, Transaction } from '../../../platform/database/client';
import { notFound, refusal } from '../../../platform/failure';
import { isChild } from '../../people/accounts/players';
import { coverOf } from '../hosting/covers';
import type { GameTag } from './tags/tags';

export const LISTED = {
  hidden: false,
  barred: false,
  installed: true,
} satisfies Prisma.GameWhereInput;

export const NOT_CASINO = {
  NOT: { categories: { has: 'Casino' } },
} satisfies Prisma.GameWhereInput;

export const OPERATORS_ORDER = [
  { position: 'asc' },
  { id: 'asc' },
] satisfies Prisma.GameOrderByWithRelationInput[];

/** The columns that listings, searches and tiles need. */
export const CARD = {
  id: true,
  slug: true,
  name: true,
  searchKey: true,
  image: true,
  color: true,
  categories: true,
  earnsCoins: true,
  editorsPick: true,
  publishedAt: true,
  source: true,
} satisfies Prisma.GameSelect;

export type Card = Pick<Game, keyof typeof CARD>;

/** A listed game, as it is held in memory. */
export interface ShelvedCard extends Card, Pick<Game, 'worksOnPhones'> {
  /** Its index in the operator's order. */
  place: number;
  tags: GameTag[];
}

/** The others are the slugs of the site's own, which may have been deleted since. */
export function isBuiltInCategory(name: string): name is Category {
  return CATEGORIES.some((category) => category === name);
}

export function isCasino({ categories }: Pick<Game, 'categories'>): boolean {
  return categories.includes('Casino');
}

export function listedFor(player: Player | undefined): Prisma.GameWhereInput {
  return isChild(player) ? { ...LISTED, ...NOT_CASINO } : LISTED;
}

/** By slug, alias or any path that ends in one. */
export function findGame(db: Transaction, navigate: string): Promise<Game | null> {
  const slug = lastSegment(navigate).toLowerCase();
  return db.game.findFirst({ where: { ...LISTED, OR: [{ slug }, { aliases: { has: slug } }] } });
}

export async function getGame(db: Transaction, navigate: string): Promise<Game> {
  const game = await findGame(db, navigate);
  if (!game) throw notFound(t('There is no game "{navigate}"', { navigate }));
  return game;
}

/** Only these can be replayed, so only these have boards, events and synced progress. */
export async function getBuiltInGame(db: Transaction, navigate: string): Promise<Game> {
  const game = await getGame(db, navigate);
  if (game.source !== 'built_in')
    throw refusal(t('{game} has no scores that we can check', { game: game.name }));
  return game;
}

export function toTile(game: Card, now: Date): GameTile {
  return {
    id: game.id,
    slug: game.slug,
    name: game.name,
    image: coverOf(game),
    color: game.color,
    navigate: game.slug,
    isComingSoon: game.publishedAt > now,
    category: game.categories.filter(isBuiltInCategory),
    ...((game.source === 'embed' || game.source === 'feed') && { outside: true }),
  };
}

export function toCoinTile(game: Card, now: Date): GameTile {
  const tile = toTile(game, now);
  return {
    ...tile,
    id: `${game.id}-coin`,
    navigate: coinGamePath(game.slug),
    category: [...tile.category, 'Coin'],
  };
}
