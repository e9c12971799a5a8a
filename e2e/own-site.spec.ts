import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { listingPath } from '@playloft/contracts';
import type { Page } from '@playwright/test';
import { button, dialog, fill, signUp } from './support/accounts';
import { call } from './support/api';
import { expectSound } from './support/audit';
import { addThrough, openSection, row, svgFile } from './support/console';
import { expect, test } from './support/fixtures';
import { GAME } from './support/play';
import { LAYOUTS } from './support/routes';
import { expectSketchHolds } from './support/sketch';
import { signInAsStaff } from './support/staff';
import { standInForGoogle } from './support/stand-ins';

// These change the whole site, so they have a server to themselves.
test.use({ settings: { COMPANY_NAME: 'Maple School' } });
test.beforeEach(({ page, site }) => signInAsStaff(page, site, 'admin'));

const header = (page: Pick<Page, 'getByRole'>) => page.getByRole('banner');

test('an appearance is previewed, is there before any script, and is undone', async ({
  page,
  newDevice,
}) => {
  await page.goto('/admin/identity');
  await expect(page.getByLabel('Run by')).not.toBeEditable();
  await openSection(page, 'Appearance');
  await page.getByLabel(/^Logo/).setInputFiles(svgFile('<rect width="3" height="1"/>', '0 0 3 1'));
  await fill(page, { Header: '#14532d', Links: '#ff0' });
  await page.getByLabel('Font').selectOption('bitter');
  const preview = page.frameLocator('iframe');
  await expect(header(preview)).toHaveCSS('background-color', 'rgb(20, 83, 45)');
  await expect(header(preview).locator('.logo')).toHaveCSS('width', /^132/);
  await expect(page.getByText(/^Shown as #\w{6}, so that text can be read/)).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();

  const visitor = await newDevice({ javaScriptEnabled: false });
  await visitor.goto('/', { waitUntil: 'load' });
  await expect(visitor.locator('.sketch')).toHaveCSS('border-top-color', 'rgb(20, 83, 45)');
  expect((await page.request.get('/fonts/bitter-latin.woff2')).ok()).toBe(true);

  await openSection(page, 'History');
  await button(row(page, 'Changes', 'header colour').first(), 'Undo').click();
  await expect(page.getByText('Undone.')).toBeVisible();
  await page.goto('/');
  await expect(header(page)).toHaveCSS('background-color', 'rgb(27, 22, 64)');
});

test('the longest name and event title are shown whole', async ({ page }) => {
  const name = 'Brincadeiras da Escola Municipal Modelo!';
  const title = 'Campeonato '.repeat(9).trim();
  const naming = await call(page, 'admin/edit_design', { name });
  await call(page, 'admin/edit_event', { event_id: 1, title });
  for (const width of [360, 700, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await page.goto('/');
    const promotion = page.getByRole('button', { name: title });
    for (const [holder, text] of [
      [header(page), name],
      [promotion, title],
    ] as const) {
      const [outer, inner] = [
        await holder.boundingBox(),
        await holder.getByText(text).boundingBox(),
      ];
      expect(inner!.y).toBeGreaterThanOrEqual(outer!.y);
      expect(inner!.y + inner!.height).toBeLessThanOrEqual(outer!.y + outer!.height);
      expect(
        await holder.getByText(text).evaluate((line) => line.scrollWidth - line.clientWidth),
      ).toBe(0);
    }
  }
  await call(page, 'admin/undo_change', { id: naming.change_id! });
  await call(page, 'admin/edit_event', { event_id: 1, title: 'Parking Cup' });
});

test('her page, collection, menu, title and redirect work as a visitor moves about', async ({
  page,
}) => {
  await call(page, 'admin/edit_design', { redirects: [{ from: '/old', to: GAME.path }] });
  await page.goto('/admin/articles/new-page');
  await fill(page, { Title: 'Club rules', Summary: 'Ours.', Text: '[An old link](/old)' });
  await button(page, 'Save').click();
  await expect(row(page, 'Articles', 'Club rules')).toContainText('/club-rules');
  await openSection(page, 'Categories');
  await addThrough(page, 'Add a collection', { Title: 'Wet break' }, async (form) => {
    await form.getByLabel('Add a game').fill('block burst');
    await button(form, 'Add Block Burst').click();
  });
  await openSection(page, 'Menus');
  await addThrough(page, 'Add to the main menu', { Title: 'Rules', Link: '/club-rules' });
  await openSection(page, 'SEO and redirects');
  await addThrough(page, 'Add head tags', { Page: '/club-rules', Title: 'Play fair' });
  await openSection(page, 'Home page');
  await addThrough(page, 'Add a row', { Heading: 'When it rains' }, (form) =>
    form.getByLabel('Games', { exact: true }).selectOption('Wet break'),
  );

  await page.goto('/');
  await page
    .getByRole('region', { name: 'When it rains' })
    .getByRole('link', { name: 'See all' })
    .click();
  await expect(page).toHaveURL(listingPath('wet-break'));
  await expect(page.locator('h1')).toHaveText('Wet break');
  await page.getByRole('link', { name: 'Rules', exact: true }).click();
  await expect(page).toHaveTitle('Play fair');
  await page.getByRole('link', { name: 'An old link' }).click();
  await expect(page).toHaveURL(GAME.path);
});

test('her own first rows come with the page, where the app then draws them', async ({ page }) => {
  await call(page, 'admin/edit_design', {
    home_rows: [
      { kind: 'welcome', title: 'Hello', text: 'Come in.', button: 'About', link: '/about' },
      { kind: 'games', title: 'All', source: 'all-games' },
    ],
  });
  await expectSketchHolds(page, '/', [1280, 360]);
});

test('games are tagged by a filter, and go out to a sheet and back', async ({ page }) => {
  await page.goto('/admin/games?category=Puzzle');
  await page.getByLabel(/^Select all [1-9]/).check();
  await button(page, 'Tag or categorise').click();
  await fill(page, { 'Add tags': 'Homework' });
  await button(page, 'Apply').click();
  await expect(page.getByText(/\d games changed/)).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export CSV').click(),
  ]);
  const sheet = await readFile(await download.path(), 'utf8');
  expect(
    sheet
      .trim()
      .split('\r\n')
      .slice(1)
      .every((line) => line.includes('Homework')),
  ).toBe(true);

  await page.getByRole('link', { name: 'Import CSV' }).click();
  const buffer = Buffer.from(`${sheet.replace('Homework', 'Prep')}no-such-game,A\r\n`);
  await page
    .getByLabel('A sheet')
    .setInputFiles({ name: 'games.csv', mimeType: 'text/csv', buffer });
  await expect(row(page, 'Refused rows', 'no-such-game')).toBeVisible();
  await button(page, 'Change 1 game').click();
  await expect(page.getByText('The sheet is imported.')).toBeVisible();
  expect((await call(page, 'admin/list_games', { tag: 'prep' })).total).toBe(1);
});

test('a player reports a game and leaves it, and its code embeds it in another site', async ({
  page,
  site,
}) => {
  await page.goto(GAME.path);
  await button(page, 'Report a problem').click();
  await page.getByLabel('What is wrong?').selectOption('stuck');
  await button(page, 'Send the report').click();
  await expect(page.getByText('We will look into it')).toBeVisible();
  await button(page, 'Close').click();
  await button(page, 'Embed this game').click();
  const code = await dialog(page, /^Embed/)
    .getByLabel('Embed code')
    .inputValue();

  await page.goto('/admin/health');
  await expect(row(page, 'Reported games', 'Block Burst')).toContainText('It freezes or crashes');
  await expect.poll(() => site.sql('SELECT visits FROM game_visits')).toContainEqual({ visits: 1 });

  const blog = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end(code),
  );
  await once(blog.listen(0, '127.0.0.1'), 'listening');
  await page.goto(`http://127.0.0.1:${(blog.address() as AddressInfo).port}`);
  blog.close();
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('.player canvas')).toBeVisible();
  await expect(frame.getByRole('link', { name: /^Play Block Burst on/ })).toHaveAttribute(
    'href',
    site.url + GAME.path,
  );
});

test('where a consent platform applies it alone decides on ads, and elsewhere the banner does', async ({
  page,
  newDevice,
}) => {
  const { change_id } = await call(page, 'admin/edit_design', {
    ad_client: 'ca-pub-1',
    listing_ad: '5',
    has_consent_platform: true,
  });
  const ad = (visitor: Page) => visitor.locator('ins[data-ad-slot="5"]');

  const inBerlin = await newDevice({ timezoneId: 'Europe/Berlin' });
  const asked = await standInForGoogle(inBerlin);
  await inBerlin.goto(listingPath('all-games'));
  await expect(button(inBerlin, 'Platform: yes')).toBeVisible();
  await expect(button(inBerlin, 'Accept')).toBeHidden();
  expect(asked).toEqual(['fundingchoicesmessages.google.com']);
  await button(inBerlin, 'Platform: yes').click();
  await expect(ad(inBerlin)).toHaveText('A stand-in ad');
  await button(inBerlin, 'Privacy choices').click();
  await button(inBerlin, 'Platform: no').click();
  await expect(ad(inBerlin)).toBeHidden();

  const inLima = await newDevice({ timezoneId: 'America/Lima' });
  await standInForGoogle(inLima);
  await inLima.goto(listingPath('all-games'));
  await button(inLima, 'Accept').click();
  await expect(ad(inLima)).toHaveText('A stand-in ad');
  await call(page, 'admin/undo_change', { id: change_id! });
});

for (const scheme of ['light', 'dark'] as const) {
  test(`every layout can be read in awkward ${scheme} colours @long`, async ({ page }) => {
    test.slow();
    await call(page, 'admin/edit_design', {
      scheme,
      header_color: '#ffff00',
      button_color: '#777777',
      link_color: '#ff0000',
      page_color: '#0000ff',
    });
    await signUp(page);
    for (const route of LAYOUTS) {
      await page.goto(route);
      await expectSound(page, route);
    }
  });
}
