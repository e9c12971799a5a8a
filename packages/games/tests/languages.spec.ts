import { autoplay, resolveSetup } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { game } from '../src/sudoku';
import { bot } from '../src/sudoku/bot';
import { openGame, PHONE } from '../studio/driver';

test.use(PHONE);

test('an English page fetches nothing of other languages', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openGame(page, game);
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  expect(fetched.filter((url) => /translation|messageformat|\.po\b/.test(url))).toEqual([]);
});

test('longer words stay inside the result', async ({ page }) => {
  const setup = { ...resolveSetup(game.meta), seed: 1 } as never;
  const { ticks, log } = autoplay(game.rules, bot, setup);
  await openGame(page, game, { ticks, log }, 'en-XA');
  await expect(page.locator('.player')).toHaveAttribute('lang', 'en-XA');
  const sheet = page.getByRole('dialog', { name: '[Sölvéd~~!]' });
  await expect(sheet.getByRole('button', { name: /çhálléñgé/ })).toBeVisible();
  expect(await sheet.evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
});
