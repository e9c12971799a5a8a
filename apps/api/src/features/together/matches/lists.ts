/** The lobby, and a player's own matches. */
import { metaOf } from '../../../platform/arcade';
import type { Prisma } from '../../../platform/database/client';
import type { Handler } from '../../../platform/http/handler';
import { CARD, LISTED, listedFor, OPERATORS_ORDER, toTile } from '../../games/catalogue/games';
import { WAITING } from './queue';
import { findMatches } from './store';
import { toSummary } from './view';

const MOST = { unfinished: 50, finished: 20, live: 12 };
const NEWEST = { createdAt: 'desc' } satisfies Prisma.MatchOrderByWithRelationInput;

export const listOwnMatches: Handler<'matches/list_mine'> = async (request, context) => {
  const { db, clock, player } = context;
  const tokens = request.seat_tokens;
  const own = [{ token: { in: tokens } }, ...(player ? [{ playerId: player.id }] : [])];
  const where = { seats: { some: { OR: own } }, game: LISTED };
  const unfinished = await findMatches(db, {
    where: { ...where, status: { not: 'over' } },
    orderBy: NEWEST,
    take: MOST.unfinished,
  });
  const finished = await findMatches(db, {
    where: { ...where, status: 'over', moveCount: { gt: 0 } },
    orderBy: { endedAt: 'desc' },
    take: MOST.finished,
  });
  const viewer = { tokens, playerId: player?.id };
  return {
    matches: [...unfinished, ...finished].map((match) => toSummary(match, viewer, clock.now())),
  };
};

export const getLobby: Handler<'matches/get_lobby'> = async (_request, context) => {
  const { db, clock, arcade, player } = context;
  const now = clock.now();
  const offered = await db.game.findMany({
    where: { ...listedFor(player), source: 'built_in', publishedAt: { lte: now } },
    select: CARD,
    orderBy: OPERATORS_ORDER,
  });
  const games = offered.filter(({ slug }) => metaOf(arcade, slug).seats);
  const waiting = await db.matchSeat.findMany({
    where: { match: WAITING, computer: null },
    select: { match: { select: { gameId: true } } },
  });
  // A match by invitation is for those who have its link.
  const live = await findMatches(db, {
    where: { status: 'playing', origin: 'quick', gameId: { in: games.map(({ id }) => id) } },
    orderBy: NEWEST,
    take: MOST.live,
  });
  return {
    games: games.map((game) => ({
      game: toTile(game, now),
      waiting: waiting.filter(({ match }) => match.gameId === game.id).length,
    })),
    race_games: offered
      .filter(({ slug }) => metaOf(arcade, slug).coins)
      .map((game) => toTile(game, now)),
    live: live
      .filter(({ position }) => position.seen === null && context.design.current().allows_strangers)
      .map((match) => toSummary(match, { tokens: [] }, now)),
  };
};
