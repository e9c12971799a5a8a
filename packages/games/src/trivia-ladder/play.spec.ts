import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { rightOf } from './bank';
import { game } from './index';
import { questionIn } from './rules';
import { layoutFor } from './view/layout';

test.use(PHONE);

test('climbs a ledge on a right answer', async ({ page }) => {
  const driver = await openGame(page, game);
  const right = rightOf(questionIn((await driver.run()).state));
  await driver.tap(centreOf(layoutFor(driver.size).answers[right]));
  await expect(page.locator('.player-score')).toHaveText('20');
});
