import { expect, test } from 'vitest';
import { sharedSite } from '../../../testing/site';

const site = await sharedSite({ settings: { SITE_NAME: 'Gamebox', DAILY_COIN_CAP: '120' } });

test('the pages speak of the site as it is configured', async () => {
  const about = await site.visitor.call('content/get_article', { slug: 'about' });
  expect(about.title).toBe('About Gamebox');
  expect(about.markdown).toContain('up to 120 a day');

  for (const { slug } of await site.db.article.findMany()) {
    expect(JSON.stringify(await site.visitor.call('content/get_article', { slug }))).not.toContain(
      '{{',
    );
  }
});

test('the blog has its five articles', async () => {
  const { articles } = await site.visitor.call('content/list_articles');
  expect(articles.map(({ slug }) => slug).sort()).toEqual([
    'bike-car-racing',
    'limit-parking-pro-xtreme',
    'next-gen-indian-bike-and-car-racing-games',
    'play-event-parking-pro-extreme',
    'top-adventures-games',
  ]);
});

test('an operator’s edits and deletions outlast a restart', async () => {
  await site.db.article.update({
    where: { slug: 'termsofservice' },
    data: { markdown: 'Be kind.' },
  });
  await site.db.article.delete({ where: { slug: 'privacypolicy-store' } });
  const { visitor } = await site.twin();
  expect((await visitor.call('content/get_article', { slug: 'termsofservice' })).markdown).toBe(
    'Be kind.',
  );
  expect((await visitor.send('content/get_article', { slug: 'privacypolicy-store' })).code).toBe(
    404,
  );
});
