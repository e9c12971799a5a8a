import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addPlayer } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';

const site = await sharedSite();
const slug = 'parking-pro-xtreme';

test('devices that sync at once lose nothing, whatever each has', async () => {
  const save = fc.record({
    slug: fc.constant(slug),
    level: fc.integer({ min: 1, max: 3 }),
    score: fc.nat(),
    stars: fc.nat(3),
    won: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(fc.array(save), { maxLength: 4 }), async (devices) => {
    const player = await addPlayer(site);
    await Promise.all(devices.map((saves) => player.call('user/sync_saves', { saves })));

    const merged = [1, 2, 3].flatMap((level) => {
      const sent = devices.flat().filter((record) => record.level === level);
      const most = (field: 'score' | 'stars') => Math.max(...sent.map((record) => record[field]));
      const won = sent.some((record) => record.won);
      return sent.length > 0
        ? [{ slug, level, score: most('score'), stars: most('stars'), won }]
        : [];
    });
    expect((await player.call('user/sync_saves')).saves).toEqual(merged);
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test('saves earn nothing, and those of unknown games or levels are skipped', async () => {
  const player = await addPlayer(site);
  const record = { score: 999, stars: 3, won: true };
  const saves = [
    { ...record, slug, level: 1 },
    { ...record, slug, level: 11 },
    { ...record, slug: 'retired', level: 1 },
  ];
  expect((await player.call('user/sync_saves', { saves })).saves).toEqual([saves[0]]);
  expect((await player.call('games/get_best_scores')).bests).toEqual([]);
});

test('favourites merge, and belong to one player', async () => {
  const [player, other] = [await addPlayer(site), await addPlayer(site)];
  await player.call('user/sync_favourites', {
    add: ['/free-online-games/chess', 'goal-clash', 'retired'],
  });
  site.clock.advance(1);
  const changes = { add: ['chess', 'block-burst'], remove: ['goal-clash'] };
  expect((await player.call('user/sync_favourites', changes)).favourites).toMatchObject([
    { slug: 'chess' },
    { slug: 'block-burst' },
  ]);
  expect((await other.call('user/sync_favourites')).favourites).toEqual([]);
});

test('a sync for one game answers with that game alone', async () => {
  const player = await addPlayer(site);
  const saves = [slug, 'chess'].map((name) => ({
    slug: name,
    level: 1,
    score: 5,
    stars: 1,
    won: true,
  }));
  expect((await player.call('user/sync_saves', { saves, only: slug })).saves).toEqual([saves[0]]);
  expect((await player.call('user/sync_saves')).saves).toHaveLength(2);
});
