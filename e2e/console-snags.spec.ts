/** What staff publish leads somewhere, and what they are told is in their own words. */
import { gamePath } from '@playloft/contracts';
import { button, fill } from './support/accounts';
import { call } from './support/api';
import { expectSound } from './support/audit';
import { expect, test } from './support/fixtures';
import { PHONE } from './support/screens';
import { signInAsStaff } from './support/staff';

test.use(PHONE);

test('an article shows a table, and a link to a hidden game as text', async ({ page, site }) => {
  await signInAsStaff(page, site, 'admin');
  const draft = await call(page, 'admin/embed_game', {
    name: 'Unseen',
    embed_url: 'https://games.example/unseen',
  });
  const markdown = `[Chess](/chess) and [a draft](${gamePath(draft.slug)})

| Game | Players | Minutes | Controls | Difficulty | Recommendation |
| --- | --- | --- | --- | --- | --- |
| Ludo | 4 | 20 | Tap | Gentle | Wholehearted |`;
  await page.goto('/admin/articles/new');
  await fill(page, { Title: 'Tables', Slug: 'tables', Summary: 'A table', Text: '[Oops](/chses)' });
  await button(page, 'Save').tap();
  await expect(page.getByRole('alert')).toContainText('/chses leads to no page');
  await fill(page, { Text: markdown });
  await button(page, 'Save').tap();
  await expect(page.getByText('Saved.')).toBeVisible();

  await page.goto('/blog/tables');
  await expect(page.getByRole('cell', { name: 'Ludo' })).toBeVisible();
  await expect(
    page.getByRole('paragraph').filter({ hasText: 'a draft' }).getByRole('link'),
  ).toHaveText(['Chess']);
  await expectSound(page, 'an article with a table');
  await expect(page.getByRole('link', { name: 'All articles' })).toBeInViewport();
  await call(page, 'admin/delete_article', { slug: 'tables' });
});

test('a wrong field is called what the form calls it', async ({ page, site }) => {
  await signInAsStaff(page, site, 'admin');
  await page.goto('/admin/events/new');
  await page.getByLabel('Game', { exact: true }).selectOption('Block Burst');
  await fill(page, { Title: 'Cup', Description: 'A cup', 'Review time, in hours': 'two' });
  await button(page, 'Create event').tap();
  await expect(page.getByLabel('Review time')).toHaveAccessibleDescription(/^Review time must be/);
  await fill(page, { 'Review time, in hours': '2', Ends: '2001-01-01T12:00' });
  await button(page, 'Create event').tap();
  await expect(page.getByRole('alert')).toHaveText('The end must be in the future');
});

test('a dialog that is taller than the phone opens at its top, and scrolls to its end', async ({
  page,
  site,
}) => {
  await signInAsStaff(page, site, 'admin');
  await page.goto('/admin/apps');
  await button(page, 'Add an app game').tap();
  const form = page.getByRole('dialog');
  await expect(form.getByRole('heading')).toBeInViewport();
  await button(form, 'Save').tap();
  await expect(form.getByText('Name is required')).toBeInViewport();
  await button(form, 'Close').tap();
  await expect(form).toBeHidden();
});

test('Enter, pressed twice on Delete, deletes nothing', async ({ page, site }) => {
  await signInAsStaff(page, site, 'admin');
  await page.goto('/admin/articles');
  const opener = button(page, 'Delete').first();
  await opener.press('Enter');
  await expect(button(page, 'Cancel')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(opener).toBeFocused();
});
