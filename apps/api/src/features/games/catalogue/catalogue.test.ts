import type { RequestOf } from '@playloft/contracts';
import { describe, expect, test } from 'vitest';
import { TEST_METAS, testArcade } from '../../../testing/games';
import { freshSite, sharedSite } from '../../../testing/site';

const site = await sharedSite();
const list = (request: RequestOf<'games/list_games'>) =>
  site.visitor.call('games/list_games', request);
const slugsOf = (games: { slug: string }[]) => games.map(({ slug }) => slug);

describe('listings', () => {
  test('page through the operator’s order', async () => {
    const first = await list({ limit: 4 });
    const second = await list({ limit: 4, cursor: first.next_cursor });
    expect(slugsOf([...first.games, ...second.games])).toEqual(slugsOf(TEST_METAS));
    expect(second).toMatchObject({ total: 7, next_cursor: null });
  });

  test('are named in any case', async () => {
    expect(slugsOf((await list({ listing: 'casino-GAMES' })).games)).toEqual(['lucky-wheel']);
  });

  test('give coin games their own id, path and category', async () => {
    const { games, total } = await list({ listing: 'coin-games' });
    expect(total).toBe(5);
    expect(games[0]).toMatchObject({
      id: '1-coin',
      navigate: '/coin/free-online-games/parking-pro-xtreme',
      category: ['Racing', 'Coin'],
    });
  });

  test('keep casino games from the kids’ listing and from what home promotes', async () => {
    expect(slugsOf((await list({ listing: 'kids-games' })).games)).toEqual(['pin-the-sticker']);
    const { categories, banners } = await site.visitor.call('games/get_dashboard_details');
    expect(JSON.stringify([categories, banners])).not.toContain('lucky-wheel');
  });

  test('hold as many games as home says', async () => {
    const { listings } = await site.visitor.call('games/get_dashboard_details');
    expect(listings).toHaveLength(21);
    for (const { listing, total } of listings) {
      expect((await list({ listing })).games, listing).toHaveLength(total);
    }
  });
});

describe('search', () => {
  test.each([
    ['8 ball', ['8ball-pool-pro']],
    ['CHESS ', ['chess']],
    ['ches', ['chess']],
    ['chéss', ['chess']],
    ['pro', ['parking-pro-xtreme', '8ball-pool-pro']],
    ['tick', ['pin-the-sticker']],
    ['sports games', ['8ball-pool-pro', 'goal-clash']],
    ['burst the blocks', ['block-burst']],
    ['100%', []],
    ['_____', []],
    ['%', []],
    ['_', []],
    ['\\', []],
    ['-', []],
  ])('%j finds %j', async (query, slugs) => {
    const { games, approximate } = await list({ query });
    expect(slugsOf(games)).toEqual(slugs);
    expect(approximate).toBe(false);
  });

  test.each([
    ['chses', ['chess']],
    ['parkign', ['parking-pro-xtreme']],
    ['chess with dragons', ['chess']],
  ])('%j is in no name, and is offered %j', async (query, slugs) => {
    const { games, approximate } = await list({ query });
    expect(slugsOf(games)).toEqual(slugs);
    expect(approximate).toBe(true);
  });
});

describe('a game', () => {
  const details = (navigate: string) => site.visitor.send('games/get_game_details', { navigate });

  test.each(['goal-clash', 'GoalClash', '/coin/free-online-games/goal-clash/'])(
    'is found as %s',
    async (name) => {
      const { body } = await details(name);
      expect(body).toMatchObject({ slug: 'goal-clash', help: ['Name your score.'], version: 'v1' });
      expect(body?.related[0]?.slug).toBe('8ball-pool-pro');
    },
  );

  test('that does not exist is never replaced by another', async () => {
    expect(await details('nothing')).toMatchObject({
      status: 404,
      message: 'There is no game "nothing"',
    });
  });
});

test('a new release adds and retires games, and keeps the operator’s edits', async () => {
  const before = await freshSite({ arcade: testArcade(TEST_METAS.slice(0, 3)) });
  await before.db.game.update({
    where: { slug: 'block-burst' },
    data: { name: 'Blocks', position: -1 },
  });
  await before.db.game.update({ where: { slug: '8ball-pool-pro' }, data: { hidden: true } });
  await before.db.banner.deleteMany();

  const after = await before.twin({ arcade: testArcade(TEST_METAS.slice(1, 4)) });
  const { games, banners } = await after.visitor.call('games/get_dashboard_details');
  expect(games.map(({ name }) => name)).toEqual(['Blocks', 'Chess']);
  expect(banners).toEqual([]);
});
