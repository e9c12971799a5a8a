import { range } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { openArcade } from '../../../platform/arcade';
import { MINUTE_MS, SECOND_MS, startOfDay } from '../../../platform/clock';
import { botOn, fitted, handIn, reseed, takeTicket } from '../../../testing/arcade-site';
import { addPlayer } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

const site = await sharedSite({ arcade: await openArcade() });
const NOTHING = { coins_awarded: 0, rank: null };
const FLAP = { flap: true };

async function announce(game: string) {
  const plan = {
    title: game,
    description: 'A cup.',
    game,
    ends_at: '2031-01-01T00:00:00Z',
    prizes: [],
  };
  return (await addStaff(site)).call('admin/create_event', plan);
}

test('of the daily Minesweeper only the first try counts, and its seed is not given out', async () => {
  const { id: gameId } = await site.db.game.findUniqueOrThrow({ where: { slug: 'minesweeper' } });
  const course = { gameId, level: 1, options: { field: 'small' }, seed: 1 };
  await site.db.challenge.create({ data: { day: startOfDay(site.clock.now()), ...course } });
  const [player, daily] = [
    await addPlayer(site),
    { navigate: 'minesweeper', mode: 'daily' } as const,
  ];
  const challenge = () => player.call('games/get_daily_challenge');
  expect(await challenge()).toMatchObject({
    seed: null,
    first_try_only: true,
    me: { tried: false },
  });

  const run_id = crypto.randomUUID();
  const first = await takeTicket(player, { ...daily, run_id });
  expect(await takeTicket(player, { ...daily, run_id })).toEqual({
    ...first,
    seed: 1,
    practice: false,
  });
  const meanwhile = await takeTicket(player, daily);
  expect([meanwhile.practice, meanwhile.seed === first.seed]).toEqual([true, false]);

  const solution = await botOn(first);
  const slowly = await fitted(
    first,
    solution.log.map(([tick, move]) => [5 * tick, move]),
  );
  const { body } = await handIn(site, player, first, slowly);
  expect(body).toMatchObject({ mode: 'daily', rank: 1, coins_awarded: 10 });

  const second = await takeTicket(player, daily);
  expect((await handIn(site, player, second, solution)).body).toMatchObject({
    ...NOTHING,
    note: 'Only your first try counts here, so this one was practice',
  });
  expect((await player.call('games/get_daily_leaderboard')).me?.score).toBe(body?.score);
  expect((await player.call('games/get_game_leaderboard', daily)).me?.score).toBe(body?.score);
  expect((await challenge()).me).toEqual({ streak: 1, played_today: true, tried: true });
});

test('an event says whether the first or the best try counts, as its game declares', async () => {
  expect(await announce('sudoku')).toMatchObject({
    first_try_only: true,
    seed: null,
    rules: expect.arrayContaining([expect.stringContaining('Only your first try')]),
  });
  expect(await announce('knife-rush')).toMatchObject({
    first_try_only: false,
    seed: expect.any(Number),
  });
});

test('all clicks at tick 0 earn nothing, however long the run took to arrive', async () => {
  const player = await addPlayer(site);
  const ticket = await reseed(site, await takeTicket(player, { navigate: 'minesweeper' }), 3);
  const atOnce = await fitted(
    ticket,
    (await botOn(ticket)).log.map(([, move]) => [0, move]),
  );
  expect((await handIn(site, player, ticket, atOnce, MINUTE_MS)).body).toMatchObject({
    ...NOTHING,
    note: expect.stringContaining('quicker than hands'),
  });
});

test('hundreds of moves of 2048 do not rank after 413 ms, and do at an expert’s pace', async () => {
  const player = await addPlayer(site);
  const play = async (msFor: (moves: number) => number) => {
    const ticket = await reseed(site, await takeTicket(player, { navigate: 'merge-2048' }), 2);
    const run = await botOn(ticket);
    return (await handIn(site, player, ticket, run, msFor(run.log.length))).body;
  };
  expect(await play(() => 413)).toMatchObject(NOTHING);
  expect(await play((moves) => (moves * SECOND_MS) / 15)).toMatchObject({
    coins_awarded: 10,
    rank: 1,
  });
});

test('one tap and a fall earns nothing, and a child who flaps and soon falls is paid', async () => {
  const player = await addPlayer(site);
  const fly = async (flaps: number) => {
    const ticket = await reseed(site, await takeTicket(player, { navigate: 'rings-of-flames' }), 1);
    const run = await fitted(
      ticket,
      range(flaps).map((flap) => [flap * 25, FLAP]),
    );
    return (await handIn(site, player, ticket, run, 5 * SECOND_MS)).body;
  };
  expect(await fly(1)).toMatchObject({
    ...NOTHING,
    note: expect.stringContaining('Have another go'),
  });
  expect(await fly(3)).toMatchObject({ coins_awarded: 10, note: null });
});

test.each(['connect-the-dots-deluxe', 'spot-the-difference', 'rubik-cube', 'slide-the-ball'])(
  'a perfect score in %s is passed by the same in less time',
  async (navigate) => {
    const [ann, bob] = [await addPlayer(site), await addPlayer(site)];
    const solve = async (player, seconds) => {
      const ticket = await reseed(site, await takeTicket(player, { navigate }), 1);
      return (await handIn(site, player, ticket, await botOn(ticket), seconds * SECOND_MS)).body!;
    };
    const { score } = await solve(ann, 30);
    expect(await solve(bob, 20)).toMatchObject({ score, rank: 1 });
    expect(await solve(ann, 20)).toMatchObject({ score, rank: 1 });
    expect(await solve(bob, 12.5)).toMatchObject({ score, rank: 1 });
    const first = await bob.call('games/get_game_leaderboard', { navigate, limit: 1 });
    const next = await bob.call('games/get_game_leaderboard', {
      navigate,
      cursor: first.next_cursor,
    });
    expect([...first.entries, ...next.entries]).toMatchObject([
      { seconds: 12.5 },
      { rank: 2, seconds: 20 },
    ]);
  },
);

test('a pool player may think for minutes in an event', async () => {
  const { event_id } = await announce('8ball-pool-pro');
  const player = await addPlayer(site);
  const entered = await takeTicket(player, { navigate: '8ball-pool-pro', mode: 'event', event_id });
  const ticket = await reseed(site, entered, 1);
  const { body } = await handIn(site, player, ticket, await botOn(ticket), 20 * MINUTE_MS);
  expect(body).toMatchObject({ mode: 'event', rank: 1, note: null });
});

test('a short run is answered while a long one is still being replayed', async () => {
  const [slow, quick] = [await addPlayer(site), await addPlayer(site)];
  const block = { navigate: 'block-burst' };
  const [long, short] = [
    await reseed(site, await takeTicket(slow, block), 1),
    await reseed(site, await takeTicket(quick, block), 2),
  ];
  const [{ log }, shortRun] = [await botOn(long), await botOn(short)];
  const dithering = range(24_000).flatMap(() => [log[0]!, [0, 'undo']]);

  const order: string[] = [];
  const { arcade } = site.services;
  const replay = arcade.replay.bind(arcade);
  const begun = new Promise<void>((resolve) => {
    arcade.replay = (task) => {
      resolve();
      return replay(task).finally(() => order.push(task.setup.seed === 1 ? 'long' : 'short'));
    };
  });
  const held = handIn(site, slow, long, { ticks: 0, log: [...dithering, ...log] });
  await begun;
  await Promise.all([held, handIn(site, quick, short, shortRun)]);
  expect(order).toEqual(['short', 'long']);
});
