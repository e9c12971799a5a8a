import { minBy, range } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { cameraFitting } from '../kits/arcade/view/framing';
import { game } from './index';
import { allLeft, SIDE } from './scene';
import { roomsFor } from './view/lists';

test.use(PHONE);

test('zooms out, and finds a thing by a tap', async ({ page }) => {
  const driver = await openGame(page, game);
  const { window } = roomsFor(driver.size);
  const { state } = await driver.run();
  for (const _ of range(2)) await driver.tap({ x: window.width - 26, y: window.height - 28 });
  const item = minBy(allLeft(state), ({ x }) => x)!;
  await driver.tap(cameraFitting({ x: 0, y: 0, width: SIDE, height: SIDE }, window).toStage(item));
  await expect(page.locator('.player-score')).toHaveText('60');
});
