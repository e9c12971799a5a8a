import { expect, test } from '@playwright/test';
import { openGame, PHONE, savedWorld, tapTarget } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('keeps what she colours, and saves it as a picture', async ({ page }) => {
  await openGame(page, game);
  await tapTarget(page, 'The picture');
  await tapTarget(page, 'Rainbow');
  await tapTarget(page, 'The picture');
  await expect
    .poll(async () => (await savedWorld(page, game))?.works[0])
    .toMatchObject({ fills: [{ crayon: 0 }], strokes: [{ brush: 'rainbow' }] });
  const saving = page.waitForEvent('download');
  await tapTarget(page, 'Save a file');
  expect((await saving).suggestedFilename()).toBe('colouring-book.png');
});

test('is coloured by keyboard alone', async ({ page }) => {
  await openGame(page, game);
  for (const key of ['Space', 'Space', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  await expect(page.locator('.player-score')).toHaveText('1 page');
});
