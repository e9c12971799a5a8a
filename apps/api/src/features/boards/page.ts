/** A page is read outward from one key, so the last page of a board costs as little as the first. */
import type { BoardEntry, BoardPage, BoardWindow } from '@playloft/contracts';
import { clamp } from '@playloft/engine/rules';
import { one, type Player } from '../../platform/database/client';
import type { Services } from '../../services';
import { type Key, standingOf } from './standing';

type Row = Key & Omit<BoardEntry, 'rank'>;

/** Where a page lies: from its key on, just before it, or with it in the middle. */
interface Anchor extends Key {
  side: 'from' | 'before' | 'around';
}

interface Neighbourhood {
  rows: Row[];
  /** How many of the rows are ahead of the key. */
  ahead: number;
  rankOfKey: number;
  total: number;
}

const TOP: Anchor = { side: 'from', score: 2 ** 31 - 1, arrival: 0 };

function toCursor(side: 'from' | 'before', { score, arrival }: Key): string {
  return `${side}_${score}_${arrival}`;
}

function fromCursor(cursor: string): Anchor {
  const [side, score, arrival] = cursor.split('_');
  return {
    side: side === 'from' ? side : 'before',
    score: Number(score),
    arrival: Number(arrival),
  };
}

/** One statement, so that the rows and their ranks come from one snapshot. */
function readNeighbourhood(
  { db, clock }: Services,
  board: string,
  { side, score, arrival }: Anchor,
  limit: number,
): Promise<Neighbourhood> {
  return one(db.$queryRaw<Neighbourhood[]>`
    WITH ahead AS (
      SELECT * FROM board_entries
      WHERE board = ${board} AND (score, seniority) > (${score}::int, ${-arrival}::bigint)
      ORDER BY score, seniority LIMIT ${side === 'from' ? 0 : limit}
    ), onward AS (
      SELECT * FROM board_entries
      WHERE board = ${board} AND (score, seniority) <= (${score}::int, ${-arrival}::bigint)
      ORDER BY score DESC, seniority DESC LIMIT ${limit + 1}
    ), shown AS (
      SELECT entry.score, -seniority AS arrival, players.name AS user_name, avatar,
        (SELECT id FROM runs
         WHERE id = entry.run_id AND (sealed_until IS NULL OR sealed_until <= ${clock.now()})
        ) AS replay_id
      FROM (TABLE ahead UNION ALL TABLE onward) entry JOIN players ON players.id = entry.player_id
    )
    SELECT
      (SELECT coalesce(json_agg(shown ORDER BY score DESC, arrival), '[]') FROM shown) AS rows,
      (SELECT count(*)::int FROM ahead) AS ahead,
      board_rank(${board}, ${score}::int, ${-arrival}::bigint) AS "rankOfKey",
      board_size(${board}) AS total`);
}

/** Near either end of the board the page slides, so that it stays full. */
function firstShown({ side }: Anchor, { rows, ahead }: Neighbourhood, limit: number): number {
  if (side !== 'around') return 0;
  return clamp(ahead - Math.floor(limit / 2), 0, Math.max(0, rows.length - limit));
}

export async function boardPage(
  context: Services & { player?: Player },
  board: string,
  { limit, cursor, around_me }: BoardWindow,
  resetsAt: Date | null = null,
): Promise<BoardPage> {
  const { db, player } = context;
  const mine = player && (await standingOf(db, board, player.id));
  const opening: Anchor = around_me && mine ? { ...mine, side: 'around' } : TOP;
  const anchor = cursor ? fromCursor(cursor) : opening;

  const near = await readNeighbourhood(context, board, anchor, limit);
  const start = firstShown(anchor, near, limit);
  const firstRank = near.rankOfKey - near.ahead + start;
  const [first, next] = [near.rows[start], near.rows[start + limit]];
  return {
    entries: near.rows.slice(start, start + limit).map((row, index) => ({
      rank: firstRank + index,
      user_name: row.user_name,
      avatar: row.avatar,
      score: row.score,
      replay_id: row.replay_id,
    })),
    me: mine
      ? {
          rank: mine.rank,
          user_name: player.name,
          avatar: player.avatar,
          score: mine.score,
          replay_id: mine.runId,
          gap: mine.gap,
        }
      : null,
    total: near.total,
    next_cursor: next ? toCursor('from', next) : null,
    previous_cursor: first && firstRank > 1 ? toCursor('before', first) : null,
    resets_at: resetsAt?.toISOString() ?? null,
  };
}
