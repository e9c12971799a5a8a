import { createServer, type Socket } from 'node:net';
import { GAME_FILE_LISTS_PATH, OFFLINE_FILES_PATH } from '@playloft/contracts';
import type { Page } from '@playwright/test';
import { button, dialog } from './support/accounts';
import { expect, test } from './support/fixtures';
import { expectPlayable, GAME, placeShape } from './support/play';

test.use({ serviceWorkers: 'allow' });

/** Opens the game, and waits until the service worker has all that it keeps. */
async function openAndKeep(page: Page) {
  await page.goto(GAME.path);
  await expectPlayable(page);
  const unused = await (await page.request.get(OFFLINE_FILES_PATH)).json();
  const reads = ['get_dashboard_details', `get_game_details?navigate=${GAME.slug}`];
  const wanted = ['/index.html', ...reads.map((read) => `/api/v1/games/${read}`), ...unused];
  const notYetKept = () =>
    page.evaluate(async (urls: string[]) => {
      const used = performance.getEntriesByType('resource').map(({ name }) => name);
      const needed = [...urls, ...used.filter((name) => name.includes('/assets/'))];
      const kept = await Promise.all(needed.map((url) => caches.match(url, { ignoreVary: true })));
      return needed.filter((_, index) => !kept[index]);
    }, wanted);
  await expect.poll(notYetKept).toEqual([]);
}

test('offline, Favourites and an opened game work, and the rest says why not', async ({
  page,
  context,
  site,
}) => {
  await openAndKeep(page);
  await button(page, 'Favourite').click();
  await site.restart(async () => {
    await context.setOffline(true);
    await page.getByRole('link', { name: 'Playloft home' }).click();
    await expect(page.getByText('You are offline')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Parking Pro Xtreme' }).first()).toHaveText(
      /Parking/,
    );
    await page.keyboard.press('End');
    await page.getByRole('link', { name: 'Contact Us' }).dispatchEvent('click');
    await expect(page.getByRole('alert')).toContainText('You are offline');

    await button(page, 'Favourite games').click();
    await dialog(page, 'Favourite Games').getByRole('link', { name: GAME.name }).click();
    await expectPlayable(page);
  });
});

test('an opened game plays while the network accepts requests and never answers', async ({
  page,
  site,
}) => {
  await openAndKeep(page);
  await site.restart(async () => {
    const sockets: Socket[] = [];
    const silent = createServer((socket) => sockets.push(socket.on('error', () => {})));
    await new Promise<void>((resolve) =>
      silent.listen(Number(new URL(site.url).port), 'localhost', resolve),
    );
    try {
      await page.goto(GAME.path, { waitUntil: 'commit' });
      await placeShape(page);
      expect(sockets).not.toEqual([]);
    } finally {
      for (const socket of sockets) socket.destroy();
      await new Promise((resolve) => silent.close(resolve));
    }
  });
});

test('games that she keeps play offline though she never opened them, and come only once', async ({
  page,
  context,
  site,
}) => {
  await openAndKeep(page);
  const lists = await (await page.request.get(GAME_FILE_LISTS_PATH)).json();
  const few = { 'word-wheel': lists['word-wheel'], hearts: lists.hearts };
  await context.route(`**${GAME_FILE_LISTS_PATH}`, (route) => route.fulfill({ json: few }));
  await button(page, 'Favourite games').click();
  await button(page, 'Keep all games').click();
  const favourites = dialog(page, 'Favourite Games');
  await expect(favourites.getByRole('link')).toHaveCount(2);

  const fetched: string[] = [];
  context.on('request', (request) => fetched.push(request.url()));
  await Promise.all([page.waitForResponse(`**${GAME_FILE_LISTS_PATH}`), page.reload()]);
  await site.restart(async () => {
    expect(
      fetched.filter((url) => /word-wheel|hearts-/.test(url) && url.includes('/assets/')),
    ).toEqual([]);
    await context.setOffline(true);
    await button(page, 'Favourite games').click();
    await favourites.getByRole('link', { name: 'Word Wheel' }).click();
    await expect(page.getByRole('application', { name: 'Word Wheel' })).toBeVisible();
    await expect(page.locator('.player')).toHaveAttribute('data-phase', 'waiting');
  });
});
