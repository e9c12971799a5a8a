/** One player's exact rank, through Prisma, on boards of 100,000 and 1,000,000. */
import { type Database, foldBoards, standingOf, withDatabase } from '@playloft/api/testing';
import { at } from '@playloft/engine/rules';
import { type Figure, median, timeMs } from './figures';

const SMALL = 100_000;
const LARGE = 1_000_000;
const SAMPLES = 2000;
const COUNTED_SAMPLES = 20;
const TARGET_MS = 2;

const SHAPES = [
  { name: 'scores spread out', tiedShare: 0 },
  { name: 'half of them tied', tiedShare: 0.5 },
];

interface Sample {
  playerId: string;
  score: number;
  tiebreak: bigint;
}

/** Ids that sort by number keep the setup quick. Scores are still in no order of id. */
async function addPlayers(db: Database): Promise<void> {
  await db.$executeRaw`
    INSERT INTO players (id, name, name_key, referral_code, created_at)
    SELECT lpad(to_hex(n), 32, '0')::uuid, n, n, n, now() FROM generate_series(1, ${LARGE}::int) n`;
}

/** Fills a board as the server would, through its trigger and its folding, and samples it. */
async function fillBoard(
  db: Database,
  board: string,
  size: number,
  tiedShare: number,
): Promise<Sample[]> {
  await db.$executeRaw`
    INSERT INTO board_entries (player_id, board, score, tiebreak)
    SELECT lpad(to_hex(n), 32, '0')::uuid, ${board},
      CASE WHEN random() < ${tiedShare}::float8 THEN 50000 ELSE 1 + random() * 100000 END, -n
    FROM generate_series(1, ${size}::int) n`;
  await foldBoards(db);
  await db.$executeRaw`VACUUM ANALYZE`;
  return db.$queryRaw`
    SELECT player_id AS "playerId", score, tiebreak FROM board_entries
    WHERE board = ${board} ORDER BY random() LIMIT ${SAMPLES}`;
}

/** The plain way to a rank. It is the baseline, and it checks the quick way's answers. */
async function countingMs(db: Database, board: string, samples: Sample[]): Promise<number> {
  const times: number[] = [];
  for (const { playerId, score, tiebreak } of samples.slice(0, COUNTED_SAMPLES)) {
    const rank = (await standingOf(db, board, playerId))?.rank;
    times.push(
      await timeMs(async () => {
        const counted = await db.$queryRaw<{ rank: number }[]>`
          SELECT 1 + count(*)::int AS rank FROM board_entries
          WHERE board = ${board} AND (score, tiebreak) > (${score}::int, ${tiebreak}::bigint)`;
        if (at(counted, 0).rank !== rank) throw new Error(`Rank ${rank} on ${board} is wrong`);
      }),
    );
  }
  return median(times);
}

async function measure(db: Database, name: string, tiedShare: number): Promise<Figure[]> {
  const [small, large] = [`${name}, small`, `${name}, large`];
  const smallSamples = await fillBoard(db, small, SMALL, tiedShare);
  const largeSamples = await fillBoard(db, large, LARGE, tiedShare);

  // The two boards take turns, so that both meet the same load on the machine.
  const smallTimes: number[] = [];
  const largeTimes: number[] = [];
  for (const [index, { playerId }] of largeSamples.entries()) {
    smallTimes.push(await timeMs(() => standingOf(db, small, at(smallSamples, index).playerId)));
    largeTimes.push(await timeMs(() => standingOf(db, large, playerId)));
  }

  const [value, smallMs] = [median(largeTimes), median(smallTimes)];
  const figure = { measure: `My rank among 1,000,000, ${name}, median`, value, unit: 'ms' };
  return [
    {
      ...figure,
      baseline: { name: 'count(*)', value: await countingMs(db, large, largeSamples) },
      target: { text: `under ${TARGET_MS} ms`, met: value < TARGET_MS },
    },
    {
      ...figure,
      baseline: { name: 'the same among 100,000', value: smallMs },
      target: { text: 'at most 2 ×', met: value <= 2 * smallMs },
    },
  ];
}

export default function ranks(): Promise<Figure[]> {
  return withDatabase(async (db) => {
    await addPlayers(db);
    const figures: Figure[] = [];
    for (const { name, tiedShare } of SHAPES) figures.push(...(await measure(db, name, tiedShare)));
    return figures;
  });
}
