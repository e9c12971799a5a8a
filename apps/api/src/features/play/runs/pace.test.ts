import { createRng, range, sum } from '@playloft/engine/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, SECOND_MS } from '../../../platform/clock';
import { runScoring } from '../../../testing/games';
import { addPlayer, type TestPlayer } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { fitRun } from './pace';

const site = await sharedSite();
const start = async (player: TestPlayer) =>
  (await player.call('games/start_run', { navigate: 'chess' })).run_id;
const submit = (player: TestPlayer, run_id: string, seconds: number) =>
  player.send('games/update_user_coins', { run_id, ...runScoring(50, seconds * 60) });

test('runs on tickets opened together count only as their time passes, and none is lost', async () => {
  const player = await addPlayer(site);
  const tickets = [await start(player), await start(player), await start(player)];
  site.clock.advance(100 * SECOND_MS);
  const answers = [];
  for (const ticket of tickets) answers.push(await submit(player, ticket, 100));
  expect(answers.map(({ code }) => code)).toEqual([200, 429, 429]);
  expect(answers[1]!.headers.get('retry-after')).toBe('90');

  site.clock.advance(90 * SECOND_MS);
  expect((await submit(player, tickets[1]!, 100)).body?.coins_awarded).toBe(10);
  expect((await submit(player, tickets[2]!, 100)).code).toBe(429);
});

test('two tabs, a paused hour and a delivery next day all count', async () => {
  const player = await addPlayer(site);
  const [offline, paused] = [await start(player), await start(player)];
  site.clock.advance(60 * SECOND_MS);
  const otherTab = await start(player);
  site.clock.advance(30 * SECOND_MS);
  expect((await submit(player, otherTab, 30)).body?.coins_awarded).toBe(10);
  site.clock.advance(HOUR_MS);
  expect((await submit(player, paused, 600)).body?.coins_awarded).toBe(10);
  site.clock.advance(DAY_MS);
  expect((await submit(player, offline, 60)).body?.coins_awarded).toBe(10);
});

test('the day’s coins take over eight minutes, and quick runs are still ranked', async () => {
  const player = await addPlayer(site);
  const receipts = [];
  for (const index of range(12)) {
    receipts.push(await player.play(100 + index));
    site.clock.advance(3 * SECOND_MS);
  }
  expect(sum(receipts.map(({ coins_awarded }) => coins_awarded))).toBe(60);
  expect(receipts.at(-1)).toMatchObject({
    rank: 1,
    note: expect.stringContaining('every 20 seconds'),
  });
});

test('runs that were really played by turns always fit, and more time than has passed never does', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const rng = createRng(seed);
      // Each moment is spent on one of the runs whose ticket is out. They arrive in any order.
      const runs = range(8).map(() => ({
        startMs: rng.int(0, 50),
        arrivalMs: rng.int(50, 100),
        neededMs: 0,
      }));
      for (const now of range(100)) {
        const open = runs.filter(({ startMs, arrivalMs }) => startMs <= now && now < arrivalMs);
        if (open.length > 0) rng.pick(open).neededMs += 1;
      }
      let busy = [];
      for (const run of runs.sort((one, other) => one.arrivalMs - other.arrivalMs)) {
        const fit = fitRun(busy, run.startMs, run.neededMs);
        expect(fit.endMs).toBeLessThanOrEqual(run.arrivalMs);
        busy = fit.busy;
      }
      const total = sum(runs.map(({ neededMs }) => neededMs));
      expect(fitRun(busy, 0, 101 - total).endMs).toBeGreaterThan(100);
    }),
    { seed: 1 },
  );
});
