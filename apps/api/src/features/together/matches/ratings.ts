/** Ratings, which come only from quick matches in which every seat is an account's. */
import type { Rating as WireRating } from '@playloft/contracts';
import { at } from '@playloft/engine/rules';
import type { Rating as Skill } from 'openskill';
import { before, DAY_MS } from '../../../platform/clock';
import type { Database, Rating, Transaction } from '../../../platform/database/client';
import type { Handler } from '../../../platform/http/handler';
import { CARD, getBuiltInGame, LISTED, toTile } from '../../games/catalogue/games';
import { lockPlayers } from '../../people/accounts/players';
import { rankedPlayers } from '../../people/friends/ranked';
import { avatarOf } from '../rooms/people';
import type { Match } from './match';

export const FIRST_RATING = 1000;
const POINTS_AN_ORDINAL = 40;
/** Two who find each other in an empty queue cannot feed one of them for long. */
const MEETINGS_RATED_A_DAY = 3;

/** The accounts whose ratings are at stake, or none. */
export function ratedPlayersOf({ origin, seats, size }: Match): string[] {
  const playerIds = seats.flatMap(({ playerId }) => playerId ?? []);
  return origin === 'quick' && playerIds.length === size ? playerIds : [];
}

async function haveMetTooOften(
  tx: Transaction,
  { game }: Match,
  playerIds: string[],
  now: Date,
): Promise<boolean> {
  const meetings = await tx.$queryRaw<unknown[]>`
    SELECT 1 FROM match_seats one JOIN match_seats other USING (match_id)
      JOIN matches ON matches.id = match_id
    WHERE one.player_id = ANY (${playerIds}::uuid[]) AND other.player_id = ANY (${playerIds}::uuid[])
      AND one.player_id < other.player_id AND one.rating_change IS NOT NULL
      AND game_id = ${game.id} AND ended_at > ${before(now, DAY_MS)}
    GROUP BY one.player_id, other.player_id HAVING count(*) >= ${MEETINGS_RATED_A_DAY}`;
  return meetings.length > 0;
}

/** Moves the ratings of a match that has just ended, and gives it with each seat's change. */
export async function rated(tx: Transaction, match: Match, now: Date): Promise<Match> {
  const playerIds = ratedPlayersOf(match);
  const places = match.seats.flatMap(({ place }) => place ?? []);
  // One that ends before everyone has moved says nothing of skill.
  if (playerIds.length === 0 || places.length === 0 || match.moveCount < match.size) return match;
  // Loaded on first use, since it would add a sixth of a second to every start.
  const { ordinal, rate, rating: newSkill } = await import('openskill');
  const ratingOf = (skill: Skill): number =>
    Math.round(FIRST_RATING + POINTS_AN_ORDINAL * ordinal(skill));
  await lockPlayers(tx, playerIds);
  if (await haveMetTooOften(tx, match, playerIds, now)) return match;

  const gameId = match.game.id;
  const rows = await tx.rating.findMany({ where: { gameId, playerId: { in: playerIds } } });
  const skills = playerIds.map((id) => newSkill(rows.find((row) => row.playerId === id)));
  const teams = rate(
    skills.map((skill) => [skill]),
    { rank: places },
  );
  const changes: number[] = [];
  for (const [seat, playerId] of playerIds.entries()) {
    const { mu, sigma } = at(at(teams, seat), 0);
    const skill = { mu, sigma, rating: ratingOf({ mu, sigma }) };
    const wins = Number(places[seat] === 1 && places.some((place) => place > 1));
    await tx.rating.upsert({
      where: { playerId_gameId: { playerId, gameId } },
      create: { playerId, gameId, ...skill, matches: 1, wins },
      update: { ...skill, matches: { increment: 1 }, wins: { increment: wins } },
    });
    changes.push(skill.rating - ratingOf(at(skills, seat)));
  }
  const seats = match.seats.map((seat) => ({ ...seat, ratingChange: at(changes, seat.seat) }));
  return { ...match, seats };
}

function figuresOf({ rating, matches, wins }: Rating): Omit<WireRating, 'game'> {
  return { rating, matches, wins };
}

/** A player's ratings, the highest first. */
export async function ratingsOf(db: Database, playerId: string, now: Date): Promise<WireRating[]> {
  const rows = await db.rating.findMany({
    where: { playerId, game: LISTED },
    include: { game: { select: CARD } },
    orderBy: { rating: 'desc' },
  });
  return rows.map((row) => ({ ...figuresOf(row), game: toTile(row.game, now) }));
}

export const getRatings: Handler<'matches/get_ratings'> = async (request, { db, player }) => {
  const { id: gameId } = await getBuiltInGame(db, request.navigate);
  const where = { gameId, player: rankedPlayers(player, request.friends) };
  const rows = await db.rating.findMany({
    where,
    include: { player: { select: { name: true, avatar: true } } },
    orderBy: [{ rating: 'desc' }, { playerId: 'asc' }],
    take: request.limit,
  });
  const own = player && (await db.rating.findFirst({ where: { gameId, playerId: player.id } }));
  const above = own
    ? await db.rating.count({ where: { ...where, rating: { gt: own.rating } } })
    : 0;
  return {
    entries: rows.map((row) => ({
      ...figuresOf(row),
      rank: 1 + rows.findIndex(({ rating }) => rating === row.rating),
      name: row.player.name,
      avatar: avatarOf(row.player.name, row.player.avatar),
      is_guest: false,
      is_you: row.playerId === player?.id,
    })),
    me: own ? { ...figuresOf(own), rank: above + 1 } : null,
  };
};
