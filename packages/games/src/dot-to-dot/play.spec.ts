import { range } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { cameraFitting } from '../kits/arcade/view/framing';
import { PAPER } from '../kits/playroom/view/gallery';
import { roomFor } from '../kits/playroom/view/tools';
import { game } from './index';
import { dotOf } from './outline';
import { dotCountOf } from './pictures';
import { COUNTINGS } from './rules';

test.use(PHONE);

test('finds a picture with one slide round its stars', async ({ page }) => {
  const driver = await openGame(page, game);
  const camera = cameraFitting(PAPER, roomFor(driver.size, [COUNTINGS.length]).canvas);
  await driver.drag(range(dotCountOf(0)).map((dot) => camera.toStage(dotOf(0, dot))));
  await expect(page.locator('.player-score')).toHaveText('1 of 30');
});
