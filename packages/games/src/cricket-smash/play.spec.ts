import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { BACKLIFT_TICKS } from './batting';
import { game } from './index';
import { RUN_UP_TICKS } from './rules';

test.use(PHONE);

test('scores from a swipe as the ball arrives', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.tap({ x: 180, y: 300 });
  const { dueTicks } = (await driver.run()).state.delivery;
  await pass(((RUN_UP_TICKS + dueTicks - BACKLIFT_TICKS) * 1000) / 60);
  await driver.drag([
    { x: 200, y: 450 },
    { x: 330, y: 400 },
  ]);
  await pass(2600);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
