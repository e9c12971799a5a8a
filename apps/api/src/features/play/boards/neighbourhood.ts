/** The entries on both sides of a key. One statement, so that rows and ranks come from one snapshot. */
import { batched, uuidList } from '../../../platform/database/batch';
import { type Database, one, Prisma } from '../../../platform/database/client';
import type { Key } from './standing';

interface Row extends Key {
  name: string;
  avatar: string | null;
  frame: string | null;
  runId: string | null;
  tenths: number | null;
  /** Others may not watch the run before this. */
  sealedUntil: string | null;
}

export interface Neighbourhood {
  rows: Row[];
  /** How many of the rows are ahead of the key. */
  ahead: number;
  rankOfKey: number;
  total: number;
}

/** How many rows to read ahead of the key, and from the key on. */
export interface Extent {
  board: string;
  ahead: number;
  onward: number;
}

/** A `Row`, from a board's `entry` and its player. */
export const ROW = Prisma.sql`json_build_object(
  'score', entry.score, 'tiebreak', tiebreak, 'tenths', tenths_in(tiebreak),
  'name', name, 'avatar', avatar, 'runId', run_id,
  'frame', (SELECT look_id FROM owned_looks WHERE player_id = entry.player_id AND worn_as = 'frame'),
  'sealedUntil', (SELECT sealed_until FROM runs WHERE id = entry.run_id))`;

function read(
  db: Database,
  keys: Prisma.Sql,
  { board, ahead, onward }: Extent,
): Promise<(Neighbourhood & { id: string })[]> {
  // Written into the statement, since Postgres keeps no plan whose limit it cannot see.
  const count = (rows: number): Prisma.Sql => Prisma.raw(rows.toFixed());
  return db.$queryRaw`/* prepared */
    WITH key (id, score, tiebreak, place) AS (
      SELECT *, row_number() OVER () FROM (${keys}) wanted
    )
    SELECT key.id, coalesce(shown.rows, '[]') AS rows, shown.ahead,
      (SELECT board_ranks(array_agg((${board}::text, score, tiebreak)::board_key ORDER BY place))
       FROM key)[place] AS "rankOfKey",
      (SELECT board_size(${board})) AS total
    FROM key, LATERAL (
      SELECT count(*) FILTER (WHERE is_ahead)::int AS ahead,
        json_agg(${ROW} ORDER BY entry.score DESC, tiebreak DESC) AS rows
      FROM (
        (SELECT *, true AS is_ahead FROM board_entries
         WHERE board = ${board} AND (score, tiebreak) > (key.score, key.tiebreak)
         ORDER BY score, tiebreak LIMIT ${count(ahead)})
        UNION ALL
        (SELECT *, false FROM board_entries
         WHERE board = ${board} AND (score, tiebreak) <= (key.score, key.tiebreak)
         ORDER BY score DESC, tiebreak DESC LIMIT ${count(onward)})
      ) entry JOIN players ON players.id = entry.player_id
    ) shown`;
}

export function aroundKey(
  db: Database,
  { score, tiebreak }: Key,
  extent: Extent,
): Promise<Neighbourhood> {
  return one(read(db, Prisma.sql`SELECT ''::text, ${score}::int, ${tiebreak}::bigint`, extent));
}

/** Undefined for a player who is not on the board. */
export const aroundPlayer = batched<Neighbourhood, Extent>(
  async (db, playerIds, extent) => {
    const keys = Prisma.sql`SELECT player_id, score, tiebreak FROM board_entries
    WHERE player_id = ANY (${uuidList(playerIds)}) AND board = ${extent.board}`;
    return new Map((await read(db, keys, extent)).map((near) => [near.id, near]));
  },
  { mostKeys: 12 },
);
