import { expect, test } from '@playwright/test';
import { DESKTOP, hurry, openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';
import { perfectSwipe } from './view/input';

/** Its first round is the same for every seed. */
const CLASSIC = { options: { tour: 'classic' } };

for (const [name, device] of Object.entries({ touch: PHONE, mouse: DESKTOP })) {
  test.describe(name, () => {
    test.use(device);

    test('swishes a swipe, and takes a tap for no throw', async ({ page }) => {
      await hurry(page);
      const driver = await openGame(page, game, CLASSIC);
      const path = perfectSwipe(driver.size, { round: { distance: 4.4 }, hoopX: 0 });
      await driver.tap(path[0]);
      await expect(page.getByRole('status')).toHaveText('Swipe up');
      await driver.drag(path);
      await expect(page.getByRole('status')).toHaveText('Swish! 40 points');
    });
  });
}

test('scores by holding Space', async ({ page }) => {
  const { pass } = await withHeldClock(page, () => openGame(page, game, CLASSIC));
  await page.keyboard.down('Space');
  await pass(700);
  await page.keyboard.up('Space');
  await pass(1400);
  await expect(page.getByRole('status')).toHaveText('Swish! 40 points');
});
