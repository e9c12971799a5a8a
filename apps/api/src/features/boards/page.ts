/** A page is read outward from one key, so the last page of a board costs as little as the first. */
import type { BoardEntry, BoardPage, BoardWindow } from '@playloft/contracts';
import { clamp } from '@playloft/engine/rules';
import { type Player, Prisma } from '../../platform/database/client';
import type { Services } from '../../services';
import { type Key, type Standing, standingOf } from './standing';

type Row = Key & Omit<BoardEntry, 'rank'>;

/** Where a page lies: from a key on, just before it, or with a player in its middle. */
type Anchor = (Key & { side: 'from' | 'before' }) | { side: 'around'; playerId: string };

interface Neighbourhood {
  rows: Row[];
  /** How many of the rows are ahead of the key. */
  ahead: number;
  rankOfKey: number;
  /** The run behind the entry of the player in the middle. */
  runId: string | null;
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

function keyQuery(board: string, anchor: Anchor): Prisma.Sql {
  return anchor.side === 'around'
    ? Prisma.sql`SELECT score, seniority, run_id FROM board_entries
        WHERE player_id = ${anchor.playerId}::uuid AND board = ${board}`
    : Prisma.sql`SELECT ${anchor.score}::int, ${-anchor.arrival}::bigint, NULL::uuid`;
}

/**
 * One statement, so that the rows and their ranks come from one snapshot. Undefined if the player
 * in the middle is not on the board.
 */
async function readNeighbourhood(
  { db, clock }: Services,
  board: string,
  anchor: Anchor,
  limit: number,
): Promise<Neighbourhood | undefined> {
  // Written into the statement, since Postgres keeps no plan whose limit it cannot see.
  const count = (rows: number): Prisma.Sql => Prisma.raw(rows.toFixed());
  const [near] = await db.$queryRaw<Neighbourhood[]>`/* prepared */
    SELECT coalesce(shown.rows, '[]') AS rows, shown.ahead, key.run_id AS "runId",
      board_rank(${board}, key.score, key.seniority) AS "rankOfKey", board_size(${board}) AS total
    FROM (${keyQuery(board, anchor)}) AS key (score, seniority, run_id), LATERAL (
      SELECT count(*) FILTER (WHERE is_ahead)::int AS ahead, json_agg(json_build_object(
        'score', entry.score, 'arrival', -seniority, 'user_name', name, 'avatar', avatar,
        'replay_id', (SELECT id FROM runs
          WHERE id = entry.run_id AND (sealed_until IS NULL OR sealed_until <= ${clock.now()}))
      ) ORDER BY entry.score DESC, seniority DESC) AS rows
      FROM (
        (SELECT *, true AS is_ahead FROM board_entries
         WHERE board = ${board} AND (score, seniority) > (key.score, key.seniority)
         ORDER BY score, seniority LIMIT ${count(anchor.side === 'from' ? 0 : limit)})
        UNION ALL
        (SELECT *, false FROM board_entries
         WHERE board = ${board} AND (score, seniority) <= (key.score, key.seniority)
         ORDER BY score DESC, seniority DESC LIMIT ${count(limit + 1)})
      ) entry JOIN players ON players.id = entry.player_id
    ) shown`;
  return near;
}

/** What `standingOf` would say of the player in the middle. */
function standingIn({ rows, ahead, rankOfKey, runId }: Neighbourhood): Standing | undefined {
  const [above, mine] = [rows[ahead - 1], rows[ahead]];
  return mine && { ...mine, rank: rankOfKey, runId, gap: above ? above.score - mine.score : null };
}

async function readWindow(
  context: Services & { player?: Player },
  board: string,
  { limit, cursor, around_me }: BoardWindow,
): Promise<{ near: Neighbourhood; start: number; mine: Standing | undefined }> {
  const { db, player } = context;
  if (player && around_me && !cursor) {
    const near = await readNeighbourhood(
      context,
      board,
      { side: 'around', playerId: player.id },
      limit,
    );
    if (near) {
      // Near either end of the board the page slides, so that it stays full.
      const start = clamp(
        near.ahead - Math.floor(limit / 2),
        0,
        Math.max(0, near.rows.length - limit),
      );
      return { near, start, mine: standingIn(near) };
    }
  }
  const mine = player && (await standingOf(db, board, player.id));
  const near = await readNeighbourhood(context, board, cursor ? fromCursor(cursor) : TOP, limit);
  if (!near) throw new Error('A key has no neighbourhood');
  return { near, start: 0, mine };
}

export async function boardPage(
  context: Services & { player?: Player },
  board: string,
  window: BoardWindow,
  resetsAt: Date | null = null,
): Promise<BoardPage> {
  const { player } = context;
  const { near, start, mine } = await readWindow(context, board, window);
  const firstRank = near.rankOfKey - near.ahead + start;
  const [first, next] = [near.rows[start], near.rows[start + window.limit]];
  return {
    entries: near.rows.slice(start, start + window.limit).map((row, index) => ({
      rank: firstRank + index,
      user_name: row.user_name,
      avatar: row.avatar,
      score: row.score,
      replay_id: row.replay_id,
    })),
    me:
      player && mine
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
