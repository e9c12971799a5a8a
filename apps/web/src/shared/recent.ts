/** The games last played on this device, kept apart for each person who uses it. */
import type { GameLink } from './catalogue/Tile';
import { currentUserId } from './session';
import { hasTexts, readList, remove, writeJson } from './storage';

const MOST_KEPT = 12;

function keyFor(userId = 'guest'): string {
  return `recent:${userId}`;
}

function isGameLink(value: unknown): value is GameLink {
  return hasTexts(value, 'slug', 'name', 'image', 'color', 'navigate');
}

export function recentGames(userId: string | undefined): GameLink[] {
  return readList(keyFor(userId), isGameLink);
}

/** The games that a guest played become those of the account that she logs in to. */
export function adoptRecentGames(userId: string | undefined): void {
  if (!userId) return;
  recentGames(undefined).reverse().forEach(rememberGame);
  remove(keyFor());
}

export function rememberGame({ slug, name, image, color }: GameLink): void {
  const userId = currentUserId();
  const others = recentGames(userId).filter((game) => game.slug !== slug);
  const games = [{ slug, name, image, color, navigate: slug }, ...others];
  writeJson(keyFor(userId), games.slice(0, MOST_KEPT));
}
