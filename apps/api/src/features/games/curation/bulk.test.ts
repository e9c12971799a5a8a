import { expect, test } from 'vitest';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

const site = await sharedSite();
const admin = await addStaff(site);
const [one, two, three] = (await admin.call('admin/list_games')).games;

const stateOf = () => site.db.game.findMany({ orderBy: { id: 'asc' } });
const undo = (id: number | null) => admin.call('admin/undo_change', { id: id! });
const get = (id: number) => admin.call('admin/get_game', { id });

test('a filter’s games are changed at once, and put back but for one that has changed since', async () => {
  await admin.call('admin/edit_game', { id: one!.id, tags: ['Soccer'] });
  await admin.call('admin/edit_game', { id: two!.id, tags: ['football games', 'Muddy'] });
  const filter = { tag: 'Football', ids: [one!.id, two!.id, three!.id] };
  await admin.call('admin/edit_game', { id: three!.id, tags: [] });
  const { changed, change_id } = await admin.call('admin/change_games', {
    filter,
    hidden: true,
    remove_tags: ['football'],
    add_tags: ['Kickabout'],
    add_categories: ['Casino'],
  });
  expect(changed).toBe(2);
  expect(await get(two!.id)).toMatchObject({ hidden: true, tags: ['Muddy', 'Kickabout'] });
  expect((await admin.call('admin/list_tags', { query: 'kick' })).tags).toEqual([
    { slug: 'kickabout', title: 'Kickabout', games: 2 },
  ]);

  await admin.call('admin/edit_game', { id: one!.id, tags: ['Mine'] });
  expect((await undo(change_id)).skipped).toBe(1);
  expect(await get(two!.id)).toMatchObject({
    hidden: false,
    tags: ['football games', 'Muddy'],
    categories: two!.categories,
  });
  expect((await get(one!.id)).tags).toEqual(['Mine']);
});

test('an export comes back as it went, with no cell that a spreadsheet would run', async () => {
  await admin.call('admin/edit_game', {
    id: three!.id,
    name: '=1+1',
    description: '- Café, "two"\nlines',
  });
  const { csv } = await admin.call('admin/export_games');
  expect(csv).toContain(`${three!.slug},'=1+1,`);
  const { body } = await admin.upload('admin/import_games', csv);
  expect(body).toMatchObject({ changed: 0, refused: 0, change_id: null, ignored_columns: [] });
});

const ROWS = [
  ['slug', 'name', 'published', 'categories', 'tags'],
  [two!.slug, 'Über, alles', 'no', 'Maths, Word', 'Wet; Dry'],
];
const joined = (rows: string[][], separator: string, end = '\n') =>
  rows.map((row) => row.map((cell) => `"${cell}"`).join(separator)).join(end);

test.each([
  ['cleanly', joined(ROWS, ',')],
  ['with a mark, semicolons and CRLF', `\uFEFFsep=;\r\n${joined(ROWS, ';', '\r\n')}\r\n;;;;\r\n`],
  ['with tabs, a title and gaps', `Our games\n\n${joined(ROWS, '\t', '\n\n')}`],
  [
    'with its own words',
    joined(
      [
        ['Notes', ' Slug', 'NAME', 'Published ', 'Categories', 'Tags', ''],
        [
          'x',
          ` ${two!.slug.toUpperCase()}`,
          'Über, alles\u00a0',
          'FALSCH',
          'maths;WORD',
          'Wet,Dry,',
          '',
        ],
      ],
      ',',
    ),
  ],
])('a sheet saved %s gives the same games, and can be undone whole', async (_how, sheet) => {
  const before = await stateOf();
  expect((await admin.upload('admin/import_games', sheet, { dry_run: true })).body).toMatchObject({
    changed: 1,
    refused: 0,
  });
  expect(await stateOf()).toEqual(before);
  const { body } = await admin.upload('admin/import_games', sheet);
  expect(await get(two!.id)).toMatchObject({
    name: 'Über, alles',
    hidden: true,
    categories: ['Maths', 'Word'],
    tags: ['Wet', 'Dry'],
  });
  await undo(body!.change_id);
  expect(await stateOf()).toEqual(before);
});

test('bad rows are listed by their numbers, and the rest are imported', async () => {
  const sheet = [
    'slug,published,categories',
    'nothing,yes,',
    `${one!.slug},maybe,`,
    `${two!.slug},no,Board`,
    `${two!.slug},yes,`,
    `${three!.slug},yes,Cooking`,
    ',yes,',
    'a,b,c,d',
  ];
  const { body } = await admin.upload('admin/import_games', sheet.join('\n'));
  expect(body!.changes).toEqual([{ slug: two!.slug, columns: ['published', 'categories'] }]);
  expect(body!.problems.map(({ row, message }) => `${row} ${message.split('.')[0]}`)).toEqual([
    '2 There is no game "nothing"',
    '3 published must be yes or no, and is "maybe"',
    `5 "${two!.slug}" is already in row 4`,
    '6 There is no category "Cooking"',
    '7 It has no slug',
    '8 It has more cells than the header',
  ]);
});

test.each([
  [Buffer.from('slug,name\na,Café', 'latin1'), 'Save the sheet as CSV UTF-8'],
  ['title,url\nA,https://a.example', 'needs a header with "slug"'],
])('a file that is no such sheet is refused with what to do', async (file, words) => {
  expect((await admin.upload('admin/import_games', file)).message).toContain(words);
});
