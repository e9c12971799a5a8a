/** The boards of added games. A game reports its own scores, so they earn nothing and say so. */
import type { ResponseOf, UnverifiedBoard } from '@playloft/contracts';
import { MINUTE_MS } from '../../../platform/clock';
import type { Database, Player } from '../../../platform/database/client';
import type { Handler } from '../../../platform/http/handler';
import { type Limit, throttle } from '../../../platform/throttle';
import { rankedPlayers } from '../../people/friends/ranked';
import { getAddedGame } from './added-game';

type Entry = UnverifiedBoard['entries'][number];

const SCORES: Limit = { name: 'sdk scores', most: 120, windowMs: MINUTE_MS };
const EVERYONE = rankedPlayers(undefined, false);

export async function topOf(
  db: Database,
  gameId: number,
  take: number,
  among = EVERYONE,
): Promise<ResponseOf<'admin/list_unverified_scores'>['entries']> {
  const rows = await db.unverifiedScore.findMany({
    where: { gameId, player: among },
    orderBy: [{ score: 'desc' }, { reachedAt: 'asc' }, { playerId: 'asc' }],
    include: { player: { select: { name: true, avatar: true } } },
    take,
  });
  return rows.map(({ score, playerId, player }, index) => ({
    rank: index + 1,
    user_name: player.name,
    avatar: player.avatar,
    score,
    player_id: playerId,
  }));
}

/** A tie goes to whoever got there first. */
async function entryOf(
  db: Database,
  gameId: number,
  player: Player,
  among = EVERYONE,
): Promise<Entry | null> {
  const own = await db.unverifiedScore.findFirst({ where: { gameId, playerId: player.id } });
  if (!own) return null;
  const { score, reachedAt } = own;
  const OR = [
    { score: { gt: score } },
    { score, reachedAt: { lt: reachedAt } },
    { score, reachedAt, playerId: { lt: player.id } },
  ];
  const ahead = await db.unverifiedScore.count({ where: { gameId, OR, player: among } });
  return { rank: ahead + 1, user_name: player.name, avatar: player.avatar, score };
}

export const submitScore: Handler<'sdk/submit_score'> = async ({ navigate, score }, context) => {
  const { db, clock, player } = context;
  await throttle(context, SCORES, player.id);
  const game = await getAddedGame(db, navigate);
  await db.$executeRaw`
    INSERT INTO unverified_scores AS old (player_id, game_id, score, reached_at)
    VALUES (${player.id}::uuid, ${game.id}, ${score}::float8, ${clock.now()})
    ON CONFLICT (player_id, game_id) DO UPDATE
    SET score = excluded.score, reached_at = excluded.reached_at WHERE excluded.score > old.score`;
  // Staff may clear the board in between.
  const { score: best = score, rank = 1 } = (await entryOf(db, game.id, player)) ?? {};
  return { best, rank };
};

export const boardOf: Handler<'sdk/get_board'> = async (
  { navigate, limit, friends },
  { db, player },
) => {
  const game = await getAddedGame(db, navigate);
  const among = rankedPlayers(player, friends);
  const top = await topOf(db, game.id, limit, among);
  return {
    verified: false,
    entries: top.map(({ player_id: _id, ...entry }) => entry),
    me: player ? await entryOf(db, game.id, player, among) : null,
  };
};
