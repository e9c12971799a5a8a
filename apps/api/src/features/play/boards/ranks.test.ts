/** Holds the boards to a plain sort, and balances to the ledger, after any mix of changes. */
import { range, sum } from '@playloft/engine/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addPlayer, type TestPlayer } from '../../../testing/players';
import { freshSite, sharedSite } from '../../../testing/site';
import { voidRun } from '../review/void';
import { PLAY_MS_A_PAYMENT } from '../runs/pace';
import { foldBoards } from './buckets';
import { standingOf } from './standing';

const site = await sharedSite({ settings: { DAILY_COIN_CAP: '100000' } });
const navigate = 'parking-pro-xtreme';
const PLAYERS = 6;

interface CountedRun {
  id: string;
  player: TestPlayer;
  level: number;
  score: number;
  arrival: number;
}

/** A board by the book: the runs that make up each player's score, summed, then sorted. */
function plainSort(players: TestPlayer[], partsOf: (player: TestPlayer) => CountedRun[]) {
  return players
    .map((player) => ({ player, parts: partsOf(player) }))
    .filter(({ parts }) => parts.length > 0)
    .map(({ player, parts }) => ({
      user_name: player.name,
      score: sum(parts.map(({ score }) => score)),
      reached: Math.max(...parts.map(({ arrival }) => arrival)),
    }))
    .sort((one, other) => other.score - one.score || one.reached - other.reached)
    .map(({ user_name, score }, index) => ({ rank: index + 1, user_name, score }));
}

function bestsAmong(runs: CountedRun[]) {
  const sorted = runs.toSorted(
    (one, other) => other.score - one.score || one.arrival - other.arrival,
  );
  return [1, 2].flatMap((level) => sorted.find((run) => run.level === level) ?? []);
}

const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      who: fc.nat(PLAYERS - 1),
      level: fc.constantFrom(1, 2),
      score: fc.constantFrom(10, 20, 30),
    }),
  },
  fc.record({ voids: fc.nat() }),
  fc.constant('fold'),
);

test('ranks equal a plain sort after any mix of scores, ties and voids', async () => {
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 40, size: 'max' }),
    async (steps) => {
      await site.db.player.deleteMany();
      const players = await Promise.all(range(PLAYERS).map(() => addPlayer(site)));
      const runs: CountedRun[] = [];
      for (const [arrival, next] of steps.entries()) {
        if (next === 'fold') {
          await foldBoards(site.db, { bucketSize: 1, minChanges: 1 });
        } else if ('who' in next) {
          const player = players[next.who]!;
          site.clock.advance(PLAY_MS_A_PAYMENT);
          const { runId } = await player.play(next.score, { navigate, level: next.level });
          runs.push({ ...next, id: runId, player, arrival });
        } else if (runs.length > 0) {
          const [voided] = runs.splice(next.voids % runs.length, 1);
          await voidRun(site.services, { actor: 'a test', reason: 'Testing' }, voided!.id);
        }
      }

      const runsOf = (player: TestPlayer) => runs.filter((run) => run.player === player);
      const byScore = plainSort(players, (player) => bestsAmong(runsOf(player)));
      const byCoins = plainSort(players, (player) =>
        runsOf(player).map((run) => ({ ...run, score: 10 })),
      );
      for (const player of players) {
        const pages = [
          [await player.call('games/get_game_leaderboard', { navigate, period: 'week' }), byScore],
          [await player.call('games/get_leaderboard_userV2'), byCoins],
        ] as const;
        for (const [page, expected] of pages) {
          expect(page).toMatchObject({ entries: expected, total: expected.length });
          expect(page.me?.rank).toBe(
            expected.find(({ user_name }) => user_name === player.name)?.rank,
          );
        }
        const ledger = await site.db.ledgerEntry.findMany({ where: { playerId: player.id } });
        const { total_coin } = await player.call('games/get_user_coins');
        expect(total_coin).toBe(sum(ledger.map(({ amount }) => amount)));
        expect(total_coin).toBe(10 * runsOf(player).length);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

test('buckets stay exact, and near their size, while entries move during folds', async () => {
  const { db } = await freshSite();
  await db.$executeRaw`
    INSERT INTO players (id, name, name_key, referral_code, created_at)
    SELECT gen_random_uuid(), n, n, n, now() FROM generate_series(1, 400) n`;
  await db.$executeRaw`
    INSERT INTO board_entries (player_id, board, score, tiebreak)
    SELECT id, 'test', name::int % 7, -name::int FROM players`;
  const fold = () => foldBoards(db, { bucketSize: 8, minChanges: 1 });

  for (const round of range(10)) {
    const climb = db.$executeRaw`
      UPDATE board_entries SET score = score + 7 WHERE -tiebreak % 11 = ${round}`;
    await Promise.all([fold(), climb]);
  }
  await db.$executeRaw`DELETE FROM board_entries WHERE score < 12 AND tiebreak % 9 <> 0`;

  const sorted = await db.boardEntry.findMany({
    orderBy: [{ score: 'desc' }, { tiebreak: 'desc' }],
  });
  const ranksNow = () =>
    Promise.all(sorted.map(async ({ playerId }) => (await standingOf(db, 'test', playerId))?.rank));
  const expected = sorted.map((_entry, index) => index + 1);
  expect(await ranksNow()).toEqual(expected);
  await fold();
  expect(await ranksNow()).toEqual(expected);

  const sizes = (await db.boardBucket.findMany({ where: { score: { gte: 0 } } })).map(
    ({ size }) => size,
  );
  expect(sizes.length).toBeGreaterThan(5);
  expect(sizes.filter((size) => size < 2 || size >= 16)).toEqual([]);
});
