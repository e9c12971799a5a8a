/** Staff lose no work to each other or to a closed tab, and a password alone opens nothing. */
import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { button, dialog, fill } from './support/accounts';
import { call } from './support/api';
import { openSection, row } from './support/console';
import { expect, test } from './support/fixtures';
import { signInAsStaff, STAFF_PASSWORD } from './support/staff';

const text = (page: Page) => page.getByLabel('Text', { exact: true });

test('two admins edit one article: what they changed apart stands, and a clash is shown', async ({
  page: ann,
  newDevice,
  site,
}) => {
  const bea = await newDevice();
  for (const admin of [ann, bea]) {
    await signInAsStaff(admin, site, 'admin');
    await admin.goto('/admin/articles/edit/about');
  }
  await fill(bea, { Summary: 'Bea’s summary', Text: 'Bea’s text' });
  await fill(ann, { Title: 'Ann’s title', Text: 'Ann’s text' });
  await button(ann, 'Save').click();
  await expect(row(ann, 'Articles', 'Ann’s title')).toBeVisible();

  await button(bea, 'Save').click();
  await expect(bea.getByRole('alert')).toContainText('Someone else has changed this');
  await expect(bea.getByLabel('Their version of “Text”')).toHaveValue('Ann’s text');
  await expect(text(bea)).toHaveValue('Bea’s text');
  await button(bea, 'Save').click();
  await expect(bea).toHaveURL('/admin/articles');
  expect(
    await site.sql("select title, summary, markdown from articles where slug = 'about'"),
  ).toEqual([{ title: 'Ann’s title', summary: 'Bea’s summary', markdown: 'Bea’s text' }]);

  await openSection(bea, 'Audit log');
  await expect(row(bea, 'Audit log', 'article about').first()).toContainText(
    'Ann’s text to Bea’s text',
  );
});

test('saving a game twice does not undo what another admin did in between', async ({
  page,
  site,
}) => {
  await signInAsStaff(page, site, 'admin');
  const { games } = await call(page, 'admin/list_games', { query: 'ludo' });
  const id = games[0]!.id;
  await page.goto(`/admin/games/${id}`);
  await fill(page, { Description: 'First thoughts ' });
  await call(page, 'admin/edit_game', { id, editors_pick: true });
  await button(page, 'Save').click();
  await expect(page.getByLabel('Editors’ pick')).toBeChecked();
  await fill(page, { Description: 'Second thoughts' });
  await button(page, 'Save').click();
  await expect
    .poll(() => site.sql('select description, editors_pick from games where id = $1', [id]))
    .toEqual([{ description: 'Second thoughts', editors_pick: true }]);
  await expect(page.getByText('You have both changed')).toHaveCount(0);
  await call(page, 'admin/edit_game', { id, editors_pick: false });
});

test('a half-written article asks before she leaves, and outlives its tab', async ({
  page,
  context,
  site,
}) => {
  await signInAsStaff(page, site, 'admin');
  await page.goto('/admin/articles/new');
  await fill(page, { Title: 'Half done', Text: 'So far' });
  const questions: string[] = [];
  page.on('dialog', (question) => {
    questions.push(question.message());
    void question.dismiss();
  });
  await page.getByRole('link', { name: 'Dashboard' }).click();
  expect(questions).toEqual([expect.stringContaining('Leave without saving?')]);
  await expect(text(page)).toHaveValue('So far');
  await page.close();

  const later = await context.newPage();
  await later.goto('/admin/articles/new');
  await expect(text(later)).toHaveValue('So far');
  await fill(later, { Slug: 'half-done', Summary: 'All done' });
  await button(later, 'Save').click();
  await expect(row(later, 'Articles', 'Half done')).toBeVisible();
  await later.goto('/admin/articles/new');
  await expect(text(later)).toHaveValue('');
});

test('she pairs an app, and then signs in with a password and a code', async ({ page, site }) => {
  const email = await signInAsStaff(page, site, 'admin');
  await page.goto('/admin');
  await button(page, 'Two-step sign-in').click();
  const pairing = dialog(page, 'Two-step sign-in');
  const secret = (await pairing.locator('code').innerText()).replaceAll(' ', '');
  await fill(pairing, { Code: new TOTP({ secret }).generate() });
  await button(pairing, 'Turn it on').click();
  const recoveryCode = await pairing.getByRole('listitem').first().innerText();
  await button(pairing, 'I have kept them').click();

  await button(page, 'Sign out').click();
  await fill(page, { 'Email Address': email, Password: STAFF_PASSWORD });
  await button(page, 'Sign in').click();
  await expect(page.getByLabel('Code')).toBeFocused();
  await page.keyboard.type(`${recoveryCode}\n`);
  await expect(page.locator('h1')).toHaveText('Dashboard');
});
