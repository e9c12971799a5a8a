/** Keeps the buckets that make ranks quick. functions/1-ranks.sql explains them. */
import type { BoardBucket, Database, Transaction } from '../../../platform/database/client';
import { MINUTE_MS } from '../../../platform/clock';

interface Folding {
  /** A bucket is cut at twice this size, and joins its neighbour below a quarter of it. */
  bucketSize: number;
  /** Fewer changes than this cost a rank almost nothing, and are left for later. */
  minChanges: number;
}

const USUAL_FOLDING: Folding = { bucketSize: 150, minChanges: 100 };

/** No entry has a negative score, so this bucket lies under them all. */
const BOTTOM = { score: -1, tiebreak: 0 };

async function applyChanges(tx: Transaction, board: string): Promise<void> {
  await tx.boardBucket.createMany({ data: { board, ...BOTTOM, size: 0 }, skipDuplicates: true });
  await tx.$executeRaw`
    WITH applied AS (
      DELETE FROM board_changes WHERE board = ${board} RETURNING score, tiebreak, delta
    ), growth AS (
      SELECT home.score, home.tiebreak, sum(delta) AS delta
      FROM applied, LATERAL (
        SELECT score, tiebreak FROM board_buckets
        WHERE board = ${board} AND (score, tiebreak) <= (applied.score, applied.tiebreak)
        ORDER BY score DESC, tiebreak DESC LIMIT 1
      ) home
      GROUP BY home.score, home.tiebreak
    )
    UPDATE board_buckets bucket SET size = size + growth.delta
    FROM growth
    WHERE board = ${board} AND (bucket.score, bucket.tiebreak) = (growth.score, growth.tiebreak)`;
}

async function joinBucketBelow(tx: Transaction, bucket: BoardBucket): Promise<void> {
  const { board, score, tiebreak } = bucket;
  await tx.$executeRaw`
    WITH joined AS (
      DELETE FROM board_buckets
      WHERE (board, score, tiebreak) = (${board}, ${score}::int, ${tiebreak}::bigint)
      RETURNING size
    )
    UPDATE board_buckets SET size = size + (SELECT size FROM joined)
    WHERE (board, score, tiebreak) = (
      SELECT board, score, tiebreak FROM board_buckets
      WHERE board = ${board} AND (score, tiebreak) < (${score}::int, ${tiebreak}::bigint)
      ORDER BY score DESC, tiebreak DESC LIMIT 1
    )`;
}

/** The bucket keeps its lowest entries, and full buckets are made of the rest. */
async function cut(tx: Transaction, bucket: BoardBucket, bucketSize: number): Promise<void> {
  const { board, score, tiebreak, size } = bucket;
  const kept = bucketSize + (size % bucketSize);
  await tx.boardBucket.updateMany({ where: { board, score, tiebreak }, data: { size: kept } });
  await tx.$executeRaw`
    INSERT INTO board_buckets (board, score, tiebreak, size)
    SELECT board, score, tiebreak, ${bucketSize}::int FROM (
      SELECT board, score, tiebreak, row_number() OVER (ORDER BY score, tiebreak) - 1 AS below
      FROM board_entries
      WHERE board = ${board} AND (score, tiebreak) >= (${score}::int, ${tiebreak}::bigint)
      ORDER BY score, tiebreak LIMIT ${size}
    ) entry
    WHERE below >= ${kept} AND (below - ${kept}) % ${bucketSize} = 0`;
}

/** The transaction has one snapshot, in which the sizes match the entries once changes are applied. */
async function foldBoard(tx: Transaction, board: string, bucketSize: number): Promise<void> {
  const turn = await tx.$queryRaw<unknown[]>`
    SELECT 1 WHERE pg_try_advisory_xact_lock(hashtext(${board}))`;
  if (turn.length === 0) return;
  await applyChanges(tx, board);

  const small = { board, size: { lt: Math.ceil(bucketSize / 4) }, score: { gt: BOTTOM.score } };
  for (const bucket of await tx.boardBucket.findMany({ where: small })) {
    await joinBucketBelow(tx, bucket);
  }
  const large = { board, size: { gte: 2 * bucketSize } };
  for (const bucket of await tx.boardBucket.findMany({ where: large })) {
    await cut(tx, bucket, bucketSize);
  }
  await tx.$executeRaw`SELECT sum_buckets(${board})`;
}

export async function foldBoards(db: Database, folding = USUAL_FOLDING): Promise<void> {
  const due = await db.$queryRaw<{ board: string }[]>`
    SELECT board FROM board_changes GROUP BY board HAVING count(*) >= ${folding.minChanges}`;
  for (const { board } of due) {
    await db.$transaction((tx) => foldBoard(tx, board, folding.bucketSize), {
      isolationLevel: 'RepeatableRead',
      timeout: 10 * MINUTE_MS,
    });
  }
}
