import { gamePath, searchPath } from '@playloft/contracts';
import type { Page } from '@playwright/test';
import { button, signUp } from './support/accounts';
import { expectSound } from './support/audit';
import { chooseGameZip, confirm, openSection, row } from './support/console';
import { expect, test } from './support/fixtures';
import { signInAsStaff } from './support/staff';
import { WITH_STORE } from './support/store';

const HOST = 'games.example';

test.use({ settings: WITH_STORE });
test.beforeEach(({ page, site }) => signInAsStaff(page, site, 'admin'));

function counter(page: Page) {
  return page.frameLocator('iframe').getByRole('button');
}

async function publishUpload(page: Page, title: string) {
  await page.goto('/admin/games/new');
  await chooseGameZip(page.getByLabel('The game’s zip'), title);
  await button(page, 'Publish').click();
  await expect(button(page, 'Hide')).toBeVisible();
}

test('uploads reach nothing of the portal, and their saves stay apart and outlive an update', async ({
  page,
  newDevice,
}) => {
  await publishUpload(page, 'Second Tapper');
  await publishUpload(page, 'First Tapper');
  const player = await newDevice();
  await signUp(player);
  await player.goto(gamePath('first-tapper'));
  await expect(player.frameLocator('iframe').getByText(/^Reached/)).toHaveText('Reached nothing');
  await counter(player).dblclick();
  await player.waitForFunction(() => Object.values(localStorage).join().includes('"save":"2"'));
  await expectSound(player, 'an uploaded game');

  await player.goto(gamePath('second-tapper'));
  await expect(counter(player)).toHaveText('Pressed 0');
  await counter(player).click();

  await chooseGameZip(page.getByLabel('A new version’s zip'), 'Version two');
  await expect(page.frameLocator('iframe').getByRole('heading')).toHaveText('Version two');
  await player.goto(gamePath('first-tapper'));
  await expect(player.frameLocator('iframe').getByRole('heading')).toHaveText('Version two');
  await expect(counter(player)).toHaveText('Pressed 2');

  await button(player, 'Full screen').click();
  await expect(button(player, 'Exit full screen')).toBeVisible();
  await expect(counter(player)).toHaveText('Pressed 2');

  // Opened by itself, outside the portal's frame, it is in the sandbox all the same.
  await player.goto((await player.locator('iframe').getAttribute('src'))!);
  await expect(player.getByText(/^Reached/)).not.toContainText(/cookies|api/);
  expect(await player.evaluate(() => origin)).toBe('null');
});

test('a feed is previewed, mapped and imported, and its games load only after a yes', async ({
  page,
  newDevice,
}) => {
  const game = (id: string, title: string) => ({
    id,
    title,
    namespace: id,
    category: 'zero.g',
    image: `https://${HOST}/${id}.png`,
    url: `https://${HOST}/play/${id}?sid=7`,
  });
  const items = [game('orbit', 'Orbit Hop'), { id: 'broken' }, game('comet', 'Comet Catch')];
  await page.route(`https://${HOST}/**`, (route) => route.abort());
  await page.goto('/admin');
  await openSection(page, 'Feeds');
  await button(page, 'Add a feed').click();
  await page.getByLabel('Or a JSON file').setInputFiles({
    name: 'pix.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify({ items })),
  });
  await expect(row(page, 'Preview', 'Orbit Hop')).toContainText(HOST);
  await expect(row(page, 'Refused rows', 'Row 2')).toBeVisible();
  await page.getByLabel('zero.g (2)').selectOption('Arcade');
  await button(page, 'Save and import').click();
  await expect(page.getByText('2 added, 0 updated, 0 unchanged, 1 refused')).toBeVisible();
  await expectSound(page, 'a feed');
  await confirm(page, 'Publish all');

  const visitor = await newDevice();
  const framed: string[] = [];
  await visitor.route(`https://${HOST}/**`, (route) => {
    if (route.request().isNavigationRequest()) framed.push(route.request().url());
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
