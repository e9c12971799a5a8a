import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzzing } from '../../../testing/arbitrary';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { readFeedPage } from './document';

const site = await sharedSite();
const admin = await addStaff(site);

const upload = (text: string | Buffer, id?: number) =>
  admin.upload('admin/upload_feed', text, id ? { id } : {});

async function importList(text: string, id?: number) {
  const { feed } = (await upload(text, id)).body!;
  await admin.call('admin/import_feed', { id: feed.id });
  await site.services.jobs.drain('import-feed');
  return (await admin.call('admin/list_feeds')).feeds.find((each) => each.id === feed.id)!;
}

const game = {
  id: 1,
  title: 'Café, Run',
  url: 'https://a.example/run',
  thumb: 'https://a.example/r.png',
};
const line = `1,"Café, Run",${game.url},${game.thumb}`;

test.each([
  ['JSON', JSON.stringify([game])],
  ['JSON under data', JSON.stringify({ data: [game] })],
  ['CSV', `id,title,url,thumb\n${line}\n`],
  ['a mark, CRLF and empty rows', `\ufeffid,title,url,thumb\r\n,,,\r\n${line}\r\n\r\n,,,\r\n`],
  ['other names and a title', `My games,,,\n\n"ID", Game Name ,Link,Cover\n${line}`],
  ['semicolons', `sep=;\nid;title;url;thumb;;\n1;Café, Run;${game.url};${game.thumb};;`],
  ['tabs', `\tid\ttitle\turl\tthumb\n\t1\tCafé, Run\t${game.url}\t${game.thumb}`],
])('her own list is read as %s', async (_form, text) => {
  expect((await upload(text)).body).toMatchObject({
    feed: { kind: 'List' },
    sample: [{ name: game.title, embed_url: game.url, image: game.thumb }],
    problems: [],
  });
});

test.each([
  ['CSV UTF-8', Buffer.from(`id,title,url,thumb\n${line}`, 'latin1')],
  ['a title and a url', 'id,title\n1,Run'],
  ['Quote Not Closed', 'title,url\n"Run,https://a.example'],
  ['a picture', Buffer.from('GIF89a\xff', 'latin1')],
])('a sheet is refused with "%s"', async (cause, text) => {
  expect((await upload(text)).message).toContain(cause);
});

test('bad rows are listed by their place in the sheet, and the rest are imported', async () => {
  const { report } = await importList(
    [
      'Title,URL,Width,Height,Works on phones,Developer,Tags,Players',
      'Wide,https://b.example/1,"1,024",768.0,TRUE,Ann,Cars; Drift,1-2',
      '',
      'Plain,http://b.example/2',
      'Odd,https://b.example/3,big,600',
      'Unsure,https://b.example/4,,,maybe',
      'Run, Jump,https://b.example/5,,,,,,x',
      'Again,https://b.example/1',
    ].join('\n'),
  );
  expect(report!.problems.map(({ row, message }) => `${row}: ${message}`)).toEqual([
    '4: "Plain" has no https address',
    expect.stringMatching(/^5: .*"bigx600"/),
    expect.stringMatching(/^6: .*"maybe"/),
    expect.stringMatching(/^7: .*more cells/),
    '8: "Again" repeats the game of row 2',
  ]);
  expect(await site.db.game.findFirst({ where: { name: 'Wide' } })).toMatchObject({
    width: 1024,
    height: 768,
    worksOnPhones: true,
    author: 'Ann',
    tags: ['2 player', 'cars', 'drift'],
  });
});

test('two lists may share an id, and one that is added again makes no duplicates', async () => {
  const list = (url: string) => `id,title,url\n1,Twin,https://c.example/${url}`;
  await importList(list('a'));
  expect((await importList(list('b'))).report).toMatchObject({ added: 1 });
  const again = await importList(list('a'));
  expect(again).toMatchObject({ games: 1, report: { added: 0, unchanged: 1 } });
  expect((await importList(list('moved'), again.id)).report).toMatchObject({
    added: 0,
    updated: 1,
  });
  expect(await site.db.game.count({ where: { name: 'Twin' } })).toBe(2);
});

test('any text that a spreadsheet quotes comes back as it was', async () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'a,;\t|"\n é'.split('')) })
    .map((end) => `a${end}`);
  for (const [title, delimiter] of fc.sample(
    fc.tuple(text, fc.constantFrom(',', ';', '\t')),
    fuzzing(50),
  )) {
    const sheet = stringify([{ title, url: game.url }], { header: true, delimiter });
    expect((await readFeedPage(Buffer.from(sheet))).rows).toMatchObject([{ title, url: game.url }]);
  }
});
