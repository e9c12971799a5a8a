/** A board cut down to a player and her friends. They are few, so each is looked up by her key. */
import type { BoardWindow } from '@playloft/contracts';
import { type Database, one } from '../../../platform/database/client';
import { type Neighbourhood, ROW, type Row } from './neighbourhood';
import type { Key, Standing } from './standing';

export interface Window {
  near: Neighbourhood;
  /** The first of its rows that is shown. */
  start: number;
  mine: Standing | undefined;
}

interface Circle {
  rows: Row[];
  total: number;
  /** Of the first row. */
  rank: number;
  mine: Standing | null;
}

export async function readFriends(
  db: Database,
  board: string,
  playerId: string,
  window: BoardWindow,
  from: Key & { isBefore: boolean },
): Promise<Window> {
  const { limit } = window;
  const isAround = window.around_me && !window.cursor;
  const { rows, total, rank, mine } = await one(db.$queryRaw<Circle[]>`/* prepared */
    WITH circle AS MATERIALIZED (
      SELECT entry.*, row_number() OVER downward::int AS rank, lag(score) OVER downward - score AS gap
      FROM (
        SELECT other_id FROM friend_links WHERE player_id = ${playerId}::uuid AND since IS NOT NULL
        UNION ALL SELECT ${playerId}::uuid
      ) member, LATERAL (
        SELECT player_id, score, tiebreak, run_id FROM board_entries
        WHERE player_id = other_id AND board = ${board} LIMIT 1
      ) entry
      WINDOW downward AS (ORDER BY score DESC, tiebreak DESC)
    ), page AS (
      SELECT count(*)::int AS total, greatest(1, coalesce(
        least(min(rank) FILTER (WHERE ${isAround} AND player_id = ${playerId}::uuid) - ${limit}::int / 2,
          CASE WHEN ${isAround} THEN count(*) - ${limit}::int + 1 END),
        1 + count(*) FILTER (WHERE (score, tiebreak) > (${from.score}::int, ${from.tiebreak}::bigint))
          - ${from.isBefore ? limit : 0}::int))::int AS rank
      FROM circle
    )
    SELECT total, rank,
      (SELECT coalesce(json_agg(${ROW} ORDER BY entry.rank), '[]')
       FROM circle entry, LATERAL (SELECT name, avatar FROM players WHERE id = entry.player_id LIMIT 1) player
       WHERE entry.rank BETWEEN page.rank AND page.rank + ${limit}::int) AS rows,
      (SELECT json_build_object('score', score, 'tiebreak', tiebreak, 'tenths', tenths_in(tiebreak),
         'runId', run_id, 'rank', rank, 'gap', gap) FROM circle WHERE player_id = ${playerId}::uuid) AS mine
    FROM page`);
  return { near: { rows, ahead: 0, rankOfKey: rank, total }, start: 0, mine: mine ?? undefined };
}
