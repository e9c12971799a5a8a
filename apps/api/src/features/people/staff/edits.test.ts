import { MESSAGES } from '@playloft/contracts';
import { expect, test } from 'vitest';
import { monetizeRow } from '../../../testing/feeds';
import { addPlayer } from '../../../testing/players';
import { sharedShop } from '../../../testing/shop';
import { addStaff } from '../../../testing/staff';

const { site } = await sharedShop();
const [ann, bea] = [await addStaff(site), await addStaff(site)];

const newestEntry = async (query = '') =>
  (await ann.call('admin/list_audit', { query })).entries[0];

const { articles } = await ann.call('admin/list_articles');
const { products } = await ann.call('admin/list_products');
const { events } = await ann.call('admin/list_events');
const { games } = await ann.call('admin/list_games');
const { games: apps } = await ann.call('admin/list_app_games');
const banner = await ann.call('admin/save_banner', { src: '/a.png', alt: 'First', link: '/' });
const opening = await ann.call('admin/save_opening', { name: 'First', description: 'Draws' });
const upload = await ann.upload('admin/upload_feed', JSON.stringify([monetizeRow(1)]), {
  name: 'First',
});

test.each([
  ['admin/save_article', articles[0]!, 'title', articles[0]!.title],
  ['admin/save_product', products[0]!, 'name', products[0]!.name],
  ['admin/edit_event', { event_id: events[0]!.event_id }, 'title', events[0]!.title],
  ['admin/edit_game', { id: games[0]!.id }, 'name', games[0]!.name],
  ['admin/save_app_game', apps[0]!, 'name', apps[0]!.name],
  ['admin/save_banner', banner, 'alt', 'First'],
  ['admin/edit_feed', { id: upload.body!.feed.id }, 'name', 'First'],
  ['admin/save_opening', opening, 'name', 'First'],
] as const)(
  '%s lets one of two edits through, and logs what it changed',
  async (path, record, field, from) => {
    const names = ['By Ann', 'By Bea'];
    const answers = await Promise.all(
      [ann, bea].map((admin, index) =>
        admin.send(path, { ...record, [field]: names[index], was: { [field]: from } }),
      ),
    );
    expect(answers.map(({ message }) => message).sort()).toEqual([
      MESSAGES.editedMeanwhile,
      'Success',
    ]);
    const to = names[answers.findIndex(({ code }) => code === 200)];
    expect((await newestEntry())?.changes).toContainEqual({ field, from, to });
  },
);

test('the log shows the part of a long text that changed', async () => {
  const article = { ...articles[1]!, markdown: `${'Before. '.repeat(100)}Old ending` };
  await ann.call('admin/save_article', article);
  await ann.call('admin/save_article', {
    ...article,
    markdown: article.markdown.replace('Old', 'New'),
  });
  expect((await newestEntry())?.changes).toEqual([
    {
      field: 'markdown',
      from: expect.stringMatching(/^….*Old ending$/),
      to: expect.stringMatching(/New ending$/),
    },
  ]);
});

test('the log names a player and is searched by her name, until she is erased', async () => {
  const { id: user_id } = await addPlayer(site, 'Former Name');
  await ann.call('admin/rename_player', { user_id, user_name: 'Fresh Name', reason: 'Asked' });
  expect(await newestEntry('fresh name')).toMatchObject({
    subject_name: 'Fresh Name',
    changes: [{ field: 'name', from: 'Former Name', to: 'Fresh Name' }],
  });
  await ann.call('admin/erase_player', { user_id, reason: 'Asked' });
  expect(JSON.stringify(await ann.call('admin/list_audit'))).not.toMatch(/Former Name|Fresh Name/);
});
