import type { Race, RaceEntry } from '@playloft/contracts';
import { autoplay, range, type Recording, verify } from '@playloft/engine/rules';
import { loadBot, loadRules } from '@playloft/games/server';
import { expect, test } from 'vitest';
import { openArcade } from '../../../platform/arcade';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../../platform/clock';
import { listenTo } from '../../../testing/matches';
import { addPlayer } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { tidy } from '../../../tidy';

const site = await sharedSite({ arcade: await openArcade(), settings: { RATE_LIMITS: 'on' } });
const { visitor, clock } = site;
const GAME = 'block-burst';

const passOf = ({ race_id, racer_token }: RaceEntry) => ({ race_id, racer_token });
type Pass = ReturnType<typeof passOf>;

async function gather(count: number): Promise<[Pass, Pass, ...Pass[]]> {
  const host = await visitor.call('races/create', { navigate: GAME, minutes: 1 });
  const { race_id } = host;
  const others = await Promise.all(
    range(count - 1).map(() => visitor.call('races/join', { race_id })),
  );
  return [host, ...others].map(passOf) as [Pass, Pass, ...Pass[]];
}

async function start(host: Pass, round = 0): Promise<Recording & { score: number }> {
  const { course, level, options } = await visitor.call('races/start', { ...host, round });
  const setup = { seed: course!.seed, level, options };
  const rules = await loadRules(GAME);
  const { ticks, log } = autoplay(rules, await loadBot(GAME), setup);
  clock.advance(10 * SECOND_MS);
  return { ticks, log, score: Object(verify(rules, setup, { ticks, log })).score };
}

const you = ({ racers }: Race) => racers.find(({ is_you }) => is_you);

test('everyone gets one course at one time, and the replays decide, whatever a device says', async () => {
  const [ann, bob] = await gather(2);
  const { heard } = await listenTo<Race>(site, bob);
  expect((await visitor.call('races/get', bob)).course).toBeNull();
  expect((await visitor.send('races/start', { ...bob, round: 0 })).code).toBe(403);
  const { ticks, log, score } = await start(ann);
  await expect
    .poll(() => heard.at(-1)?.course)
    .toEqual((await visitor.call('races/get', ann)).course);

  const boasting = await visitor.call('races/get', {
    ...bob,
    progress: { round: 1, score: 999_999 },
  });
  expect(boasting.racers[0]).toMatchObject({ is_you: true, score: 999_999, place: null });
  const forged = await visitor.send('races/finish', {
    ...bob,
    round: 1,
    ticks: 0,
    log: [[0, { cheat: 1 }]],
  });
  expect(forged.code).toBe(201);
  await visitor.call('races/finish', { ...bob, round: 1, ticks: 0, log: log.slice(0, 2) });
  const result = await visitor.call('races/finish', { ...ann, round: 1, ticks, log });
  expect(result.status).toBe('over');
  expect(result.racers).toMatchObject([
    { is_you: true, score, place: 1, points: 2 },
    { place: 2, points: 1 },
  ]);
  expect(await visitor.call('races/finish', { ...ann, round: 1, ticks, log })).toEqual(result);
});

test('the room stays together for another game, and keeps its points', async () => {
  const [ann, bob] = await gather(2);
  const { ticks, log } = await start(ann);
  await visitor.call('races/finish', { ...ann, round: 1, ticks, log });
  expect((await visitor.send('races/set_up', { ...ann, navigate: 'knife-rush' })).code).toBe(201);
  await visitor.call('races/stop', { ...ann, round: 1 });
  clock.advance(15 * SECOND_MS);
  expect(you(await visitor.call('races/get', bob))).toMatchObject({
    finished: false,
    place: null,
    points: 0,
  });
  expect((await visitor.send('races/finish', { ...bob, round: 1, ticks, log })).message).toBe(
    'This round is over',
  );

  await visitor.call('races/set_up', { ...ann, navigate: 'knife-rush' });
  await visitor.call('races/start', { ...ann, round: 1 });
  const next = await visitor.call('races/start', { ...ann, round: 1 });
  expect(next).toMatchObject({ round: 2, status: 'racing', game: { slug: 'knife-rush' } });
  expect(you(next)).toMatchObject({ points: 1, score: 0 });
  const tooLong = { ...bob, round: 2, ticks: 6000, log: [] };
  expect((await visitor.send('races/finish', tooLong)).message).toMatch(/sooner than/);
});

test('thirty pupils behind one address race by polling alone, and hit no limit', async () => {
  const pupils = await gather(30);
  const { log } = await start(pupils[0]);
  for (const score of range(5))
    await Promise.all(
      pupils.map((pass) => visitor.call('races/get', { ...pass, progress: { round: 1, score } })),
    );
  await Promise.all(
    pupils.map((pass, index) =>
      visitor.call('races/finish', { ...pass, round: 1, ticks: 0, log: log.slice(0, index) }),
    ),
  );
  const { status, racers } = await visitor.call('races/get', pupils[0]);
  expect(status).toBe('over');
  expect(racers.filter(({ finished }) => finished)).toHaveLength(30);
  expect(new Set(racers.map(({ number }) => number)).size).toBe(30);
});

test('a room holds forty, outlives its host, and expires when idle', async () => {
  const [host, other] = await gather(40);
  const { race_id } = host;
  expect((await visitor.send('races/join', { race_id })).message).toBe('This room is full');
  clock.advance(MINUTE_MS);
  const seen = await visitor.call('races/get', other);
  expect(you(seen)?.is_host).toBe(true);
  expect((await visitor.call('races/leave', { ...other, number: 0 })).racers).toHaveLength(39);
  expect((await visitor.send('races/get', host)).code).toBe(403);
  expect(await visitor.call('rooms/find', { code: seen.code })).toEqual({
    path: `/race/${race_id}`,
  });
  clock.advance(DAY_MS + 1);
  await tidy(site.services);
  expect((await visitor.send('races/get', { race_id })).code).toBe(404);
});

test('a child is kept from Casino games, whichever comes first', async () => {
  const child = await addPlayer(site, undefined, {
    email: null,
    parentEmail: 'parent@example.com',
  });
  const navigate = 'knife-rush';
  await site.db.game.update({
    where: { slug: navigate },
    data: { categories: ['Casino'], earnsCoins: false },
  });
  const { race_id } = await visitor.call('races/create', { navigate });
  expect((await child.send('races/join', { race_id })).code).toBe(201);
  const [host] = await gather(2);
  await child.call('races/join', { race_id: host.race_id });
  expect((await visitor.send('races/set_up', { ...host, navigate })).code).toBe(201);
});
