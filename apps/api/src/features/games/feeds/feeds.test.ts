import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { range } from '@playloft/engine/rules';
import fc from 'fast-check';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { HOUR_MS } from '../../../platform/clock';
import { fuzzing } from '../../../testing/arbitrary';
import { playloft } from '../../../testing/built-site';
import { distributionRow, monetizeRow, pixRow } from '../../../testing/feeds';
import { listenOnLoopback } from '../../../testing/ports';
import { freshSite, sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { zipOf } from '../../../testing/zips';
import { refreshFeeds } from './importing';

let answerTo: (url: URL) => object;
/** The statuses with which the second page is turned away, in turn. */
const busySpell: number[] = [];
const distributor = createServer((request, response) => {
  const url = new URL(request.url!, 'http://localhost');
  if (url.pathname === '/moved')
    response.writeHead(302, { location: url.searchParams.get('to')! }).end();
  else if (url.searchParams.get('page') === '2' && busySpell.length > 0)
    response.writeHead(busySpell.shift()!, { 'retry-after': '0' }).end();
  else
    response
      .writeHead(200, { 'content-encoding': 'gzip' })
      .end(gzipSync(JSON.stringify(answerTo(url))));
});
const port = await listenOnLoopback(distributor);
const origin = `http://127.0.0.1:${port}`;
afterAll(() => void distributor.close());

const site = await sharedSite({ settings: { FEED_HOSTS: `127.0.0.1:${port}` } });
const admin = await addStaff(site);

beforeEach(async () => {
  for (const { id } of (await admin.call('admin/list_feeds')).feeds)
    await admin.call('admin/delete_feed', { id, games: true });
});

const upload = (rows: unknown, id?: number) =>
  admin.upload('admin/upload_feed', JSON.stringify(rows), id ? { id } : {});
const fedGames = async () => (await admin.call('admin/list_games', { source: 'feed' })).games;

async function finished(id: number) {
  await site.services.jobs.drain('import-feed');
  return (await admin.call('admin/list_feeds')).feeds.find((feed) => feed.id === id)!;
}

async function runImport(id: number) {
  await admin.call('admin/import_feed', { id });
  return finished(id);
}

describe('a file', () => {
  test('is previewed, mapped and imported as drafts, around its bad rows', async () => {
    const rows = [
      monetizeRow(1, { title: 'Tom &amp;amp; <b>Tim</b>\0', category: 'Girls' }),
      monetizeRow(2, { url: 'javascript:alert(1)' }),
      null,
      monetizeRow(3, { category: '', thumb: null }),
    ];
    const { feed, categories, problems } = (await upload(rows)).body!;
    expect([feed.kind, categories]).toEqual([
      'GameMonetize',
      [{ name: 'girls', games: 1, category: null }],
    ]);
    expect(problems).toEqual([
      { row: 2, message: '"Monetized 2" has no https address' },
      { row: 3, message: 'It has no title' },
    ]);
    expect(await fedGames()).toEqual([]);

    await admin.call('admin/edit_feed', { id: feed.id, category_map: { girls: 'Casual' } });
    expect(await runImport(feed.id)).toMatchObject({
      status: 'idle',
      drafts: 2,
      report: { total: 4, added: 2, refused: 2 },
    });
    expect(await fedGames()).toMatchObject([
      { name: 'Tom & <b>Tim</b>', categories: ['Casual'], hidden: true },
      { categories: [], image: expect.stringMatching(/^plain\//) },
    ]);
    await admin.call('admin/set_games_hidden', { feed_id: feed.id, hidden: false });
    expect((await site.visitor.call('games/list_games', { query: 'tom &' })).games).toMatchObject([
      { outside: true },
    ]);
  });

  test('twice, with a renamed game and two of one title, makes no duplicates and keeps edits', async () => {
    const rows = [
      monetizeRow(1, { title: 'Chess' }),
      monetizeRow(2, { title: 'Twin' }),
      monetizeRow(3, { title: 'Twin' }),
    ];
    const { id } = (await upload(rows)).body!.feed;
    await runImport(id);
    const first = await fedGames();
    expect(first.map(({ slug }) => slug.replace(/\w{8}$/, '…'))).toEqual([
      'chess-…',
      'twin',
      'twin-…',
    ]);
    expect((await runImport(id)).report).toMatchObject({ added: 0, updated: 0, unchanged: 3 });

    await admin.call('admin/edit_game', {
      id: first[1]!.id,
      name: 'Mine',
      description: first[1]!.description,
    });
    await upload(
      [monetizeRow(1, { id: '77', title: 'Chess II' }), monetizeRow(2, { description: 'New' })],
      id,
    );
    await runImport(id);
    expect(await fedGames()).toMatchObject([
      { name: 'Chess II', slug: first[0]!.slug },
      { name: 'Mine', description: 'New' },
      { name: 'Twin' },
    ]);
  });

  test('gives each game its size, phones mark, tags and largest picture', async () => {
    for (const row of [distributionRow(1), monetizeRow(1), pixRow(1, { orientation: 'portrait' })])
      await runImport((await upload([row])).body!.feed.id);
    const games = await site.db.game.findMany({
      where: { source: 'feed' },
      orderBy: { id: 'asc' },
    });
    expect(games).toMatchObject([
      { width: 800, height: 600, orientation: 'landscape', worksOnPhones: true, tags: ['car'] },
      { width: 800, worksOnPhones: null, tags: ['kids', 'match 3'] },
      { width: null, orientation: 'portrait', image: expect.stringContaining('cover.png') },
    ]);
  });

  const json = JSON.stringify([distributionRow(1, { Title: 'Café', Category: 'Puzle, Card' })]);
  test.each([
    ['a byte-order mark', Buffer.from(`\ufeff${json}\r\n`)],
    ['a page on each line', Buffer.from(`${json}\n[]\n`)],
  ])('may have %s', async (_form, bytes) => {
    expect((await admin.upload('admin/upload_feed', bytes)).body?.sample).toMatchObject([
      {
        name: 'Café',
        categories: ['Puzzle', 'Card Games'],
        image: expect.stringContaining('512x512'),
      },
    ]);
  });

  test.each([
    ['<rss/>', 'XML'],
    ['[{"title":', 'not valid JSON'],
    [Buffer.from(`\ufeff${json}`, 'utf16le'), 'not UTF-8'],
    [Buffer.from(json, 'latin1'), 'not UTF-8'],
    ['[]', 'holds no games'],
    ['[{"name":"x"}]', 'not a GameDistribution'],
  ])('bad file %# is refused', async (text, cause) => {
    expect(await admin.upload('admin/upload_feed', text)).toMatchObject({
      code: 201,
      message: expect.stringContaining(cause),
    });
  });

  test('with any values in its fields imports or refuses each row', async () => {
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.string({ unit: 'binary' }),
      fc.constant('\ud800&#0;'),
    );
    for (const rowOf of [distributionRow, monetizeRow, pixRow]) {
      const changes = fc.dictionary(fc.constantFrom(...Object.keys(rowOf(0))), value, {
        maxKeys: 3,
      });
      const sample = fc.sample(changes, fuzzing(8));
      const { id } = (await upload(sample.map((change, number) => rowOf(number, change)))).body!
        .feed;
      const { report, error } = await runImport(id);
      expect([error, report!.added + report!.refused]).toEqual([null, sample.length]);
    }
  });
});

describe('an address', () => {
  const pageOf = (url: URL) => Number(url.searchParams.get('page') ?? 1);
  const importFrom = async (url: string) =>
    runImport((await admin.call('admin/add_feed', { url })).feed.id);

  test('is paged in each distributor’s way', async () => {
    answerTo = (url) => (pageOf(url) > 3 ? [] : [distributionRow(pageOf(url))]);
    expect((await importFrom(origin)).games).toBe(3);
    answerTo = () => range(2).map((number) => monetizeRow(number));
    expect((await importFrom(`${origin}?page=1`)).report).toMatchObject({ total: 2, refused: 0 });
    answerTo = (url) => ({
      items: [pixRow(pageOf(url))],
      next_url: pageOf(url) < 2 ? `${origin}?page=2` : undefined,
    });
    expect((await importFrom(`${origin}/moved?to=/`)).games).toBe(2);

    const frames = (await fedGames()).map(({ frame }) => new URL(frame!.url).searchParams);
    expect(frames[0]?.get('gd_sdk_referrer_url')).toBe(
      'http://localhost:3000/free-online-games/distributed-1',
    );
    expect(frames.at(-1)?.get('sid')).toBe('AB12');
  });

  test('must be public unless it is listed, also after a redirect or in a later page', async () => {
    const unlisted = `http://localhost:${port}/`;
    answerTo = () => ({ items: [pixRow(1)], next_url: unlisted });
    for (const url of [
      unlisted,
      `http://[::ffff:127.0.0.1]:${port}/`,
      `${origin}/moved?to=${unlisted}`,
    ]) {
      expect((await admin.send('admin/add_feed', { url })).message).toContain(
        'not a public address',
      );
    }
    expect(await importFrom(origin)).toMatchObject({
      status: 'failed',
      games: 1,
      error: expect.stringContaining('FEED_HOSTS'),
    });
  });

  test('that is busy on a later page is waited for, and not read again from its first', async () => {
    answerTo = () => [distributionRow(1)];
    const { id } = (await admin.call('admin/add_feed', { url: origin })).feed;
    const asked: number[] = [];
    answerTo = (url) => (asked.push(pageOf(url)) > 3 ? [] : [distributionRow(pageOf(url))]);
    busySpell.push(429, 503);
    expect(await runImport(id)).toMatchObject({ status: 'idle', games: 3 });
    expect([asked, busySpell]).toEqual([[1, 2, 3, 4], []]);
  });

  test('is refreshed on its schedule', async () => {
    answerTo = () => [monetizeRow(1)];
    const { id } = await importFrom(origin);
    await admin.call('admin/edit_feed', { id, refresh_hours: 2, publish: true });
    answerTo = () => [monetizeRow(1), monetizeRow(2)];
    for (const games of [1, 2]) {
      site.clock.advance(HOUR_MS);
      await refreshFeeds(site.services);
      expect(await finished(id)).toMatchObject({ games, drafts: 1 });
    }
  });
});

test('the command imports a feed and a zip, and with --dry-run nothing', async () => {
  const own = await freshSite();
  const { DATABASE_URL, DATA_DIR } = own.services.config;
  const [feed, zip] = [join(DATA_DIR, 'feed.json'), join(DATA_DIR, 'game.zip')];
  await writeFile(feed, JSON.stringify([monetizeRow(1), {}]));
  await writeFile(zip, zipOf({ 'index.html': '' }));
  const run = (...args: string[]) =>
    playloft({ DATABASE_URL, DATA_DIR }, 'games', 'import', ...args);

  expect(await run(feed, '--dry-run')).toContain('Row 2 is refused');
  expect(await run(feed)).toContain('Added 1 as drafts, updated 0, unchanged 0, refused 1');
  await run(zip, '--name', 'Zipped', '--category', 'puzzles', '--publish');
  expect(await own.visitor.call('games/get_game_details', { navigate: 'zipped' })).toMatchObject({
    category: ['Puzzle'],
    frame: { provider: null },
  });
});
