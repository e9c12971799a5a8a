/** The games last played on this device, kept apart for each person who uses it. */
import type { GameLink } from './Tile';
import { currentUserId } from '../session/session';
import { hasTexts, readList, remove, writeJson } from '../device/storage';

const MOST_KEPT = 12;

export interface RecentGame extends GameLink {
  /** The games most like it, as its page had them. */
  related: GameLink[];
}

function keyFor(userId = 'guest'): string {
  return `recent:${userId}`;
}

function isGameLink(value: unknown): value is GameLink {
  return hasTexts(value, 'slug', 'name', 'image', 'color', 'navigate');
}

export function recentGames(userId: string | undefined): RecentGame[] {
  return readList(keyFor(userId), isGameLink).map((game) => {
    const related: unknown = Reflect.get(game, 'related');
    return { ...game, related: Array.isArray(related) ? related.filter(isGameLink) : [] };
  });
}

/** The games that a guest played become those of the account that she logs in to. */
export function adoptRecentGames(userId: string | undefined): void {
  if (!userId) return;
  recentGames(undefined).reverse().forEach(rememberGame);
  remove(keyFor());
}

function linkTo({ slug, name, image, color, outside }: GameLink): GameLink {
  return { slug, name, image, color, outside, navigate: slug };
}

export function rememberGame(game: GameLink & Partial<RecentGame>): void {
  const userId = currentUserId();
  const recent = recentGames(userId);
  const { related = [] } = { ...recent.find(({ slug }) => slug === game.slug), ...game };
  const open = related.filter(({ isComingSoon }) => !isComingSoon);
  const latest = { ...linkTo(game), related: open.map(linkTo) };
  const others = recent.filter(({ slug }) => slug !== game.slug);
  writeJson(keyFor(userId), [latest, ...others].slice(0, MOST_KEPT));
}
