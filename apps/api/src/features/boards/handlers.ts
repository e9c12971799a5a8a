import type { Handlers } from '../../platform/http/handler';
import { getBuiltInGame } from '../catalogue/games';
import { snapshotOf } from '../catalogue/snapshot';
import { bestScores } from './best-scores';
import { coinBoard, endOfPeriod, gameBoard } from './names';
import { boardPage } from './page';

export const boardHandlers = {
  'games/get_leaderboard_userV2'({ period, ...window }, context) {
    const now = context.clock.now();
    return boardPage(context, coinBoard(period, now), window, endOfPeriod(period, now));
  },

  async 'games/get_game_leaderboard'({ navigate, period, ...window }, context) {
    const { db } = context;
    const game =
      (await snapshotOf(db)).builtIn.get(navigate) ?? (await getBuiltInGame(db, navigate));
    const edition = { gameId: game.id, rulesVersion: await context.arcade.rulesVersion(game.slug) };
    const now = context.clock.now();
    return boardPage(context, gameBoard(edition, period, now), window, endOfPeriod(period, now));
  },

  'games/get_best_scores': bestScores,
} satisfies Partial<Handlers>;
