import { readdir } from 'node:fs/promises';
import { range } from '@playloft/engine/rules';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fuzzing } from '../../../testing/arbitrary';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { uploader } from '../../../testing/uploads';
import { type ZipEntry, zipOf, zipOfEntries } from '../../../testing/zips';

const site = await sharedSite();
const admin = await addStaff(site);

const PAGE = '<!DOCTYPE html>\n<title>Tom &amp; Tim</title><script src="js/main.js"></script>';
const index = { name: 'index.html', body: PAGE };
const upload = (zip: Buffer | string, fields = {}) =>
  admin.upload('admin/upload_game', zip, fields);

const added = uploader(site, admin);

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
    expect(String((await game.file('js/main.js')).body)).toBe('go()');
  });

  test('backslashes, ./, unflagged UTF-8, code page 437, and requests in another case', async () => {
    const game = await added(
      zipOfEntries([
        { name: './index.html', body: PAGE, method: 0 },
        { name: 'Art\\Hero.PNG', body: 'hero' },
        { name: Buffer.from('cafe\u0301.txt'), body: 'mac' },
        { name: Buffer.from('\x81ber 100%.txt', 'latin1'), body: 'dos', isFromWindows: true },
      ]),
    );
    const texts = ['art/hero.png', 'café.txt', 'über 100%25.txt'].map(async (path) =>
      String((await game.file(path)).body),
    );
    expect(await Promise.all(texts)).toEqual(['hero', 'mac', 'dos']);
  });

  test('one HTML page is a game', async () => {
    const story = '\ufeff<!-- Made with a tool -->\n<html><head><title>A Story</title></head>';
    const game = await added(Buffer.from(story));
    expect(game.name).toBe('A Story');
    expect(String((await game.file('/')).body)).toContain('<title>A Story</title>');
  });

  test('Godot’s page has its project’s name, and may need threads', async () => {
    const godot = (threads: boolean) =>
      zipOf({
        'Dash.html': `const GODOT_THREADS_ENABLED = ${threads};`,
        'Dash.pck': '',
        'Dash.offline.html': '',
      });
    expect(await added(godot(false))).toMatchObject({
      engine: 'godot',
      frame: { threaded: false },
    });
    const { frame, file } = await added(godot(true));
    expect((await file(frame!.threads_url!)).headers).toMatchObject({
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
    });
  });

  test('a game’s size, orientation, author and phones mark come from its files, until they are edited', async () => {
    const version = (author: string) =>
      zipOf({
        'index.html': `<meta name="author" content="${author}"><meta name=viewport content="width=device-width">
          <canvas width="960" height="600px"></canvas>`,
        'appmanifest.json': '\ufeff{ "orientation": "portrait-primary" }',
      });
    const game = await added(version('Ann &amp; Bo'));
    const traits = { width: 960, height: 600, orientation: 'portrait', works_on_phones: true };
    expect(game).toMatchObject({ ...traits, author: 'Ann & Bo', frame: { size: null } });
    await admin.call('admin/edit_game', { id: game.id, width: 800, works_on_phones: false });
    expect((await upload(version('Cy'), { id: game.id })).body).toMatchObject({
      author: 'Cy',
      frame: { size: { width: 800, height: 600 }, works_on_phones: false },
    });
  });
});

describe('files that are no game', () => {
  const beside = (...entries: ZipEntry[]) => zipOfEntries([index, ...entries]);

  test.each([
    ['a RAR archive', Buffer.from('Rar!\x1a\x07\x01\x00')],
    ['a Windows program, not a game', Buffer.from('MZ\x90\x00')],
    ['a Flash game', Buffer.from('CWS\x0a')],
    ['a PDF document', Buffer.from('%PDF-1.7')],
    ['a picture (.gif)', Buffer.from('GIF89a')],
    ['JSON (a list of games', Buffer.from('[{"title":"<p>"}]')],
    ['plain text', Buffer.from('Read me')],
    ['a Godot project', zipOf({ 'project.godot': '', 'main.gd': '' })],
    ['a Windows program, and no index.html', zipOf({ 'Game.exe': '', 'Game.pck': '' })],
    ['a name that is not UTF-8', beside({ name: Buffer.from('\x81ber.txt', 'latin1') })],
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
