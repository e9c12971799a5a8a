import { embedPath, gamePath } from '@playloft/contracts';
import { expect, test } from 'vitest';
import { monetizeRow } from '../../../testing/feeds';
import { openPage } from '../../../testing/pages';
import { addPlayer } from '../../../testing/players';
import { freshSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

const SELLING = {
  ADSENSE_CLIENT: 'ca-pub-1',
  ADSENSE_SLOT: '2',
  ANALYTICS_ID: 'G-TEST',
  TRACKING: 'on',
};

test('a school has no ads, Casino, strangers or unchosen games, until that is undone', async () => {
  const site = await freshSite({ settings: SELLING });
  const admin = await addStaff(site);
  const [puzzle, racer, casino] = (await admin.call('admin/list_games')).games;
  await site.db.game.updateMany({ data: { categories: ['Racing'] } });
  await admin.call('admin/edit_game', { id: puzzle!.id, categories: ['Puzzle'] });
  await admin.call('admin/edit_game', { id: casino!.id, categories: ['Board', 'Casino'] });
  const listed = async (listing = 'all-games') =>
    (await site.visitor.call('games/list_games', { listing })).games.map(({ slug }) => slug);
  const everything = await listed();
  const player = await addPlayer(site);
  await player.call('games/get_daily_challenge');

  const { change_id } = await admin.call('admin/apply_preset', { preset: 'school' });
  expect([await listed(), await listed('popular-games')]).toEqual([[puzzle!.slug], [puzzle!.slug]]);
  expect((await openPage(site, gamePath(casino!.slug))).status).toBe(404);
  expect((await player.call('games/get_daily_challenge')).game.slug).toBe(puzzle!.slug);
  expect(await site.visitor.call('site/get_settings')).toMatchObject({
    adsense: null,
    analytics_id: null,
    tracking: false,
  });
  expect((await openPage(site, '/ads.txt')).status).toBe(404);
  expect((await player.send('matches/quick', { navigate: 'chess' })).message).toContain(
    'only by a link',
  );
  expect((await site.visitor.send('user/get_player', { user_name: player.name })).code).toBe(404);

  await admin.call('admin/set_games_hidden', { ids: [racer!.id, casino!.id], hidden: false });
  expect(await listed()).toEqual([puzzle!.slug, racer!.slug]);

  await admin.call('admin/undo_change', { id: change_id! });
  expect(await listed()).toEqual(everything);
  expect((await site.visitor.call('site/get_settings')).adsense).toMatchObject({
    client: 'ca-pub-1',
  });
});

test('with chosen games only, what a release or a feed brings arrives hidden', async () => {
  const site = await freshSite();
  const admin = await addStaff(site);
  await admin.call('admin/edit_design', { chosen_games_only: true });
  await site.db.game.delete({ where: { slug: 'chess' } });
  await site.stop();
  const upgraded = await site.twin();
  const owner = await addStaff(upgraded);
  const { feed } = (await owner.upload('admin/upload_feed', JSON.stringify([monetizeRow(1)])))
    .body!;
  await owner.call('admin/edit_feed', { id: feed.id, publish: true });
  await owner.call('admin/import_feed', { id: feed.id });
  await upgraded.services.jobs.drain('import-feed');
  const { games } = await owner.call('admin/list_games', { hidden: true });
  expect(games.map(({ source }) => source).sort()).toEqual(['built_in', 'feed']);
});

test('ads go where she puts them, behind the consent platform that she chooses', async () => {
  const site = await freshSite();
  await (
    await addStaff(site)
  ).call('admin/edit_design', { ad_client: 'ca-pub-7', game_ad: '11', has_consent_platform: true });
  expect((await site.visitor.call('site/get_settings')).adsense).toEqual({
    client: 'ca-pub-7',
    slot: '',
    home_slot: '',
    listing_slot: '',
    game_slot: '11',
    consent_script_url: 'https://fundingchoicesmessages.google.com/i/pub-7?ers=1',
  });
  expect((await openPage(site, '/ads.txt')).html).toContain('pub-7');
  const policyOf = async (path: string) =>
    (await openPage(site, path)).headers.get('content-security-policy');
  expect(await policyOf('/')).toContain('strict-dynamic');
  expect(await policyOf('/admin')).not.toContain('strict-dynamic');
});

test('only an embed’s page may be framed, and embedding is switched off by game or by site', async () => {
  const site = await freshSite();
  const admin = await addStaff(site);
  const [one, two] = (await admin.call('admin/list_games')).games;
  const { status, headers } = await openPage(site, embedPath(one!.slug));
  expect([status, headers.get('x-frame-options')]).toEqual([200, null]);
  expect(headers.get('content-security-policy')).toContain('frame-ancestors *');
  expect((await openPage(site, gamePath(one!.slug))).headers.get('x-frame-options')).toBe(
    'SAMEORIGIN',
  );

  const statuses = () =>
    Promise.all(
      [one!, two!].map(async ({ slug }) => (await openPage(site, embedPath(slug))).status),
    );
  await admin.call('admin/edit_game', { id: one!.id, embeddable: false });
  expect(await statuses()).toEqual([404, 200]);
  await admin.call('admin/edit_design', { allows_embedding: false });
  expect(await statuses()).toEqual([404, 404]);
});
