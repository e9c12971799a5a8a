import { API_BASE, type BoardPage, PERIODS, type RequestOf } from '@playloft/contracts';
import { range } from '@playloft/engine/rules';
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../../platform/clock';
import type { Client } from '../../../testing/client';
import { addPlayer, returning, type TestPlayer } from '../../../testing/players';
import { freshSite, sharedSite } from '../../../testing/site';
import { tidy } from '../../../tidy';
import { adjustCoins } from '../coins/adjust';
import { voidRun } from '../review/void';

const STAFF = { actor: 'a test', reason: 'Testing' };

function board(client: Client, request?: Partial<RequestOf<'games/get_game_leaderboard'>>) {
  return client.call('games/get_game_leaderboard', { navigate: 'chess', ...request });
}

const rows = ({ entries }: BoardPage) =>
  entries.map(({ rank, user_name, score }) => `${rank} ${user_name} ${score}`);
const ranks = ({ entries }: BoardPage) => entries.map(({ rank }) => rank);

async function siteWith(...names: string[]) {
  const site = await freshSite();
  return { site, players: await Promise.all(names.map((name) => addPlayer(site, name))) };
}

test('A scores 100, then B, then A again: A is above B on every screen', async () => {
  const {
    site,
    players: [ann, bob],
  } = await siteWith('Ann', 'Bob');
  await ann!.play(100);
  expect((await bob!.play(100)).rank).toBe(2);
  expect((await ann!.play(100)).rank).toBe(1);
  for (const period of PERIODS) {
    expect(rows(await board(site.visitor, { period }))).toEqual(['1 Ann 100', '2 Bob 100']);
  }
  expect((await bob!.call('games/get_best_scores')).bests).toMatchObject([{ rank: 2, score: 100 }]);
});

describe('on a board of twelve, with ties', async () => {
  const site = await sharedSite();
  const players: TestPlayer[] = [];
  for (const index of range(12)) {
    players.push(await addPlayer(site));
    await players[index]!.play(900 - 50 * Math.floor(index / 3));
  }

  test('paging forward and back gives the same ranks', async () => {
    const page = (cursor: string | null) => board(site.visitor, { limit: 5, cursor });
    const first = await page(null);
    const second = await page(first.next_cursor);
    const third = await page(second.next_cursor);
    const entries = [first, second, third].flatMap((part) => part.entries);
    expect(entries).toMatchObject(
      players.map(({ name }, index) => ({ user_name: name, rank: index + 1 })),
    );
    expect([first.previous_cursor, third.next_cursor, third.total]).toEqual([null, null, 12]);
    expect(await page(third.previous_cursor)).toEqual(second);
    expect(await page(second.previous_cursor)).toEqual(first);
  });

  test.each([
    [1, [1, 2, 3, 4, 5]],
    [7, [5, 6, 7, 8, 9]],
    [12, [8, 9, 10, 11, 12]],
  ])('around place %i is a full window that holds me', async (place, window) => {
    const page = await board(players[place - 1]!, { around_me: true, limit: 5 });
    expect(ranks(page)).toEqual(window);
    expect(page.me).toMatchObject(page.entries.find(({ rank }) => rank === place)!);
  });

  test('my row comes with the gap to the next place, wherever the page is', async () => {
    const gapOf = async (place: number) => (await board(players[place - 1]!, { limit: 1 })).me?.gap;
    expect([await gapOf(1), await gapOf(4), await gapOf(5)]).toEqual([null, 50, 0]);
  });

  test('someone who has not played gets the top, and no row', async () => {
    const page = await board(await addPlayer(site), { around_me: true, limit: 2 });
    expect([ranks(page), page.me]).toEqual([[1, 2], null]);
  });

  test('the call also answers with a space in its name', async () => {
    const response = await fetch(`${site.url}${API_BASE}games/get_game leaderboard?navigate=chess`);
    expect((await response.json()).responseBody.total).toBe(12);
  });
});

test('the best was 500 last month and 400 today: today shows 400, all time 500', async () => {
  const {
    site,
    players: [ann],
  } = await siteWith('Ann');
  await ann!.play(500);
  site.clock.set('2030-04-01T00:00:00Z');
  await ann!.play(400);
  await tidy(site.services);
  const scores = await Promise.all(
    PERIODS.map(async (period) => (await board(ann!, { period })).me?.score),
  );
  expect(scores).toEqual([400, 400, 400, 500]);
});

test('a game with levels ranks the sum of a player’s bests', async () => {
  const {
    players: [ann, bob],
  } = await siteWith('Ann', 'Bob');
  const navigate = 'parking-pro-xtreme';
  await bob!.play(450, { navigate });
  for (const [level, score] of [
    [1, 200],
    [1, 300],
    [2, 200],
    [2, 100],
  ] as const) {
    await ann!.play(score, { navigate, level });
  }
  expect(rows(await board(ann!, { navigate }))).toEqual(['1 Ann 500', '2 Bob 450']);
});

test.each([
  [150, ['1 Ann 300', '2 Cat 200', '3 Bob 150']],
  [220, ['1 Ann 300', '2 Bob 220', '3 Cat 200']],
  [0, ['1 Ann 300', '2 Cat 200']],
])(
  'of 300, 250 and 200 the 250 is voided, and its owner’s next best is %i',
  async (nextBest, table) => {
    const {
      site,
      players: [ann, bob, cat],
    } = await siteWith('Ann', 'Bob', 'Cat');
    await Promise.all([ann!.play(300), bob!.play(nextBest), cat!.play(200)]);
    const { runId, total_coin } = await bob!.play(250);

    await voidRun(site.services, STAFF, runId);
    for (const period of PERIODS) expect(rows(await board(ann!, { period }))).toEqual(table);
    expect((await bob!.call('games/get_user_coins')).total_coin).toBe(total_coin - 10);
    await expect(voidRun(site.services, STAFF, runId)).rejects.toThrow('already void');
  },
);

test('staff adjust coins with a reason that the player sees, and never below zero', async () => {
  const {
    site,
    players: [ann],
  } = await siteWith('Ann');
  const { runId } = await ann!.play(5);
  await adjustCoins(site.services, STAFF, ann!.id, -6);
  await expect(adjustCoins(site.services, STAFF, ann!.id, -5)).rejects.toThrow('only 4 coins');
  await voidRun(site.services, STAFF, runId);

  expect((await ann!.call('games/get_coin_history')).entries).toMatchObject([
    { amount: -4, reason: 'void' },
    { amount: -6, note: 'Testing' },
    { amount: 10, note: 'Chess' },
  ]);
  expect((await ann!.call('games/get_leaderboard_userV2')).total).toBe(0);
  expect(await site.db.auditEntry.count({ where: STAFF })).toBe(2);
});

test('across a clock change there is one reset a day, when the countdown says', async () => {
  // The tests run in Chicago's zone, whose clocks go forward on 10 March. The database is in UTC+8.
  const first = await freshSite();
  const [current] = await first.db.$queryRaw<{ name: string }[]>`SELECT current_database() AS name`;
  await first.db.$executeRawUnsafe(
    `ALTER DATABASE ${current!.name} SET TimeZone = 'Asia/Shanghai'`,
  );
  const site = await first.twin();
  site.clock.set('2030-03-09T00:00:00.000Z');
  const player = await addPlayer(site);
  const today = () => player.call('games/get_leaderboard_userV2', { period: 'day' });

  for (const midnight of ['2030-03-10', '2030-03-11', '2030-03-12'].map(
    (day) => `${day}T00:00:00.000Z`,
  )) {
    await player.play(5);
    site.clock.advance(DAY_MS - 1);
    await player.play(5);
    expect(await today()).toMatchObject({ resets_at: midnight, me: { score: 20 } });
    expect(await player.call('games/get_user_coins')).toMatchObject({
      resets_at: midnight,
      earned_today: 20,
    });
    site.clock.advance(1);
    expect((await today()).total).toBe(0);
  }
  const week = await player.call('games/get_leaderboard_userV2', { period: 'week' });
  expect(week).toMatchObject({ resets_at: '2030-03-18T00:00:00.000Z', me: { score: 20 } });
});

test('the boards of old periods are dropped, and all time stays', async () => {
  const {
    site,
    players: [ann],
  } = await siteWith('Ann');
  await ann!.play(500);
  site.clock.advance(40 * DAY_MS);
  await (await returning(site, ann!)).play(5);
  await tidy(site.services);
  const boards = await site.db.boardEntry.findMany({
    distinct: 'board',
    orderBy: { board: 'asc' },
  });
  expect(boards.map((entry) => entry.board).join()).not.toContain('2030-03');
  expect(boards).toHaveLength(8);
});

test('a loss earlier in the day is still in the day’s sum after a later gain', async () => {
  const {
    site,
    players: [ann],
  } = await siteWith('Ann');
  await adjustCoins(site.services, STAFF, ann!.id, 100);
  site.clock.advance(DAY_MS);
  await adjustCoins(site.services, STAFF, ann!.id, -15);
  const sums = [];
  for (const score of [1, 2, 3]) {
    await ann!.play(score);
    sums.push((await ann!.call('games/get_leaderboard_userV2', { period: 'day' })).me?.score);
  }
  expect(sums).toEqual([undefined, 5, 15]);
  expect((await ann!.call('games/get_leaderboard_userV2')).me?.score).toBe(115);
});
