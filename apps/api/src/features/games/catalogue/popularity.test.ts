import { range } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../../platform/clock';
import { addPlayer } from '../../../testing/players';
import { freshSite, type TestSite } from '../../../testing/site';
import { tidy } from '../../../tidy';

async function firstOf({ visitor }: TestSite, listing: string) {
  return (await visitor.call('games/list_games', { listing })).games[0]?.slug;
}

test('a reload loop counts as one play a day', async () => {
  const site = await freshSite();
  const chess = { navigate: 'chess' };
  const plays = async () => (await site.visitor.call('games/get_game_details', chess)).plays;

  await Promise.all(range(10).map(() => site.visitor.call('games/record_play', chess)));
  expect(await plays()).toBe(1);
  await (await addPlayer(site)).call('games/record_play', chess);
  expect(await plays()).toBe(2);
  site.clock.advance(DAY_MS);
  await site.visitor.call('games/record_play', chess);
  expect(await plays()).toBe(3);
});

test('popular follows all plays, and trending those of the last week', async () => {
  const site = await freshSite();
  expect(await firstOf(site, 'popular-games')).toBe('parking-pro-xtreme');
  await site.visitor.call('games/record_play', { navigate: 'chess' });
  await (await addPlayer(site)).call('games/record_play', { navigate: 'chess' });

  site.clock.advance(7 * DAY_MS);
  await site.visitor.call('games/record_play', { navigate: 'goal-clash' });
  await tidy(site.services);
  expect(await firstOf(site, 'popular-games')).toBe('chess');
  expect(await firstOf(site, 'trending-games')).toBe('goal-clash');
});

test('a player has one reaction to a game, and reactions decide top-rated', async () => {
  const site = await freshSite();
  const player = await addPlayer(site);
  const react = (navigate: string, reaction: 'like' | 'dislike' | null) =>
    player.call('games/update_user_game_reaction', { navigate, reaction });

  await Promise.all(range(5).map(() => react('chess', 'like')));
  expect(await player.call('games/get_game_details', { navigate: 'chess' })).toMatchObject({
    likes: 1,
    my_reaction: 'like',
  });
  expect(await firstOf(site, 'top-rated-games')).toBe('chess');
  expect(await react('chess', 'dislike')).toMatchObject({ likes: 0, dislikes: 1 });
  expect(await react('chess', null)).toEqual({ likes: 0, dislikes: 0, my_reaction: null });

  await react('parking-pro-xtreme', 'dislike');
  expect(await firstOf(site, 'top-rated-games')).toBe('8ball-pool-pro');
});

test('editors’ picks and new games follow the operator’s data', async () => {
  const site = await freshSite();
  await site.db.game.update({ where: { slug: 'chess' }, data: { editorsPick: true } });
  await site.db.game.update({
    where: { slug: 'goal-clash' },
    data: { publishedAt: '2031-01-01T00:00:00Z' },
  });

  const list = (listing: string) => site.visitor.call('games/list_games', { listing });
  expect((await list('editors-picks-games')).games).toMatchObject([{ slug: 'chess' }]);
  expect((await list('new-games')).games[0]).toMatchObject({
    slug: 'goal-clash',
    isComingSoon: true,
  });
});

test('an app game is promoted only while it leads somewhere', async () => {
  const site = await freshSite();
  const googleLink = 'https://store.example/paco';
  await site.db.appGame.updateMany({ where: { slug: 'puckish-paco' }, data: { googleLink } });
  expect((await site.visitor.call('games/get_app_games')).games).toMatchObject([
    {
      name: 'Block Burst',
      web: 'http://localhost:3000/free-online-games/block-burst',
      applink: null,
    },
    { name: 'Puckish Paco', web: null, googlelink: googleLink },
    { name: 'Pin the Sticker', image: 'http://localhost:3000/covers/pin-the-sticker-wide.webp' },
  ]);
});
