/** The week's overall board: points for a player's places on the games' weekly boards. */
import { PLACES } from '@playloft/contracts';
import { SECOND_MS } from '../../../platform/clock';
import type { Database, Transaction } from '../../../platform/database/client';
import type { Services } from '../../../services';
import { LISTED } from '../../games/catalogue/games';
import { gameBoard, periodPrefix, placesBoard } from './names';

/** One run can move a thousand players, so the board is worked out when it is read, and this often at most. */
const FRESH_MS = 5 * SECOND_MS;

const latest = new WeakMap<Database, { atMs: number; board: string; done: Promise<void> }>();

/** For each listed game that was played this week, the board of its newest rules. */
async function weeksBoards(tx: Transaction, now: Date): Promise<string[]> {
  const prefix = `${periodPrefix('week', now)}game:`;
  // Every board has a bucket or a change, and those are far fewer than its entries.
  const played = await tx.$queryRaw<{ gameId: number; rulesVersion: number }[]>`
    SELECT split_part(board, ':', 3)::int AS "gameId", max(split_part(board, ':v', 2)::int) AS "rulesVersion"
    FROM (SELECT board FROM board_buckets UNION SELECT board FROM board_changes) boards
    WHERE starts_with(board, ${prefix}) GROUP BY 1`;
  const where = { ...LISTED, earnsCoins: true, id: { in: played.map(({ gameId }) => gameId) } };
  const listed = new Set(
    (await tx.game.findMany({ where, select: { id: true } })).map(({ id }) => id),
  );
  return played.flatMap((edition) =>
    listed.has(edition.gameId) ? gameBoard(edition, 'week', now) : [],
  );
}

async function rankByPlaces(tx: Transaction, now: Date): Promise<void> {
  const board = placesBoard(now);
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('places'))`;
  const boards = await weeksBoards(tx, now);
  await tx.$executeRaw`
    WITH placed AS (
      SELECT leader.*, row_number() OVER (PARTITION BY player_id ORDER BY place, arrival) AS nth
      FROM unnest(${boards}::text[]) name, LATERAL (
        SELECT player_id, arrival_in(tiebreak) AS arrival,
          row_number() OVER (ORDER BY score DESC, tiebreak DESC) AS place
        FROM board_entries WHERE board = name
        ORDER BY score DESC, tiebreak DESC LIMIT ${PLACES.counted}::int
      ) leader
    ), total AS (
      SELECT player_id, sum(ceil(1000.0 / (place + 9)))::int AS score, -max(arrival) AS tiebreak
      FROM placed WHERE nth <= ${PLACES.games}::int GROUP BY player_id
    ), dropped AS (
      DELETE FROM board_entries entry
      WHERE board = ${board} AND NOT EXISTS (SELECT FROM total WHERE player_id = entry.player_id)
    ), moved AS (
      SELECT * FROM total EXCEPT SELECT player_id, score, tiebreak FROM board_entries WHERE board = ${board}
    )
    SELECT put_entries(ARRAY(
      SELECT (player_id, ${board}::text, score, tiebreak, NULL)::board_entries
      FROM moved JOIN players ON id = player_id FOR KEY SHARE OF players SKIP LOCKED))`;
}

/** Brings the board up to date, and returns its name. */
export async function freshPlacesBoard({ db, clock }: Services): Promise<string> {
  const now = clock.now();
  const board = placesBoard(now);
  let work = latest.get(db);
  if (work?.board !== board || Math.abs(now.getTime() - work.atMs) >= FRESH_MS) {
    work = { atMs: now.getTime(), board, done: db.$transaction((tx) => rankByPlaces(tx, now)) };
    latest.set(db, work);
  }
  await work.done;
  return board;
}
