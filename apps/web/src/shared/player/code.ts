/** The engine and the games are never part of the site's first script. */
import type { Game } from '@playloft/engine/stage';
import type * as Engine from '@playloft/engine/player';
import { queryClient } from '../api/queries';
import { gameQuery } from '../catalogue/queries';

export interface GameCode {
  engine: typeof Engine;
  game: Game;
}

export async function importGame(slug: string): Promise<GameCode> {
  const [engine, game] = await Promise.all([
    import('@playloft/engine/player'),
    import('@playloft/games/browser').then(({ loadGame }) => loadGame(slug)),
  ]);
  // A tab older than the game has never heard of it, which a reload puts right.
  if (!game) throw new Error(`This page has no code for the game "${slug}"`);
  return { engine, game };
}

/** Starts on a game when a finger or pointer reaches its cover. Opening it reports any failure. */
export function prefetchGame(slug: string): void {
  void queryClient.prefetchQuery(gameQuery(slug));
  importGame(slug).catch(() => undefined);
}
