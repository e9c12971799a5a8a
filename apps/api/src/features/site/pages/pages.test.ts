import { randomBytes } from 'node:crypto';
import {
  FIRST_DATA_ID,
  GAME_CONTACTS,
  listingPath,
  LISTINGS,
  PAGES,
  tagPath,
} from '@playloft/contracts';
import { describe, expect, test } from 'vitest';
import { WITH_BONUSES } from '../../../testing/bonuses';
import { openPage } from '../../../testing/pages';
import { freshSite, sharedSite } from '../../../testing/site';

const site = await sharedSite({
  settings: {
    ...WITH_BONUSES,
    SITE_NAME: 'Tom & Co',
    PUBLIC_URL: 'https://play.example',
    JWT_SECRET: randomBytes(32).toString('hex'),
  },
});

const open = (path: string, from = site) => openPage(from, path);

function dataIn(html: string, attribute: string) {
  const [, json] = new RegExp(`<script [^>]*${attribute}[^>]*>(.*?)</script>`).exec(html)!;
  return JSON.parse(json!);
}

describe('the served head', () => {
  test('of home has its title, canonical, social card and first data', async () => {
    const { html } = await open('/?id=7');
    expect(html).toContain('<title>Play Free Online Games On Tom &amp; Co</title>');
    expect(html).toContain('<meta name="keywords" content="Free Online Games">');
    expect(html).toContain('<meta name="robots" content="index, follow">');
    expect(html).toContain('<link rel="canonical" href="https://play.example/">');
    expect(html).toContain('"og:image" content="https://play.example/brand/social.jpg?v=');
    expect(dataIn(html, FIRST_DATA_ID)).toEqual({
      site: await site.visitor.call('site/get_settings'),
      dashboard: await site.visitor.call('games/get_dashboard_details'),
      events: await site.visitor.call('games/get_active_events'),
    });
  });

  test.each([
    // Here the game starts in the page's sketch, ahead of the app.
    ['/free-online-games/chess', []],
    ['/coin/free-online-games/chess/', ['/assets/site.js']],
    ['/play/chess/v2', ['/assets/site.js']],
  ])('of %s describes the game and preloads its code', async (path, app) => {
    const { html } = await open(path);
    expect(dataIn(html, 'ld\\+json')).toMatchObject({
      '@type': 'VideoGame',
      name: 'Chess',
      url: 'https://play.example/free-online-games/chess',
    });
    expect(html).not.toContain('aggregateRating');
    expect(html.match(/(?<=preload".*href=")[^"]+/g)).toEqual([
      ...app,
      '/assets/chess.js',
      '/assets/stage.js',
      '/assets/stage.css',
    ]);
  });

  test('keeps a name as text', async () => {
    const name = '</title></script><script>alert("$&")</script><!--head-->';
    await site.db.game.update({ where: { slug: 'block-burst' }, data: { name } });
    const { html } = await open('/free-online-games/block-burst');
    expect(html).not.toContain('<script>');
    expect(dataIn(html, FIRST_DATA_ID).game.name).toBe(name);
    const listing = await open('/free-online-games/all-games');
    expect(listing.html).toContain('alt="&lt;/title&gt;');
    expect(listing.html).not.toContain('<script>');
  });
});

test('a tag has a page of its own, to which its other spellings lead', async () => {
  const tagged = await freshSite();
  await tagged.db.game.updateMany({ where: { id: { in: [1, 2] } }, data: { tags: ['Soccer'] } });
  await tagged.db.game.update({ where: { id: 3 }, data: { tags: ['<b>Лего'] } });
  const { html } = await open(tagPath('football'), tagged);
  expect(html).toContain('<title>Football Games | Playloft</title>');
  expect(html).toMatch(/name="description" content="Football Games .*Parking Pro Xtreme and 8Ball/);
  expect(html).toContain(`rel="canonical" href="http://localhost:3000${tagPath('football')}"`);
  expect((await open(tagPath('soccer'), tagged)).headers.get('location')).toBe(tagPath('football'));
  expect((await open('/sitemap.xml', tagged)).html).toContain(tagPath('football'));

  const lone = await open(tagPath('b-лего'), tagged);
  expect(lone.status).toBe(200);
  expect(lone.html).toContain('content="noindex"');
  expect(lone.html).not.toContain('<b>');
  expect((await open(tagPath('golf'), tagged)).status).toBe(404);
});

test('every fixed page and listing has a title of its own', async () => {
  const fixed = [...Object.values(PAGES), ...GAME_CONTACTS].map(({ path }) => path);
  const paths = [...fixed, ...LISTINGS.map(listingPath)];
  const pages = await Promise.all(paths.map((path) => open(path)));
  expect(new Set(pages.map(({ status }) => status))).toEqual(new Set([200]));
  expect(new Set(pages.map(({ html }) => /<title>.*</.exec(html)?.[0])).size).toBe(paths.length);
});

test.each([
  ['/chess?app=1', '/free-online-games/chess?app=1'],
  ['/goalclash', '/free-online-games/goal-clash'],
  ['/free-online-games/GoalClash', '/free-online-games/goal-clash'],
  ['/parking-pro-xtreme', '/free-online-games/parking-pro-xtreme'],
  ['/coin-goalclash', '/coin/free-online-games/goal-clash'],
  ['/blog-play-event-parking-pro-extreme', '/blog/play-event-parking-pro-extreme'],
])('%s redirects to %s', async (alias, target) => {
  const { status, headers } = await open(alias);
  expect([status, headers.get('location')]).toEqual([301, target]);
});

test.each([
  '/no/such/page',
  '/free-online-games/nothing',
  '/coin-pin-the-sticker',
  '/event/free-online-games/chess',
  '/blog/about',
  '/events/99999999999',
  '/%00',
  '/%3Cscript%3E',
])('%s is the search page, with 404 and noindex', async (path) => {
  const { status, html } = await open(path);
  expect(status).toBe(404);
  expect(html).toContain('<title>Search | ');
  expect(html).toContain('<meta name="robots" content="noindex">');
});

test('hashed files are cached for good, and a missing one is not a page', async () => {
  expect((await open('/assets/app.txt')).headers.get('cache-control')).toContain('immutable');
  const missing = await open('/assets/gone.js');
  expect(missing.status).toBe(404);
  expect(missing.headers.get('content-type')).not.toContain('html');
});

test('an installed app bears the site’s name', async () => {
  const { html } = await open('/manifest.webmanifest');
  expect(JSON.parse(html)).toMatchObject({
    name: 'Tom & Co',
    short_name: 'Tom & Co',
    display: 'standalone',
  });
});

test('the sitemap lists only pages that exist and may be indexed', async () => {
  expect((await open('/robots.txt')).html).toContain('Sitemap: https://play.example/sitemap.xml');
  const paths = (await open('/sitemap.xml')).html.match(/(?<=<loc>https:\/\/play.example)[^<]+/g)!;
  expect(paths).toEqual(expect.arrayContaining(['/', '/about', '/free-online-games/chess']));
  for (const path of paths) expect((await open(path)).html, path).toContain('index, follow');
});

test('the pages of a feature that is off do not exist', async () => {
  const plain = await freshSite({ settings: { FEATURE_COINS: 'false', FEATURE_EVENT: 'false' } });
  for (const path of ['/over-all-leader-board', '/event-score-board', '/coin-chess', '/events/1']) {
    expect((await open(path, plain)).status, path).toBe(404);
  }
});

describe('the content security policy', () => {
  test('names no other host by default', async () => {
    const { headers } = await open('/');
    expect(headers.get('content-security-policy')).toContain("script-src 'self';");
    expect(headers.get('content-security-policy')).not.toContain('://');
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('strict-transport-security')).toContain('max-age');
    expect((await open('/ads.txt')).status).toBe(404);
  });

  test('admits the services that are configured, and with ads vouches for our script', async () => {
    const settings = { ANALYTICS_ID: 'G-TEST', ADSENSE_CLIENT: 'ca-pub-123', ADSENSE_SLOT: '4' };
    const commercial = await freshSite({ settings });
    const { headers, html } = await open('/', commercial);
    const policy = headers.get('content-security-policy')!;
    expect(policy).toContain('https://www.googletagmanager.com');
    expect(html).toContain(`<script nonce="${/'nonce-(.+?)'/.exec(policy)![1]}" type="module"`);
    expect((await open('/ads.txt', commercial)).html).toBe(
      'google.com, pub-123, DIRECT, f08c47fec0942fa0\n',
    );
  });
});
