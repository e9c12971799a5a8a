import type { Handlers } from '../../platform/http/handler';
import { appGames } from './app-games';
import { dashboard } from './dashboard';
import { gameDetails } from './details';
import { getGame } from './games';
import { listGames } from './listings';
import { recordPlay } from './plays';
import { react } from './reactions';

export const catalogueHandlers = {
  'games/get_dashboard_details': (_request, context) => dashboard(context, context.player),

  'games/list_games': (request, context) => listGames(context, request, context.player),

  'games/get_game_details': async ({ navigate }, context) =>
    gameDetails(context, await getGame(context.db, navigate), context.player),

  'games/get_app_games': async (_request, context) => ({ games: await appGames(context) }),

  'games/record_play': recordPlay,
  'games/update_user_game_reaction': react,
} satisfies Partial<Handlers>;
