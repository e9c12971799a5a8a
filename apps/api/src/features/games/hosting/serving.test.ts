import { randomBytes } from 'node:crypto';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { gamesDomainOf } from '../../../platform/games-domain';
import { clientOf } from '../../../testing/client';
import { addPlayer } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { openRaw, uploader } from '../../../testing/uploads';
import { zipOf } from '../../../testing/zips';

const site = await sharedSite();
const admin = await addStaff(site);
const added = uploader(site, admin);

const PAGE = '<!DOCTYPE html>\n<title>Tom</title><script src="/js/main.js"></script>';
const OUR_SCRIPT = /<script src="\/game-files\/scripts\/\w+\.js[^"]*"><\/script>/;
const textOf = async (answer: Promise<{ body: Buffer }>) => String((await answer).body);

describe('a game’s own origin', () => {
  test('serves a page as it came, with one script after its doctype', async () => {
    const long = `<!-- a --><!-- b -->${PAGE}${'é'.repeat(600_000)}`;
    const game = await added(zipOf({ 'index.html': long, 'part.html': '<li>Sword</li>' }));
    const [before, after] = (await textOf(game.file('/'))).split(OUR_SCRIPT);
    expect([before?.endsWith('<!DOCTYPE html>'), `${before}${after}` === long]).toEqual([
      true,
      true,
    ]);
    expect(await textOf(game.file('part.html', { 'sec-fetch-dest': 'empty' }))).toBe(
      '<li>Sword</li>',
    );
  });

  test('serves that game alone, and no other host serves it without the sandbox', async () => {
    const [game, other] = [
      await added(zipOf({ 'index.html': PAGE })),
      await added(zipOf({ 'index.html': PAGE, 'a.svg': '' })),
    ];
    const { search } = new URL(game.frame!.url);
    const paths = [
      '/api/v1/site/get_settings',
      '/admin',
      '/favicon.svg',
      '/sitemap.xml',
      other.frame!.opaque_url!.replace('index.html', 'a.svg'),
    ];
    for (const path of paths) expect((await game.file(path)).status, path).toBe(404);
    expect((await other.file(`/${search}`)).status).toBe(404);
    expect((await openRaw(`${site.url}/game-files/own-origin/${search}`)).status).toBe(404);

    const { headers } = await openRaw(
      site.url + other.frame!.opaque_url!.replace('index.html', 'a.svg'),
    );
    expect(headers['content-security-policy']).toMatch(
      /^sandbox allow-scripts(?!.*(same-origin|top-nav))/,
    );
  });

  test('keeps a draft from whoever lacks its address, and gives each player one version', async () => {
    const first = await added(zipOf({ 'index.html': PAGE, 'level.txt': 'one' }));
    const stranger = () => first.file('level.txt', { cookie: '' });
    expect((await stranger()).status).toBe(404);
    await admin.call('admin/edit_game', { id: first.id, hidden: false });
    const second = await added(zipOf({ 'index.html': PAGE, 'level.txt': 'two' }), first.id);

    expect(second.frame!.url.split('?')[0]).toBe(first.frame!.url.split('?')[0]);
    const answers = [first.file('level.txt'), second.file('level.txt'), stranger()];
    expect(await Promise.all(answers.map(textOf))).toEqual(['one', 'two', 'two']);
    const { change_id } = await admin.call('admin/delete_game', { id: first.id });
    expect((await second.file('level.txt')).status).toBe(404);
    expect((await fetch(site.url + second.frame!.opaque_url)).status).toBe(404);
    await admin.call('admin/undo_change', { id: change_id! });
    expect(await textOf(second.file('level.txt'))).toBe('two');
  });

  test('goes on serving a game in play while the database is away', async () => {
    const game = await added(zipOf({ 'index.html': PAGE, 'level.txt': 'one' }));
    const lookUp = vi.spyOn(site.services.db.game, 'findMany').mockRejectedValue(new Error('Away'));
    const text = await textOf(game.file('level.txt'));
    const tries = lookUp.mock.calls.length;
    lookUp.mockRestore();
    expect([text, tries > 0]).toEqual(['one', true]);
  });

  test('sends nothing that a browser has, and any range that it asks for', async () => {
    const files = {
      'index.html': PAGE,
      'a.js': 'go();'.repeat(999),
      'a.data.br': brotliCompressSync('x'),
    };
    const game = await added(zipOf(files));
    for (const name of Object.keys(files)) {
      const { etag = '' } = (await game.file(name, { 'accept-encoding': 'gzip' })).headers;
      const again = await game.file(name, { 'accept-encoding': 'gzip', 'if-none-match': etag });
      expect([again.status, again.body.length], name).toEqual([304, 0]);
    }
    expect(await textOf(game.file('a.js', { range: 'bytes=-3' }))).toBe('();');
  });

  test('gives Unity’s packed files their encoding and inner type, and unpacks them where need be', async () => {
    const code = 'unity '.repeat(500);
    const [br, gz] = [brotliCompressSync(code), gzipSync(code)];
    const game = await added(
      zipOf({ 'index.html': PAGE, 'a.wasm.br': br, 'a.framework.js.gz': gz, 'a.data.gz': gz }),
    );
    const all = { 'accept-encoding': 'gzip, deflate, br' };
    expect(game.engine).toBe('unity');
    expect(await game.file('a.wasm.br', all)).toMatchObject({
      body: br,
      headers: { 'content-encoding': 'br', 'content-type': 'application/wasm' },
    });
    expect(await game.file('a.framework.js.gz', all)).toMatchObject({
      body: gz,
      headers: { 'content-encoding': 'gzip', 'content-type': 'text/javascript' },
    });
    expect((await game.file('a.data.gz', all)).headers['content-type']).toBe('application/gzip');
    const plain = await game.file('a.wasm.br', { 'accept-encoding': 'gzip, br;q=0' });
    expect([String(plain.body), plain.headers['content-encoding']]).toEqual([code, undefined]);
  });

  test('keeps a Unity game at the address under which it has saved', async () => {
    const { id, frame } = await added(zipOf({ 'index.html': PAGE }));
    const uploadRoot = frame!.opaque_url!.replace('index.html', '');
    await site.db.game.update({ where: { id }, data: { uploadRoot } });
    const game = await added(zipOf({ 'index.html': PAGE, 'a.txt': 'new' }), id);
    expect([new URL(game.frame!.url).pathname, await textOf(game.file('a.txt'))]).toEqual([
      uploadRoot,
      'new',
    ]);
  });
});

describe('the games’ domain', () => {
  test.each([
    [undefined, 'http://127.0.0.1:3000', { url: 'http://localhost:3000', isSameSite: false }],
    [undefined, 'https://example.co.uk', undefined],
    ['https://play.example.co.uk', 'https://www.example.co.uk', { isSameSite: true }],
    ['https://other.co.uk', 'https://example.co.uk', { isSameSite: false }],
    ['http://example.com', 'http://example.com', undefined],
    ['https://192.0.2.1', 'https://192.0.2.1', undefined],
  ])('%s beside %s', (gamesUrl, publicUrl, domain) => {
    expect({ domain: gamesDomainOf(gamesUrl, publicUrl) }).toMatchObject({ domain });
  });

  test('under the site’s own needs https', () => {
    expect(() => gamesDomainOf('http://play.example.com', 'http://example.com')).toThrow('https');
  });

  test('under the site’s own can neither use a login nor plant one', async () => {
    const PUBLIC_URL = 'https://games.example.com';
    const JWT_SECRET = randomBytes(32).toString('hex');
    const own = await site.twin({ settings: { PUBLIC_URL, GAMES_URL: PUBLIC_URL, JWT_SECRET } });
    const { url } = own;
    const { token } = await addPlayer(own);
    const statusWith = async (cookie: string, origin: string) =>
      (await clientOf(url, { cookie, origin }).send('user/get_my_profile', {})).status;
    expect([
      await statusWith(`__Host-playloft_login=${token}`, PUBLIC_URL),
      await statusWith(`__Host-playloft_login=${token}`, 'https://g7.games.example.com'),
      await statusWith(`playloft_login=${token}`, PUBLIC_URL),
    ]).toEqual([200, 403, 401]);

    const { id } = await added(zipOf({ 'index.html': PAGE }));
    const { frame } = await (
      await addStaff(own, 'admin', 'a script')
    ).call('admin/get_game', { id });
    expect([new URL(frame!.url).host, frame!.same_site]).toEqual([
      `g${id}.games.example.com`,
      true,
    ]);
    const known = async (host: string) =>
      (await openRaw(`${url}/game-files/known-host?domain=${host}`)).status;
    const hosts = [`g${id}.games.example.com`, 'g1.games.example.com', `g${id}.example.net`];
    expect(await Promise.all(hosts.map(known))).toEqual([200, 404, 404]);
  });

  test('of its own serves nothing but games', async () => {
    const { url } = await site.twin({ settings: { GAMES_URL: 'http://games.test' } });
    for (const host of ['games.test', 'www.games.test']) {
      expect((await openRaw(`${url}/api/v1/site/get_settings`, { host })).status).toBe(404);
    }
  });
});
