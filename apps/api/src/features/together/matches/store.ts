/** Matches to and from their rows. A move costs a share of one query to read, and of one to write. */
import { at } from '@playloft/engine/rules';
import { t } from '../../../messages';
import { batched, uuidList } from '../../../platform/database/batch';
import {
  type Database,
  type MatchSeat,
  type Prisma,
  type Transaction,
} from '../../../platform/database/client';
import { notFound } from '../../../platform/failure';
import { agendaOf } from './clocks';
import type { Match, PlayedMove } from './match';

/** On a busy site, what comes within this time shares a query. */
const GATHERING = { spacingMs: 8, mostKeys: 100 };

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
}, GATHERING);

export async function getMatch(db: Database, id: string): Promise<Match> {
  const match = await findMatch(db, id);
  if (!match) throw notFound(t('There is no such match. It may have expired.'));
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

export interface Update {
  match: Match;
  move: PlayedMove | undefined;
  now: Date;
}

function toRow({ match, move, now }: Update, index: number): object {
  const { id, revision, size, level, options, clock, secret, status, position, manners } = match;
  return {
    index,
    id,
    revision,
    size,
    level,
    options,
    clock,
    secret,
    status,
    position,
    manners,
    ending: match.ending,
    rules_version: position.rulesVersion,
    move_count: match.moveCount,
    rematch_id: match.rematchId,
    wake_at: wakeOf(match),
    ended_at: status === 'over' ? now : null,
    seat: move?.seat,
    moves_seen: move?.movesSeen,
    move: move?.move,
    aftermath: move?.aftermath,
  };
}

/**
 * Writes each match over the revision before it, with its move, and gives those that no other change
 * has come before. Rows are locked in one order, so that two processes never wait for each other.
 */
export async function updateMatches(
  db: Transaction,
  updates: Update[],
): Promise<Map<Update, true>> {
  const written = await db.$queryRaw<{ index: number }[]>`/* prepared */
    WITH locked AS (
      SELECT id FROM matches WHERE id = ANY (${uuidList(updates.map(({ match }) => match.id))})
      ORDER BY id FOR NO KEY UPDATE
    ), updated AS (
      UPDATE matches SET (revision, size, level, options, clock, secret, rules_version, status,
          move_count, position, manners, ending, rematch_id, wake_at, ended_at) =
        (new.revision, new.size, new.level, new.options, new.clock, new.secret, new.rules_version,
          new.status, new.move_count, new.position, new.manners, new.ending, new.rematch_id,
          new.wake_at, coalesce(matches.ended_at, new.ended_at))
      FROM json_to_recordset(${JSON.stringify(updates.map(toRow))}::json) AS new (
        index int, id uuid, revision int, size int, level int, options jsonb, clock text,
        secret text, rules_version int, status "MatchStatus", move_count int, position json,
        manners json, ending text, rematch_id uuid, wake_at timestamptz, ended_at timestamptz,
        seat int, moves_seen int, move jsonb, aftermath json)
      WHERE matches.id = ANY (ARRAY(SELECT id FROM locked))
        AND matches.id = new.id AND matches.revision = new.revision - 1
      RETURNING new.index, new.id, new.move_count, new.seat, new.moves_seen, new.move, new.aftermath
    ), moved AS (
      INSERT INTO match_moves (match_id, number, seat, moves_seen, move, aftermath)
      SELECT id, move_count - 1, seat, moves_seen, move, aftermath FROM updated WHERE seat IS NOT NULL
    )
    SELECT index FROM updated`;
  return new Map(written.map(({ index }) => [at(updates, index), true]));
}

export const updateMatch = batched<true, void, Update>(updateMatches, GATHERING);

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
