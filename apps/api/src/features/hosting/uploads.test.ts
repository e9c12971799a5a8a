import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { range } from '@playloft/engine/rules';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadConfig } from '../../platform/config';
import { bearerClient } from '../../testing/client';
import { fuzzing } from '../../testing/arbitrary';
import { sharedSite } from '../../testing/site';
import { addStaff } from '../../testing/staff';
import { type ZipEntry, zipOf, zipOfEntries } from '../../testing/zips';

const site = await sharedSite();
const admin = await addStaff(site);

const PAGE = '<!DOCTYPE html>\n<title>Tom &amp; Tim</title><script src="js/main.js"></script>';
const index = { name: 'index.html', body: PAGE };
const upload = (zip: Buffer | string, fields = {}) =>
  admin.upload('admin/upload_game', zip, fields);

/** Unlike fetch, this neither unpacks an answer nor insists on its own Host. */
async function open(url: string, headers: Record<string, string> = {}) {
  const [answer] = (await once(get(url, { headers, agent: false }), 'response')) as [
    IncomingMessage,
  ];
  return { status: answer.statusCode, headers: answer.headers, body: await buffer(answer) };
}

async function added(zip: Buffer) {
  const { body: game, message } = await upload(zip);
  expect(message).toBe('Success');
  const file = (path: string, headers = {}) =>
    open(new URL(path, site.url + game!.frame!.url).href, headers);
  return { ...game!, file };
}

async function leftovers() {
  const kept = [];
  for await (const key of site.services.files.keys()) kept.push(key);
  return [kept.length, await readdir(site.services.config.DATA_DIR), await site.db.game.count()];
}

describe('zips as people’s tools write them', () => {
  test('one top folder and __MACOSX: that folder is the root', async () => {
    const game = await added(
      zipOf({
        'My Game/': '',
        'My Game/index.html': PAGE,
        'My Game/js/main.js': 'go()',
        '__MACOSX/My Game/._index.html': 'x',
        '.DS_Store': 'x',
      }),
    );
    expect(game).toMatchObject({ name: 'Tom & Tim', hidden: true, engine: 'html5', warnings: [] });
    expect(game.frame?.url).toMatch(/^\/game-files\/\d+\/[\w-]+\/index.html$/);
    expect(String((await game.file('js/main.js')).body)).toBe('go()');
  });

  test('backslashes, ./, unflagged UTF-8, code page 437, and requests in another case', async () => {
    const game = await added(
      zipOfEntries([
        { name: './index.html', body: PAGE, method: 0 },
        { name: 'Art\\Hero.PNG', body: 'hero' },
        { name: Buffer.from('cafe\u0301.txt'), body: 'mac' },
        { name: Buffer.from('\x81ber 100%.txt', 'latin1'), body: 'dos' },
      ]),
    );
    const texts = ['art/hero.png', 'café.txt', 'über 100%25.txt'].map(async (path) =>
      String((await game.file(path)).body),
    );
    expect(await Promise.all(texts)).toEqual(['hero', 'mac', 'dos']);
  });

  test('a page that loads /main.js gets a warning', async () => {
    const { warnings } = await added(
      zipOf({ 'index.html': '<script type="module" src="/main.js"></script>' }),
    );
    expect(warnings).toEqual([expect.stringContaining('/main.js by an absolute path')]);
  });

  test('Godot’s page has its project’s name, and needs to be single-threaded', async () => {
    const godot = (threads: boolean) =>
      zipOf({
        'Dash.html': `const GODOT_THREADS_ENABLED = ${threads};`,
        'Dash.pck': '',
        'Dash.offline.html': '',
      });
    expect(await added(godot(false))).toMatchObject({
      engine: 'godot',
      warnings: [expect.stringContaining('not save')],
    });
    expect((await upload(godot(true))).message).toContain('Thread Support off');
  });

  test('Unity’s packed files get their encoding and inner type, and are unpacked where need be', async () => {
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
    const plain = await game.file('a.wasm.br');
    expect([String(plain.body), plain.headers['content-encoding']]).toEqual([code, undefined]);
  });
});

describe('bad zips', () => {
  const beside = (...entries: ZipEntry[]) => zipOfEntries([index, ...entries]);

  test.each([
    ['a RAR archive', Buffer.from('Rar!\x1a\x07\x01\x00')],
    ['cut short', beside().subarray(0, 60)],
    ['no index.html', zipOf({ 'main.js': '' })],
    ['"a/index.html" or "b/index.html"', zipOf({ 'a/index.html': '', 'b/index.html': '' })],
    ['"../evil.js" leads outside', beside({ name: '../evil.js' })],
    ['"/evil.js" leads outside', beside({ name: '/evil.js' })],
    ['"C:/evil.js" leads outside', beside({ name: 'C:\\evil.js' })],
    ['"secret" is a link', beside({ name: 'secret', body: 'elsewhere', mode: 0o120777 })],
    ['"INDEX.html" is in the zip twice', beside({ name: 'INDEX.html' })],
    ['"a.js" has a password', beside({ name: 'a.js', body: 'x', flags: 1 })],
    ['"a.js" is packed by method 14', beside({ name: 'a.js', method: 14 })],
    ['"big.bin" takes it past', beside({ name: 'big.bin', claimedBytes: 2 ** 30 })],
    ['like a zip bomb', beside({ name: 'big.bin', claimedBytes: 2 ** 28 })],
    [
      '"liar.bin" is damaged',
      beside({ name: 'liar.bin', body: Buffer.alloc(2 ** 20), claimedBytes: 9 }),
    ],
    [
      '"4999.txt" is one too many',
      beside(...range(5000).map((number) => ({ name: `${number}.txt`, method: 0 }))),
    ],
  ])('%s', async (cause, zip) => {
    const before = await leftovers();
    expect(await upload(zip)).toMatchObject({ code: 201, message: expect.stringContaining(cause) });
    expect(await leftovers()).toEqual(before);
  });

  test('no damage gives a 500', async () => {
    const zip = beside({ name: 'js/main.js', body: 'go() '.repeat(20) });
    const flips = fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), {
      minLength: 1,
      maxLength: 4,
    });
    for (const changes of fc.sample(flips, fuzzing(4))) {
      const damaged = Buffer.from(zip);
      for (const [offset, byte] of changes) damaged[offset] = byte;
      expect((await upload(damaged)).status, JSON.stringify(changes)).toBe(200);
    }
  });
});

describe('serving', () => {
  test('every file is sandboxed, and a page begins with the shim', async () => {
    const long = `<!-- a --><!-- b -->${PAGE}${'é'.repeat(9000)}`;
    const game = await added(zipOf({ 'index.html': long, 'a.svg': '<svg/>' }));
    for (const path of ['index.html', 'a.svg']) {
      const { headers } = await game.file(path);
      expect(headers['content-security-policy']).toMatch(
        /^sandbox allow-scripts(?!.*(same-origin|top-nav))/,
      );
      expect(headers['access-control-allow-origin']).toBe('*');
    }
    const [before, shim = '', after] = String((await game.file('./')).body).split(
      /<script src="(\/game-files[^"]+)"><\/script>/,
    );
    expect([before?.endsWith('<!DOCTYPE html>'), `${before}${after}`]).toEqual([true, long]);
    expect(String((await game.file(shim)).body)).toContain('playloft:saves');
    expect((await game.file('missing.js')).status).toBe(404);
  });

  test('an update keeps the game’s id, under which its saves lie, and deleting takes its files', async () => {
    const game = await added(zipOf({ 'index.html': 'one' }));
    const { body: updated } = await upload(zipOf({ 'index.html': 'two' }), { id: game.id });
    expect(updated).toMatchObject({ id: game.id, slug: game.slug });
    expect(String((await open(site.url + updated!.frame!.url)).body)).toMatch(/two$/);
    expect(String((await game.file('index.html')).body)).toMatch(/one$/);
    await admin.call('admin/delete_game', { id: game.id });
    expect((await game.file('index.html')).status).toBe(404);
  });

  test('with a games domain, each game runs on its own subdomain and nothing else does', async () => {
    const { id } = await added(zipOf({ 'index.html': PAGE }));
    const split = await site.twin({ settings: { GAMES_URL: 'http://games.test' } });
    const { frame } = await bearerClient(split.url, admin.token).call('admin/get_game', { id });
    const { host, pathname } = new URL(frame!.url);
    const statusAt = async (name: string, path = pathname) =>
      (await open(split.url + path, { host: name })).status;
    expect([host, frame?.sandbox.includes('allow-same-origin')]).toEqual([
      `g${id}.games.test`,
      true,
    ]);
    expect([
      await statusAt(host),
      await statusAt('g1.games.test'),
      await statusAt('localhost:3000'),
    ]).toEqual([200, 404, 404]);
    expect([await statusAt(host, '/'), await statusAt(host, '/api/v1/site/get_settings')]).toEqual([
      404, 404,
    ]);
    expect(() =>
      loadConfig({
        PUBLIC_URL: 'https://www.example.co.uk',
        GAMES_URL: 'https://games.example.co.uk',
      }),
    ).toThrow('domain of its own');
  });
});
