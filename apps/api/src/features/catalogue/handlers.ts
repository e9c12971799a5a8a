import type { Handlers } from '../../platform/http/handler';
import { dashboard } from './dashboard';
import { gameDetails } from './details';
import { getGame } from './games';
import { listGames } from './listings';

export const catalogueHandlers = {
  'games/get_dashboard_details': (_request, context) => dashboard(context, context.player),

  'games/list_games': (request, context) => listGames(context, request, context.player),

  'games/get_game_details': async ({ navigate }, context) =>
    gameDetails(context, await getGame(context.db, navigate), context.player),
} satisfies Partial<Handlers>;
