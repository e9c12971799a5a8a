import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';
import { textOf } from './rules';

test.use(PHONE);

test('is won by typing its words', async ({ page }) => {
  const driver = await openGame(page, game);
  await page.keyboard.type(textOf((await driver.run()).state));
  await expect(page.getByRole('dialog')).toContainText('100%');
});

test('draws the race before its words have come', async ({ page }) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));

  await page.route('**/typing-race/words.ts*', () => {});
  await page.goto('/?game=typing-race');
  await expect(page.getByText('Lesson 1')).toBeVisible();
  expect(errors).toEqual([]);
});
