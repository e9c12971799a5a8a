import { createRun, vec } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';
import { gateOf } from './islands';
import { rules } from './rules';
import { cameraFor } from './view/scene';

test.use(PHONE);

test('lands a plane along a drawn path', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const { state } = createRun(rules, { seed: 1, level: 1, options: { island: 'palm' } });
  const [craft] = state.crafts;
  const gate = gateOf(state, craft);
  await driver.drag(
    [craft, vec.mix(craft, gate, 0.5), gate].map((spot) => cameraFor(driver.size).toStage(spot)),
  );
  await pass(34 * vec.distance(craft, gate) + 600);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
