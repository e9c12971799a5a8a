import { searchPath } from '@playloft/contracts';
import type { Page } from '@playwright/test';
import { button } from './support/accounts';
import { expectSound } from './support/audit';
import { confirm, openSection, row } from './support/console';
import { expect, test } from './support/fixtures';
import { signInAsStaff } from './support/staff';

const HOST = 'games.example';

test.beforeEach(({ page, site }) => signInAsStaff(page, site, 'admin'));

function counter(page: Page) {
  return page.frameLocator('iframe').getByRole('button');
}

function fileOf(items: object[]) {
  const buffer = Buffer.from(JSON.stringify({ items }));
  return { name: 'pix.json', mimeType: 'application/json', buffer };
}

test('a feed is previewed, mapped and imported, and its games load only after a yes', async ({
  page,
  newDevice,
}) => {
  const game = (id: string, title: string) => ({
    id,
    title,
    namespace: id,
    category: 'zero.g',
    image: `https://127.0.0.1/${id}.png`,
    url: `https://${HOST}/play/${id}?sid=7`,
  });
  const items = [game('orbit', 'Orbit Hop'), { id: 'broken' }, game('comet', 'Comet Catch')];
  await page.route(`https://${HOST}/**`, (route) => route.abort());
  await page.goto('/admin');
  await openSection(page, 'Feeds');
  await button(page, 'Add a feed').click();
  await page.getByLabel('Or a JSON file').setInputFiles(fileOf(items));
  await expect(row(page, 'Preview', 'Orbit Hop')).toContainText(HOST);
  await expect(row(page, 'Refused rows', 'Row 2')).toBeVisible();
  await page.getByLabel('zero.g (2)').selectOption('Arcade');
  await button(page, 'Save and import').click();
  await expect(page.getByText('2 added, 0 updated, 0 unchanged, 1 refused')).toBeVisible();
  await expectSound(page, 'a feed');
  await confirm(page, 'Publish all');
  await page.getByLabel('A newer file').setInputFiles(fileOf([items[0]!, items[2]!]));
  await expect(page.getByRole('table', { name: 'Refused rows' })).toBeHidden();

  const visitor = await newDevice();
  const framed: string[] = [];
  await visitor.route(/^https:/, (route) => {
    framed.push(route.request().url());
    return route.fulfill({ contentType: 'text/html', body: '<button>Start</button>' });
  });
  await visitor.goto(searchPath('orbit hop'));
  await visitor.getByRole('link', { name: 'Outside game Orbit Hop' }).click();
  await expect(visitor.getByText(`It comes from ${HOST}`)).toBeVisible();
  await expect(visitor.getByRole('link', { name: 'Arcade', exact: true })).toBeVisible();
  await expectSound(visitor, 'an outside game');
  expect(framed).toEqual([]);
  await button(visitor, 'Allow and play').click();
  await expect(counter(visitor)).toHaveText('Start');
  expect(framed).toEqual([`https://${HOST}/play/orbit?sid=7`]);

  await visitor.reload();
  await button(visitor, 'Stop allowing').click();
  await expect(visitor.locator('iframe')).toHaveCount(0);

  // The site is shared with other tests, whose pages must ask nothing of this host.
  await confirm(page, 'Delete with its games');
});

test('the lines that a distributor asks for are served in ads.txt', async ({ page }) => {
  await page.goto('/admin/feeds');
  await page.getByLabel('Lines for ads.txt').fill('ads.example, 42, DIRECT\nPaste these');
  await button(page, 'Save ads.txt').click();
  await expect(page.getByRole('alert')).toContainText('Line 2, "Paste these"');
  await page.getByLabel('Lines for ads.txt').fill('# Games\nads.example, 42, DIRECT');
  await button(page, 'Save ads.txt').click();
  await expect(page.getByText('ads.txt is saved.')).toBeVisible();
  expect(await (await page.request.get('/ads.txt')).text()).toBe(
    '# Games\nads.example, 42, DIRECT\n',
  );
});
