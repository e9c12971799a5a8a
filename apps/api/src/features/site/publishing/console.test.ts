import { expect, test } from 'vitest';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

const site = await sharedSite();
const admin = await addStaff(site);
const text = { title: 'News', summary: 'Of {{site}}', markdown: '# Hello' };
const LATER = '2031-01-01T00:00:00Z';

test('a blog article can be scheduled and deleted, and a legal page only edited', async () => {
  const read = (slug: string) => site.visitor.send('content/get_article', { slug });
  await admin.call('admin/save_article', {
    ...text,
    slug: 'news',
    is_new: true,
    published_at: LATER,
  });
  expect((await read('news')).code).toBe(404);
  expect(
    (await admin.send('admin/save_article', { ...text, slug: 'news', is_new: true })).code,
  ).toBe(201);
  await admin.call('admin/delete_article', { slug: 'news' });

  await admin.call('admin/save_article', { ...text, slug: 'about', published_at: LATER });
  expect((await read('about')).body?.summary).toBe('Of Playloft');
  expect((await admin.send('admin/delete_article', { slug: 'about' })).code).toBe(201);
  expect((await admin.call('admin/list_articles')).articles).toHaveLength(9);
});

test('banners, openings and app games reach the site', async () => {
  const { change_id: _id, ...banner } = await admin.call('admin/save_banner', {
    src: '/a.webp',
    alt: 'New',
    link: '/chess',
  });
  expect(
    (await admin.send('admin/save_banner', { ...banner, link: 'javascript:alert(1)' })).code,
  ).toBe(400);
  await admin.call('admin/order_banners', { ids: [banner.id] });
  expect((await site.visitor.call('games/get_dashboard_details')).banners[0]).toEqual(banner);
  await admin.call('admin/delete_banner', banner);
  expect((await admin.call('admin/list_banners')).banners).not.toContainEqual(banner);

  const opening = await admin.call('admin/save_opening', { name: 'Artist', description: 'Draws' });
  expect(await site.visitor.call('user/get_career_name')).toMatchObject([{ job_name: 'Artist' }]);
  await admin.call('admin/save_opening', { ...opening, open: false });
  expect(await site.visitor.call('user/get_career_name')).toEqual([]);

  await admin.call('admin/save_app_game', {
    name: 'App',
    image: '/a.webp',
    applink: 'https://apps.example/1',
  });
  expect((await site.visitor.call('games/get_app_games')).games.at(-1)).toMatchObject({
    image: 'http://localhost:3000/a.webp',
    applink: 'https://apps.example/1',
  });
});
