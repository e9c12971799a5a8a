import sharp from 'sharp';
import { expect, test } from 'vitest';
import { after, DAY_MS } from '../../../platform/clock';
import { TEST_METAS, testArcade } from '../../../testing/games';
import { addPlayer } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { eraseDeletedGames } from './deleting';

const site = await sharedSite();
const admin = await addStaff(site);
const embed = (name: string) =>
  admin.call('admin/embed_game', { name, embed_url: 'https://games.example/a?b=1' });
const details = (navigate: string) => site.visitor.send('games/get_game_details', { navigate });

test('order, picks, schedules and hiding show at once', async () => {
  await admin.call('admin/order_games', { ids: [4, 3] });
  await admin.call('admin/edit_game', {
    id: 3,
    editors_pick: true,
    published_at: '2031-01-01T00:00:00Z',
  });
  await admin.call('admin/set_games_hidden', { ids: [2], hidden: true });
  const { games } = await site.visitor.call('games/get_dashboard_details');
  expect(games.map(({ id }) => id)).toEqual([4, 3, 1, 5, 6, 7]);
  const picks = await site.visitor.call('games/list_games', { listing: 'editors-picks-games' });
  expect(picks.games).toMatchObject([{ slug: 'block-burst', isComingSoon: true }]);
  expect((await admin.call('admin/list_games', { hidden: true })).games).toMatchObject([{ id: 2 }]);
});

test('a game that becomes a casino game stops earning coins', async () => {
  await admin.call('admin/edit_game', { id: 5, categories: ['Casino'] });
  expect((await details('goal-clash')).body?.coins).toBe(false);
  await admin.call('admin/edit_game', { id: 5, categories: ['Sports'] });
  expect((await details('goal-clash')).body?.coins).toBe(true);
});

test('an embedded game is a labelled draft that earns nothing', async () => {
  const { id, slug } = await embed('Über Racer’s Run');
  expect([slug, (await details(slug)).code]).toEqual(['uber-racers-run', 404]);
  await admin.call('admin/edit_game', { id, hidden: false, slug: 'racer' });
  expect((await details(slug)).body).toMatchObject({
    slug: 'racer',
    outside: true,
    coins: false,
    frame: { url: 'https://games.example/a?b=1', provider: 'games.example' },
  });
  const player = await addPlayer(site);
  expect((await player.send('games/start_run', { navigate: 'racer' })).code).toBe(201);
  expect((await player.send('games/get_game_leaderboard', { navigate: 'racer' })).code).toBe(201);
  await admin.call('admin/delete_game', { id });
  expect((await admin.send('admin/delete_game', { id: 1 })).code).toBe(201);
});

test('a deleted game frees its slug, and comes back whole until it is erased', async () => {
  const { id } = await embed('Comet');
  await admin.call('admin/edit_game', { id, hidden: false, slug: 'comet-two' });
  await site.db.game.update({ where: { id }, data: { plays: 7 } });
  const whole = await admin.call('admin/get_game', { id });
  const remove = async (id: number) => (await admin.call('admin/delete_game', { id })).change_id!;
  const undo = (id: number) => admin.send('admin/undo_change', { id });

  const deletion = await remove(id);
  expect((await details('comet-two')).code).toBe(404);
  expect((await admin.send('admin/edit_game', { id, hidden: false })).code).toBe(404);
  expect((await admin.call('admin/list_games', { query: 'Comet' })).games).toEqual([]);
  const heir = await embed('Comet');
  expect(heir.slug).toBe('comet');
  expect((await undo(deletion)).message).toBe('The slug "comet" is taken by the game Comet');

  const heirsDeletion = await remove(heir.id);
  await undo(deletion);
  expect(await admin.call('admin/get_game', { id })).toEqual(whole);
  expect((await details('comet')).body?.slug).toBe('comet-two');

  const later = { ...site.services, clock: { now: () => after(site.clock.now(), 31 * DAY_MS) } };
  await eraseDeletedGames(later);
  expect((await undo(heirsDeletion)).message).toContain('erased 30 days after');
  expect((await details('comet-two')).code).toBe(200);
});

test.each([
  'chess',
  'goalclash',
  'puzzle-games',
  'contact',
  'admin',
  'coin-chess',
  'blog-bike-car-racing',
])('the slug %s is refused, and avoided', async (slug) => {
  const game = await embed(slug);
  expect(game.slug).toBe(`${slug}-${game.id}`);
  expect((await admin.send('admin/edit_game', { id: game.id, slug })).message).toContain('taken');
});

test('an added game makes way for a built-in one of the same slug', async () => {
  const { id } = await embed('Ludo');
  const release = await site.twin({
    arcade: testArcade([...TEST_METAS, { ...TEST_METAS[0]!, slug: 'ludo' }]),
  });
  expect(
    (await release.visitor.call('games/get_game_details', { navigate: 'ludo' })).frame,
  ).toBeUndefined();
  expect((await admin.call('admin/get_game', { id })).slug).toBe(`ludo-${id}`);
});

test('a picture is served in each shape, and a game without one has a plain cover', async () => {
  const png = await sharp({ create: { width: 40, height: 30, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const sizeAt = async (path: string) => {
    const { width, height } = await sharp(
      await (await fetch(site.url + path)).arrayBuffer(),
    ).metadata();
    return [width, height];
  };
  expect(await sizeAt((await admin.upload('admin/upload_picture', png)).body!.src)).toEqual([
    960, 480,
  ]);
  expect(await sizeAt(`/covers/${(await embed('Plain')).image}`)).toEqual([512, 512]);

  expect((await admin.upload('admin/upload_picture', 'Words')).message).toContain(
    'not a whole PNG',
  );
  expect(await admin.upload('admin/upload_picture', Buffer.alloc(11 * 2 ** 20))).toMatchObject({
    code: 413,
    message: 'The file must not exceed 10 MB',
  });
});
