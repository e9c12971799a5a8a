import { loadMeta, slugs } from '@playloft/games/server';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../../../platform/clock';
import { testArcade } from '../../../../testing/games';
import { addPlayer } from '../../../../testing/players';
import { freshSite, sharedSite } from '../../../../testing/site';
import { addStaff } from '../../../../testing/staff';
import { tidy } from '../../../../tidy';

const metas = await Promise.all(slugs.map(loadMeta));
const real = await sharedSite({ arcade: testArcade(metas) });

/** Every page, unless the request sets a limit. */
async function listed(site, request) {
  const { games, next_cursor: cursor } = await site.visitor.call('games/list_games', request);
  const rest = cursor && !request.limit ? await listed(site, { ...request, cursor }) : [];
  return [...games.map(({ slug }) => slug), ...rest];
}

test('a tag lists its games under any of its spellings', async () => {
  const cars = metas.filter(({ tags }) => tags.subjects.includes('car')).map(({ slug }) => slug);
  expect(cars).toContain('kart-cup');
  for (const tag of ['car', 'Cars', 'automobile-games']) {
    expect((await listed(real, { tag })).sort()).toEqual(cars);
  }
  expect((await real.visitor.send('games/list_games', { tag: 'zzz' })).status).toBe(404);
  const { tags } = await real.visitor.call('games/list_tags');
  expect(tags.map(({ title }) => title)).toEqual(
    expect.arrayContaining(['2 Player', 'Car', 'Solitaire', '3D']),
  );
  for (const { slug, total } of tags)
    expect(await listed(real, { tag: slug }), slug).toHaveLength(total);
});

test('listings, ranked listings and searches filter by players', async () => {
  const seating = (players) =>
    metas.filter(({ tags }) => tags.players >= players).map(({ slug }) => slug);
  expect(seating(4)).toContain('ludo');
  expect((await listed(real, { players: 4 })).sort()).toEqual(seating(4));
  expect((await listed(real, { listing: 'popular-games', players: 3 })).sort()).toEqual(seating(3));
  expect((await listed(real, { query: 'football', players: 2 })).sort()).toEqual([
    'finger-soccer-frenzy',
    'kick-heads',
    'street-football',
  ]);
});

test('until staff pick any, their picks are a dozen and not the whole catalogue', async () => {
  expect(await listed(real, { listing: 'editors-picks-games' })).toEqual(
    await listed(real, { limit: 12 }),
  );
});

test.each([
  ['chess', 'xiangqi'],
  ['chess', 'checkers'],
  ['freecell', 'klondike-solitaire'],
  ['kick-heads', 'finger-soccer-frenzy'],
  ['parking-pro-xtreme', 'moto-highway-rush'],
])('%s is like %s', async (navigate, other) => {
  const { related } = await real.visitor.call('games/get_game_details', { navigate });
  expect(related.slice(0, 4).map(({ slug }) => slug)).toContain(other);
});

test('an added game is found by the words that staff give it, and by what it runs on', async () => {
  const site = await freshSite();
  const admin = await addStaff(site);
  const { id, slug } = await admin.call('admin/embed_game', {
    name: 'Гонщик',
    embed_url: 'https://games.example/racer',
    description: 'Outrun the volcano.',
  });
  const words = { tags: ['Lorries', 'Two Players', 'Гаражи'], other_names: ['big rig'] };
  await admin.call('admin/edit_game', { id, hidden: false, ...words });
  for (const query of ['truck games', '2 player', 'big rigs', 'volcanos', 'гонщек', 'гараж']) {
    expect(await listed(site, { query }), query).toEqual([slug]);
  }
  expect(await listed(site, { tag: 'гаражи', players: 2 })).toEqual([slug]);

  expect(await listed(site, { device: 'phone' })).not.toContain(slug);
  await site.db.game.update({ where: { id }, data: { worksOnPhones: true } });
  expect(await listed(site, { device: 'phone' })).toContain(slug);
  expect(await listed(site, { device: 'keyboard' })).not.toContain(slug);
});

test('a release renews a built-in game’s words, but not those that staff have set', async () => {
  const before = await freshSite();
  const { id } = await before.db.game.findUniqueOrThrow({ where: { slug: 'chess' } });
  await (await addStaff(before)).call('admin/edit_game', { id, tags: ['royal'] });
  const after = await before.twin({
    arcade: testArcade(metas.filter(({ slug }) => slug === 'chess')),
  });
  expect(await listed(after, { query: 'royal ajedrez' })).toEqual(['chess']);
  expect((await after.db.game.findUniqueOrThrow({ where: { id } })).tags).toEqual(['royal']);
});

test('searches that find nothing are counted for staff, with nothing of who made them', async () => {
  const site = await freshSite();
  const [admin, player] = [await addStaff(site), await addPlayer(site)];
  for (const query of [
    'Quidditch',
    'quidditch ',
    'chess',
    'chses',
    'ann@example.com',
    '07700 900123',
  ]) {
    await player.call('games/record_missed_search', { query });
  }
  expect(await site.db.missedSearch.findMany()).toEqual([
    { query: 'quidditch', count: 2, lastDay: new Date('2030-03-06') },
  ]);

  const missed = async () => (await admin.call('admin/list_missed_searches')).searches;
  expect(await missed()).toMatchObject([{ found: false, first_game: null }]);
  await admin.call('admin/edit_game', { id: 1, other_names: ['quidditch'] });
  expect(await missed()).toMatchObject([{ found: true, first_game: 'Parking Pro Xtreme' }]);

  site.clock.advance(90 * DAY_MS);
  await tidy(site.services);
  expect(await site.db.missedSearch.count()).toBe(0);
});
