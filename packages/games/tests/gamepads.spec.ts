/** Against a stand-in for the browser's Gamepad API, since Chromium cannot emulate a pad. */
import { expect, type Page, test } from '@playwright/test';
import { game as merge } from '../src/merge-2048';
import { openGame } from '../studio';

const BUTTONS = { confirm: 0, back: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

async function press(page: Page, ...names: (keyof typeof BUTTONS)[]) {
  for (const name of names) {
    await page.evaluate(async (place) => {
      for (const pressed of [true, false]) {
        const buttons = Array.from({ length: 17 }, (_, index) => ({
          pressed: pressed && index === place,
        }));
        Reflect.set(navigator, 'getGamepads', () => [
          null,
          { mapping: 'standard', axes: [0, 0], buttons },
        ]);
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      }
    }, BUTTONS[name]);
  }
}

test('a gamepad plays a game that knows nothing of it, and works its sheets', async ({ page }) => {
  const driver = await openGame(page, merge);
  await press(page, 'left', 'down', 'right');
  expect((await driver.run()).log.length).toBeGreaterThanOrEqual(2);

  await press(page, 'start');
  await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
  await press(page, 'down');
  await expect(page.getByRole('button', { name: 'Restart' })).toBeFocused();
  await press(page, 'up', 'confirm');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await press(page, 'start', 'back');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
