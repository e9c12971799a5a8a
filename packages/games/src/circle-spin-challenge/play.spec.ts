import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE } from '../../studio';
import { turnFor } from './bot';
import { game } from './index';

for (const [name, device] of Object.entries({ touch: PHONE, keyboard: {} })) {
  test.describe(name, () => {
    test.use(device);

    test('catches the first comet, and ends when the rest are ignored', async ({ page }) => {
      await hurry(page);
      const driver = await openGame(page, game);
      const turn = turnFor((await driver.run()).state)!;
      if (name === 'touch') await driver.tap({ x: 180 + 120 * turn, y: 300 });
      else await page.keyboard.press(turn < 0 ? 'ArrowLeft' : 'ArrowRight');
      await expect(page.getByRole('dialog', { name: 'Shield down' })).toContainText(/Caught[1-9]/);
    });
  });
}
