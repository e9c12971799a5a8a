import { expect, test } from 'vitest';
import { SECOND_MS } from '../../../platform/clock';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

const site = await sharedSite();
const admin = await addStaff(site);
const article = { title: 'News', summary: 'Of games', markdown: 'Hello', is_new: true };
const banner = { src: '/a.webp', alt: 'Play' };

async function setHidden(slug: string, hidden: boolean) {
  await site.db.game.update({ where: { slug }, data: { hidden } });
  site.clock.advance(2 * SECOND_MS);
}

test('a banner shows only while its game does, by whichever address it links to it', async () => {
  const links = ['/chess', '/free-online-games/chess?a=1', 'http://localhost:3000/play/chess/v1'];
  await site.db.banner.createMany({
    data: links.map((link, position) => ({ ...banner, link, position })),
  });
  const shown = async () =>
    (await site.visitor.call('games/get_dashboard_details')).banners
      .map(({ link }) => link)
      .filter((link) => link.includes('chess'));

  await setHidden('chess', true);
  expect(await shown()).toEqual([]);
  expect((await admin.call('admin/list_banners')).dead_links).toEqual(
    expect.arrayContaining(links),
  );
  await setHidden('chess', false);
  expect(await shown()).toEqual(expect.arrayContaining(links));
});

test.each(['/chses', '/free-online-games/nothing', '/blog/nothing', '/%zz', '/%00', '/events/99'])(
  'a link to %s is refused in a banner, an article and an app game',
  async (link) => {
    const answers = [
      await admin.send('admin/save_banner', { ...banner, link }),
      await admin.send('admin/save_article', { ...article, slug: 'a', markdown: `[Go](${link})` }),
      await admin.send('admin/save_app_game', { name: 'App', web: link }),
    ];
    for (const { message } of answers) {
      expect(message).toBe(`The link ${link} leads to no page of this site`);
    }
  },
);

test('an article cannot be about a game that does not exist', async () => {
  const answer = await admin.send('admin/save_article', {
    ...article,
    slug: 'b',
    game_slug: 'chses',
  });
  expect(answer).toMatchObject({ code: 201, message: 'There is no game "chses"' });
});

test('an article may link to a draft, and that link is dead until the draft is published', async () => {
  const markdown = `[Soon][draft], [home](/), [us](/contact/), [top](#top), [out](https://example.com/x),
[file](/sitemap.xml), [itself](/blog/c), \`[code](/nothing)\`

[draft]: /goal-clash`;
  const deadLinks = async () =>
    (await site.visitor.call('content/get_article', { slug: 'c' })).dead_links;
  await setHidden('goal-clash', true);
  await admin.call('admin/save_article', { ...article, slug: 'c', markdown });
  expect(await deadLinks()).toEqual(['/goal-clash']);
  await setHidden('goal-clash', false);
  expect(await deadLinks()).toEqual([]);
});
