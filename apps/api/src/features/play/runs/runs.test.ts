import { autoplay, MAX_RUN_TICKS, range, type Recording, sum } from '@playloft/engine/rules';
import { loadBot, loadRules } from '@playloft/games/server';
import { describe, expect, inject, test } from 'vitest';
import { openArcade } from '../../../platform/arcade';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../platform/clock';
import { runScoring, testArcade } from '../../../testing/games';
import { addPlayer, returning, type TestPlayer } from '../../../testing/players';
import { freshSite, sharedSite } from '../../../testing/site';
import { lockPlayer } from '../../people/accounts/players';

const site = await sharedSite({ settings: { DAILY_COIN_CAP: '95' } });

async function start(player: TestPlayer) {
  return (await player.call('games/start_run', { navigate: 'chess' })).run_id;
}

function submit(player: TestPlayer, run_id: string, recording: Recording) {
  return player.send('games/update_user_coins', { user_id: player.id, run_id, ...recording });
}

async function coinsOf(player: TestPlayer) {
  return (await player.call('games/get_user_coins')).total_coin;
}

test('a real game is replayed in a worker, paid and ranked, and a forgery of it is not', async () => {
  const real = await freshSite({ arcade: await openArcade() });
  const player = await addPlayer(real);
  const { slug } = real.services.arcade.metas.find(({ coins }) => coins)!;
  const { run_id } = await player.call('games/start_run', { navigate: slug });
  // A fixed seed keeps the bot's game the same on every day.
  const run = await real.db.run.update({ where: { id: run_id }, data: { seed: 1 } });
  const setup = { seed: 1, level: 1, options: Object(run.options) };
  const played = autoplay(await loadRules(slug), await loadBot(slug), setup);
  real.clock.advance(2 * HOUR_MS);

  const forged = await submit(player, run_id, { ticks: played.ticks, log: [[0, { score: 9 }]] });
  expect(forged.code).toBe(201);
  const { body } = await submit(player, run_id, { ticks: played.ticks, log: played.log });
  expect(body).toMatchObject({ score: played.status().score, coins_awarded: 10, rank: 1 });
});

describe('starting a run', () => {
  test('gives a new seed each time, and the game’s default options', async () => {
    const player = await addPlayer(site);
    const tickets = await Promise.all(
      range(3).map(() => player.call('games/start_run', { navigate: 'chess' })),
    );
    expect(tickets[0]).toMatchObject({
      level: 1,
      options: { opponent: 'computer' },
      rules_version: 1,
    });
    expect(new Set(tickets.map(({ seed }) => seed)).size).toBeGreaterThan(1);
  });

  test.each([
    [{ navigate: 'parking-pro-xtreme', level: 11 }, 400, 'Parking Pro Xtreme has levels 1 to 10'],
    [{ navigate: 'chess', options: { clock: 'off' } }, 400, 'Chess has no option "clock"'],
    [
      { navigate: 'chess', options: { opponent: 'friend' } },
      201,
      'A shared game earns no coins or rank',
    ],
    [{ navigate: 'lucky-wheel' }, 201, 'Lucky Wheel earns no coins or rank'],
    [{ navigate: 'nothing' }, 404, 'There is no game "nothing"'],
  ])('with %j is refused', async (request, code, message) => {
    const player = await addPlayer(site);
    expect(await player.send('games/start_run', request)).toMatchObject({ code, message });
  });
});

describe('a run earns nothing', () => {
  const cases: [string, Recording, string][] = [
    ['with a move that the game lacks', { ticks: 0, log: [[0, { win: true }]] }, 'does not know'],
    ['with an illegal move', runScoring(13), 'do not allow'],
    ['with ticks after its end', { ...runScoring(5), ticks: 60 }, 'do not match'],
    ['unfinished', { ticks: 60, log: [] }, 'not played to its end'],
    ['faster than time', runScoring(5, 2 * 60 * 60), 'sooner than it could have been played'],
    ['endless', runScoring(5, MAX_RUN_TICKS + 1), 'at most 432000 ticks'],
    ['with too many moves', { ticks: 0, log: range(50_001).map(() => [0, 'hint']) }, '50000 moves'],
  ];
  test.each(cases)('%s', async (_name, recording, reason) => {
    const player = await addPlayer(site);
    const runId = await start(player);
    site.clock.advance(MINUTE_MS);
    const answer = await submit(player, runId, recording);
    expect(answer).toMatchObject({ code: 201, message: expect.stringContaining(reason) });
    expect(await coinsOf(player)).toBe(0);
  });

  test('for another player, or with a made-up id', async () => {
    const [owner, thief] = [await addPlayer(site), await addPlayer(site)];
    expect((await submit(thief, await start(owner), runScoring(5))).code).toBe(403);
    expect((await submit(thief, crypto.randomUUID(), runScoring(5))).code).toBe(404);
  });

  test('with a score of zero', async () => {
    const player = await addPlayer(site);
    expect(await player.play(0)).toMatchObject({
      coins_awarded: 0,
      rank: null,
      note: expect.any(String),
    });
  });

  test('after five failed replays', async () => {
    const player = await addPlayer(site);
    const runId = await start(player);
    await Promise.all(range(5).map(() => submit(player, runId, runScoring(13))));
    expect((await submit(player, runId, runScoring(5))).message).toContain('refused too often');
  });

  test('after 30 days', async () => {
    const player = await addPlayer(site);
    const runId = await start(player);
    site.clock.advance(30 * DAY_MS + 1);
    const answer = await submit(await returning(site, player), runId, runScoring(5));
    expect(answer.message).toContain('too late');
  });
});

test('a score or an amount in the request is ignored', async () => {
  const player = await addPlayer(site);
  const request = { run_id: await start(player), ...runScoring(5), score: 999, coins: 999 };
  const { body } = await player.send('games/update_user_coins', request);
  expect(body).toMatchObject({ score: 5, coins_awarded: 10 });
});

test('an honest run of half an hour is accepted, also with a clock that runs a little fast', async () => {
  const player = await addPlayer(site);
  const runId = await start(player);
  site.clock.advance(29 * MINUTE_MS);
  const { ticks, log } = runScoring(1_000_000, 30 * 60 * 60);
  const hints = range(ticks / 4).map((index): [number, string] => [index * 4, 'hint']);
  expect((await submit(player, runId, { ticks, log: [...hints, ...log] })).code).toBe(200);
});

test('a run finished offline counts once when it arrives, days later', async () => {
  const player = await addPlayer(site);
  const runId = await start(player);
  site.clock.advance(3 * DAY_MS);
  const first = await submit(player, runId, runScoring(40, 600));
  expect(first.body).toMatchObject({ score: 40, coins_awarded: 10, note: null });

  await player.play(90);
  expect((await submit(player, runId, runScoring(99))).body).toEqual(first.body);
  expect(await coinsOf(player)).toBe(20);
});

test('the same run sent twenty times at once, to two servers, is paid once', async () => {
  const here = await addPlayer(site);
  const there = await returning(await site.twin(), here);
  const runId = await start(here);
  const answers = await Promise.all(
    range(20).map((turn) => submit(turn % 2 ? here : there, runId, runScoring(70))),
  );
  expect(answers[0]!.body).toMatchObject({ coins_awarded: 10, total_coin: 10 });
  for (const { body } of answers) expect(body).toEqual(answers[0]!.body);
  expect(await coinsOf(here)).toBe(10);
});

test('twenty runs at once, on two servers, stop exactly at the daily cap', async () => {
  const here = await addPlayer(site);
  const there = await returning(await site.twin(), here);
  const runIds = await Promise.all(range(20).map(() => start(here)));
  site.clock.advance(10 * MINUTE_MS);
  const answers = await Promise.all(
    runIds.map((runId, turn) => submit(turn % 2 ? here : there, runId, runScoring(20 + turn))),
  );
  const receipts = answers.map(({ body }) => body!);
  const ledger = await site.db.ledgerEntry.findMany({ where: { playerId: here.id } });

  expect(sum(receipts.map(({ coins_awarded }) => coins_awarded))).toBe(95);
  expect(sum(ledger.map(({ amount }) => amount))).toBe(95);
  expect(await here.call('games/get_user_coins')).toMatchObject({
    total_coin: 95,
    earned_today: 95,
  });
  expect(await here.play(5)).toMatchObject({
    coins_awarded: 0,
    note: expect.stringContaining('limit of 95'),
  });

  site.clock.set((await here.call('games/get_user_coins')).resets_at);
  expect(await here.play(5)).toMatchObject({ coins_awarded: 10, total_coin: 105 });
});

describe('runs that are counted together', () => {
  async function starters(count: number) {
    const players = await Promise.all(range(count).map(() => addPlayer(site)));
    return Promise.all(players.map(async (player) => ({ player, runId: await start(player) })));
  }

  test('each get their own receipt, and one that Postgres refuses spoils no other', async () => {
    const runs = await starters(6);
    const spoilt = { runId: runs[0]!.runId, ticks: 0, log: new Uint8Array(), hash: '' };
    await site.db.recording.create({ data: spoilt });
    const [failed, ...others] = await Promise.all(
      runs.map(({ player, runId }, index) => submit(player, runId, runScoring(100 + index))),
    );
    expect(failed!.code).toBe(500);
    expect(await coinsOf(runs[0]!.player)).toBe(0);
    expect(others.map(({ body }) => body)).toMatchObject(
      range(5).map((index) => ({ score: 101 + index, total_coin: 10 })),
    );
  });

  test.runIf(inject('postgresUrl'))('do not wait for a player who is locked', async () => {
    const [locked, free] = await starters(2);
    const { waiting } = await site.db.$transaction(async (tx) => {
      await lockPlayer(tx, locked!.player.id);
      const held = submit(locked!.player, locked!.runId, runScoring(5));
      expect((await submit(free!.player, free!.runId, runScoring(6))).code).toBe(200);
      return { waiting: held };
    });
    expect((await waiting).body).toMatchObject({ score: 5, total_coin: 10 });
  });
});

test('a deploy that changes the rules in mid-run gives a plain message, and old boards stay', async () => {
  const arcade = testArcade();
  const deployed = await freshSite({ arcade });
  const player = await addPlayer(deployed);
  const board = () => player.call('games/get_game_leaderboard', { navigate: 'chess' });
  await player.play(500);
  const runId = await start(player);

  arcade.version = 2;
  expect((await submit(player, runId, runScoring(900))).message).toBe(
    'Chess was updated while you played, so this run cannot be scored',
  );
  await player.play(30);
  expect((await board()).entries).toMatchObject([{ score: 30 }]);
  arcade.version = 1;
  expect((await board()).entries).toMatchObject([{ score: 500 }]);
});

test('a replay that runs out of time on a crowded machine is asked for again, four times at most', async () => {
  const arcade = testArcade();
  const player = await addPlayer(await freshSite({ arcade }));
  const [patient, endless] = [await start(player), await start(player)];
  const replay = arcade.replay.bind(arcade);
  arcade.replay = async () => ({ ok: false, fault: 'too-slow' });
  const codes = [];
  for (const runId of [patient, ...range(5).map(() => endless)]) {
    codes.push((await submit(player, runId, runScoring(50))).code);
  }
  expect(codes).toEqual([503, 503, 503, 503, 503, 201]);

  arcade.replay = replay;
  expect((await submit(player, patient, runScoring(50))).body?.coins_awarded).toBe(10);
});
