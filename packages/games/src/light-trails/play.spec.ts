import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('hears two thumbs at once, and scores for the one who flies longer', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () =>
    openGame(page, game, { options: { people: '2' } }),
  );
  await driver.finger('down', { x: 300, y: 460 }, 0);
  await driver.finger('down', { x: 60, y: 120 }, 1);
  await pass(2600);
  await driver.finger('up', { x: 300, y: 460 }, 0);
  await pass(2200);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
