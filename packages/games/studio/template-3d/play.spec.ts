import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('flies off at a tap', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.tap({ x: 40, y: 300 });
  await pass(400);
  await expect(page.locator('.player')).toHaveAttribute('data-phase', 'running');
});
