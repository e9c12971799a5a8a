/** Matches to and from their rows. A move costs one query to read, and one to write. */
import { batched, uuidList } from '../../../platform/database/batch';
import {
  type Database,
  type MatchSeat,
  Prisma,
  type Transaction,
} from '../../../platform/database/client';
import { notFound } from '../../../platform/failure';
import { agendaOf } from './clocks';
import type { Match, PlayedMove } from './match';

/** One JSON text is much quicker through Prisma than twenty columns. */
function parseMatch(json: string): Match {
  const match: Match = JSON.parse(json);
  const game = { ...match.game, publishedAt: new Date(match.game.publishedAt) };
  return { ...match, game, createdAt: new Date(match.createdAt) };
}

export const findMatch = batched(async (db, ids) => {
  const rows = await db.$queryRaw<{ json: string }[]>`/* prepared */
    SELECT json_build_object(
      'id', matches.id, 'code', code, 'origin', origin, 'size', size, 'level', level,
      'options', options, 'clock', clock, 'secret', secret, 'status', status, 'revision', revision,
      'moveCount', move_count, 'position', matches.position, 'manners', manners, 'ending', ending,
      'rematchId', rematch_id, 'createdAt', created_at,
      'downMs', coalesce((SELECT down_ms FROM uptime WHERE id = 1), 0),
      'game', (
        SELECT json_build_object(
          'id', id, 'slug', slug, 'name', name, 'searchKey', search_key, 'image', image,
          'color', color, 'categories', categories, 'earnsCoins', earns_coins,
          'editorsPick', editors_pick, 'publishedAt', published_at, 'source', source)
        FROM games WHERE id = game_id),
      'seats', (
        SELECT coalesce(json_agg(json_build_object(
          'seat', seat, 'token', token, 'playerId', player_id, 'nickname', nickname,
          'computer', computer, 'departure', departure, 'place', place, 'rating', rating,
          'ratingChange', rating_change, 'player', (
            SELECT json_build_object('name', name, 'avatar', avatar)
            FROM players WHERE id = player_id AND banned_at IS NULL)
        ) ORDER BY seat), '[]') FROM match_seats WHERE match_id = matches.id)
    )::text AS json
    FROM matches WHERE matches.id = ANY (${uuidList(ids)})`;
  return new Map(rows.map(({ json }) => parseMatch(json)).map((match) => [match.id, match]));
});

export async function getMatch(db: Database, id: string): Promise<Match> {
  const match = await findMatch(db, id);
  if (!match) throw notFound('There is no such match. It may have expired.');
  return match;
}

export async function findMatches(
  db: Database,
  search: Pick<Prisma.MatchFindManyArgs, 'where' | 'orderBy' | 'take' | 'skip'>,
): Promise<Match[]> {
  const rows = await db.match.findMany({ ...search, select: { id: true } });
  const matches = await Promise.all(rows.map(({ id }) => findMatch(db, id)));
  return matches.filter((match) => match !== undefined);
}

function wakeOf(match: Match): Date | null {
  const [due] = agendaOf(match);
  return due ? new Date(due.atMs) : null;
}

function seatRowsOf({ id, seats }: Match): MatchSeat[] {
  return seats.map(({ player: _player, ...seat }) => ({ ...seat, matchId: id }));
}

export async function insertMatch(tx: Transaction, match: Match): Promise<void> {
  const { game, seats: _seats, downMs: _downMs, position, manners, ...fields } = match;
  await tx.match.createMany({
    data: {
      ...fields,
      gameId: game.id,
      rulesVersion: position.rulesVersion,
      position: Object(position),
      manners: Object(manners),
      wakeAt: wakeOf(match),
    },
  });
  await tx.matchSeat.createMany({ data: seatRowsOf(match) });
}

export async function replaceSeats(tx: Transaction, match: Match): Promise<void> {
  await tx.matchSeat.deleteMany({ where: { matchId: match.id } });
  await tx.matchSeat.createMany({ data: seatRowsOf(match) });
}

/** Writes a match over the revision before it, with its move. False if another change came first. */
export async function updateMatch(
  db: Transaction,
  match: Match,
  move: PlayedMove | undefined,
  now: Date,
): Promise<boolean> {
  const update = Prisma.sql`
    UPDATE matches SET revision = revision + 1, size = ${match.size}, level = ${match.level},
      options = ${JSON.stringify(match.options)}::jsonb, clock = ${match.clock},
      secret = ${match.secret}, rules_version = ${match.position.rulesVersion},
      status = ${match.status}::"MatchStatus", move_count = ${match.moveCount},
      position = ${JSON.stringify(match.position)}::json,
      manners = ${JSON.stringify(match.manners)}::json, ending = ${match.ending},
      rematch_id = ${match.rematchId}::uuid, wake_at = ${wakeOf(match)},
      ended_at = coalesce(ended_at, ${match.status === 'over' ? now : null})
    WHERE id = ${match.id}::uuid AND revision = ${match.revision - 1}`;
  if (!move) return (await db.$executeRaw`/* prepared */ ${update}`) > 0;
  const written = await db.$executeRaw`/* prepared */
    WITH updated AS (${update} RETURNING id)
    INSERT INTO match_moves (match_id, number, seat, moves_seen, move, aftermath)
    SELECT id, ${move.number}::int, ${move.seat}::int, ${move.movesSeen}::int,
      ${JSON.stringify(move.move)}::jsonb, ${JSON.stringify(move.aftermath)}::json
    FROM updated`;
  return written > 0;
}

/** The moves numbered from `from` up to, and without, `to`, as long as they can still be shown. */
export async function findMoves(
  db: Database,
  matchId: string,
  from: number,
  to: number,
): Promise<PlayedMove[]> {
  return db.$queryRaw<PlayedMove[]>`/* prepared */
    SELECT number, seat, moves_seen AS "movesSeen", move, aftermath FROM match_moves
    WHERE match_id = ${matchId}::uuid AND number >= ${from} AND number < ${to}
      AND aftermath IS NOT NULL
    ORDER BY number`;
}
