import { at } from '@playloft/engine/rules';
import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';
import { liesAlike } from './state';
import { layoutFor } from './view/layout';

test.use(PHONE);

test('is solved by dragging each piece onto the shadow', async ({ page }) => {
  const driver = await openGame(page, game);
  const { state } = await driver.run();
  const { wells, camera } = layoutFor(driver.size, state.shadow);
  for (const place of state.shadow) {
    const piece = state.pieces.findIndex((one) => !one.isLaid && liesAlike(one, place));
    at(state.pieces, piece).isLaid = true;
    await driver.drag([centreOf(at(wells, piece)), camera.toStage(place)]);
  }
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
