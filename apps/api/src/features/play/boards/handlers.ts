import { levelCount } from '@playloft/engine/rules';
import { t } from '../../../messages';
import { metaOf } from '../../../platform/arcade';
import { notFound } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { getBuiltInGame } from '../../games/catalogue/games';
import { snapshotOf } from '../../games/catalogue/snapshot';
import { bestScoresOf } from './best-scores';
import { coinBoard, endOfPeriod, gameBoard } from './names';
import { boardPage } from './page';
import { freshPlacesBoard } from './places';
import { seasonsOf } from './seasons';

export const boardHandlers = {
  'games/get_leaderboard_userV2'({ period, ...window }, context) {
    const now = context.clock.now();
    return boardPage(context, coinBoard(period, now), window, endOfPeriod(period, now));
  },

  async 'games/get_weekly_leaderboard'(window, context) {
    const board = await freshPlacesBoard(context);
    return boardPage(context, board, window, endOfPeriod('week', context.clock.now()));
  },

  async 'games/get_game_leaderboard'({ navigate, period, season: wanted, ...window }, context) {
    const { db, arcade } = context;
    const game =
      (await snapshotOf(db)).builtIn.get(navigate) ?? (await getBuiltInGame(db, navigate));
    const current = { gameId: game.id, rulesVersion: await arcade.rulesVersion(game.slug) };
    const seasons = await seasonsOf(context, current);
    const season = wanted ?? current.rulesVersion;
    if (!seasons.includes(season))
      throw notFound(t('{game} has no season {season}', { game: game.name, season }));

    const now = context.clock.now();
    const board = gameBoard({ ...current, rulesVersion: season }, period, now);
    const page = await boardPage(context, board, window, endOfPeriod(period, now));
    // Runs of older rules cannot be shown.
    if (season < current.rulesVersion)
      for (const row of [...page.entries, page.me]) if (row) row.replay_id = null;
    return { ...page, season, seasons, levels: levelCount(metaOf(arcade, game.slug)) };
  },

  'games/get_best_scores': (_request, context) => bestScoresOf(context, context.player.id),
} satisfies Partial<Handlers>;
