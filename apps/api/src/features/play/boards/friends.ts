/** A board cut down to a player and her friends. They are few, so each is looked up by her key. */
import { batched, uuidList } from '../../../platform/database/batch';
import { type Neighbourhood, ROW } from './neighbourhood';
import type { Key, Standing } from './standing';

/** The page is centred on her if asked and she is on the board, and otherwise begins or ends at the key. */
interface Wanted extends Key {
  board: string;
  limit: number;
  isAround: boolean;
  isBefore: boolean;
}

/** Its rows are the page and one more. */
type Circle = Neighbourhood & { id: string; mine: Standing | null };

export const amongFriends = batched<Circle, Wanted>(
  async (db, playerIds, { board, limit, isAround, isBefore, score, tiebreak }) => {
    const circles = await db.$queryRaw<Circle[]>`/* prepared */
      SELECT me AS id, 0 AS ahead, shown.* FROM unnest(${uuidList(playerIds)}) me, LATERAL (
        WITH circle AS MATERIALIZED (
          SELECT entry.*, row_number() OVER downward::int AS rank, lag(score) OVER downward - score AS gap
          FROM (
            SELECT other_id FROM friend_links WHERE player_id = me AND since IS NOT NULL UNION ALL SELECT me
          ) member, LATERAL (
            SELECT player_id, score, tiebreak, run_id FROM board_entries
            WHERE player_id = other_id AND board = ${board} LIMIT 1
          ) entry
          WINDOW downward AS (ORDER BY score DESC, tiebreak DESC ROWS UNBOUNDED PRECEDING)
        ), counted AS (
          SELECT count(*) AS total, min(rank) FILTER (WHERE player_id = me) AS mine,
            count(*) FILTER (WHERE (score, tiebreak) > (${score}::int, ${tiebreak}::bigint)) AS above_key
          FROM circle
        ), page AS (
          SELECT total::int, greatest(1, CASE
            WHEN ${isAround} AND mine IS NOT NULL THEN least(mine - ${limit}::int / 2, total - ${limit}::int + 1)
            ELSE 1 + above_key - ${isBefore ? limit : 0}::int END)::int AS first
          FROM counted
        )
        SELECT total, first AS "rankOfKey",
          (SELECT coalesce(json_agg(${ROW} ORDER BY rank), '[]')
           FROM circle entry, LATERAL (SELECT name, avatar FROM players WHERE id = entry.player_id LIMIT 1) player
           WHERE rank BETWEEN first AND first + ${limit}::int) AS rows,
          (SELECT json_build_object('score', score, 'tiebreak', tiebreak, 'tenths', tenths_in(tiebreak),
             'runId', run_id, 'rank', rank, 'gap', gap) FROM circle WHERE player_id = me) AS mine
        FROM page
      ) shown`;
    return new Map(circles.map((circle) => [circle.id, circle]));
  },
  { mostKeys: 12 },
);
