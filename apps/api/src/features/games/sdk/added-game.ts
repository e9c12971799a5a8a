import type { Game, Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import { getGame } from '../catalogue/games';

/** A built-in game's scores come only from replays, so the SDK's calls never reach one. */
export async function getAddedGame(db: Transaction, navigate: string): Promise<Game> {
  const game = await getGame(db, navigate);
  if (game.source === 'built_in') throw refusal(`${game.name} does not use the SDK`);
  return game;
}
