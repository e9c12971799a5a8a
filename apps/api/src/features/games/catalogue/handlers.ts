import type { Handlers } from '../../../platform/http/handler';
import { gameDetails } from './details';
import { getGame } from './games';
import { listGames } from './listings';
import { recordPlay } from './plays';
import { react } from './reactions';
import { missHandlers } from './search/misses';
import { shelvesFor } from './snapshot';
import { offeredTags, toTag } from './tags/pages';

export const catalogueHandlers = {
  'games/list_games': (request, context) => listGames(context, request, context.player),

  'games/list_tags': async (_request, { db, player }) => ({
    tags: offeredTags(await shelvesFor(db, player)).map((tag) => ({
      ...toTag(tag),
      total: tag.total,
    })),
  }),

  'games/get_game_details': async ({ navigate }, context) =>
    gameDetails(context, await getGame(context.db, navigate), context.player),

  'games/record_play': recordPlay,
  'games/update_user_game_reaction': react,
  ...missHandlers,
} satisfies Partial<Handlers>;
