import { describe, expect, test } from 'vitest';
import { openArcade } from '../../../platform/arcade';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../platform/clock';
import { isEmbedded } from '../../../platform/database/connection';
import { letTimePass, listenTo, seatAt, sitDown, type TestSeat } from '../../../testing/matches';
import { freshSite, sharedSite } from '../../../testing/site';

const site = await sharedSite({ arcade: await openArcade() });
const { visitor } = site;
const BLITZ = { navigate: 'four-in-a-row', clock: 'blitz' } as const;

/** Time passes while these seats keep asking, as open pages do. */
async function think(seats: TestSeat[], ms: number): Promise<void> {
  for (let leftMs = ms; leftMs > 0; leftMs -= 30 * SECOND_MS) {
    for (const seat of seats) await seat.look();
    site.clock.advance(Math.min(leftMs, 30 * SECOND_MS));
  }
}

describe('a clock', () => {
  test('runs only on her turn, and gains with each move', async () => {
    const [ann] = await sitDown([visitor, visitor], BLITZ);
    await think([ann], 40 * SECOND_MS);
    const { seats } = (await ann.play({ column: 0 })).body!;
    expect(seats.map(({ left_ms }) => left_ms)).toEqual([143_000, 180_000]);
    const { now } = await visitor.call('rooms/get_time');
    expect(seats.map(({ flag_at }) => flag_at && Date.parse(flag_at) - Date.parse(now))).toEqual([
      null,
      180_000,
    ]);
  });

  test('takes a move a millisecond before the flag, and none at it', async () => {
    const [ann, bob] = await sitDown([visitor, visitor], BLITZ);
    await think([ann], 3 * MINUTE_MS - 1);
    expect((await ann.play({ column: 0 }, 0)).code).toBe(200);
    await think([bob], 3 * MINUTE_MS);
    const [late] = await Promise.all([
      bob.play({ column: 0 }, 1),
      letTimePass(site, 0),
      ann.look(),
    ]);
    expect(late.message).toBe('This match is over');
    expect(await ann.look()).toMatchObject({
      moves: 1,
      places: [1, 2],
      seats: [{ left: null }, { left: 'time' }],
    });
  });

  test('does not run while the balls roll', async () => {
    const [ann] = await sitDown([visitor, visitor], { ...BLITZ, navigate: '8ball-pool-pro' });
    const { seats } = (await ann.play({ angle: 0, power: 100, side: 0, top: 0 })).body!;
    const running = seats.find(({ flag_at }) => flag_at)!;
    const beginsMs = Date.parse(running.flag_at!) - running.left_ms;
    expect(beginsMs).toBeGreaterThan(site.clock.now().getTime() + SECOND_MS);
  });

  test('of a move a day waits for someone who is away', async () => {
    const [ann, bob] = await sitDown([visitor, visitor], { ...BLITZ, clock: 'daily' });
    await letTimePass(site, 23 * HOUR_MS);
    expect((await ann.play({ column: 0 })).code).toBe(200);
    await letTimePass(site, DAY_MS);
    expect((await bob.look()).places).toEqual([1, 2]);
  });
});

describe('a player who leaves', () => {
  test('loses after a countdown that the other is shown, and that her return ends', async () => {
    const [ann, bob] = await sitDown([visitor, visitor], { ...BLITZ, clock: 'rapid' });
    await ann.play({ column: 0 });
    await bob.play({ column: 0 });
    const { heard } = await listenTo(site, bob.pass);
    const secondsLeft = () =>
      (Date.parse(heard.at(-1)?.seats[0]?.gone_at ?? '') - site.clock.now().getTime()) / SECOND_MS;
    await letTimePass(site, 50 * SECOND_MS);
    await expect.poll(secondsLeft).toBe(10);
    await ann.look();
    await expect.poll(secondsLeft).toBe(60);
    site.clock.advance(MINUTE_MS);
    await expect.poll(() => heard.at(-1)).toMatchObject({ ending: 'forfeit', places: [2, 1] });
  });

  test('is replaced by a computer at a table for three, and comes last', async () => {
    const [ann, bob, cat] = await sitDown([visitor, visitor, visitor], {
      navigate: 'crazy-eights',
      clock: 'rapid',
    });
    await letTimePass(site, 3 * MINUTE_MS);
    await letTimePass(site, SECOND_MS);
    await expect.poll(async () => (await bob.look()).moves).toBeGreaterThan(0);
    expect((await ann.look()).seats[0]).toMatchObject({ computer: 'medium', left: 'absent' });
    expect((await ann.play({ act: 'draw' })).message).toBe('A computer has taken your seat');
    await visitor.call('matches/resign', bob.pass);
    expect(await cat.look()).toMatchObject({ status: 'playing', places: null });
  });
});

test('no clock runs while the site is down, and the moves stand', async () => {
  const first = await freshSite({ arcade: await openArcade() });
  const [ann, bob] = await sitDown([first.visitor, first.visitor], BLITZ);
  await ann.play({ column: 3 });
  await first.stop();
  first.clock.advance(HOUR_MS);
  const second = await first.twin({ arcade: await openArcade() });
  await letTimePass(second, 10 * SECOND_MS);
  const { body } = await seatAt(second.visitor, bob.pass).play({ column: 3 });
  expect(body).toMatchObject({ moves: 2, seats: [{ left_ms: 183_000 }, { left_ms: 173_000 }] });
});

test.skipIf(isEmbedded(site.services.databaseUrl))(
  'a move reaches a socket on another replica, even after its news broke off',
  async () => {
    const other = await site.twin({ arcade: await openArcade() });
    const [ann, bob] = await sitDown([visitor, other.visitor], BLITZ);
    const { heard } = await listenTo(other, { ...bob.pass, after: 0 });
    await expect.poll(() => heard.length).toBe(1);
    await ann.play({ column: 1 });
    await expect
      .poll(() => heard.at(-1)?.turns[0]?.film)
      .toEqual({ move: { column: 1 }, draws: [] });
    await site.db.$executeRaw`
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = 'playloft news'`;
    await seatAt(visitor, bob.pass).play({ column: 2 });
    await expect.poll(() => heard.at(-1)?.moves).toBe(2);
    await other.stop();
  },
);
