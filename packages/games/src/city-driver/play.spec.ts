import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('sets off at a touch, and picks up the first fare', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.tap({ x: driver.size.width / 2, y: 300 });
  await pass(2400);
  await expect(page.getByText('Follow the green arrows').first()).toBeVisible();
});
