import { vec } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, tapTarget } from '../../studio';
import { cameraFitting } from '../kits/arcade/view/framing';
import { PAPER } from '../kits/playroom/view/gallery';
import { roomFor } from '../kits/playroom/view/tools';
import { game } from './index';
import { SPOT_PLACES } from './view/pet';
import { SEAT } from './view/rooms';

test.use(PHONE);

test('feeds and bathes the puppy, for two hearts', async ({ page }) => {
  const driver = await openGame(page, game);
  const camera = cameraFitting(PAPER, roomFor(driver.size, [5, 5]).canvas);
  const allOver = SPOT_PLACES.map((place) => camera.toStage(vec.add(SEAT, place)));
  for (const name of ['The picture', 'The picture', 'Bathroom']) await tapTarget(page, name);
  await driver.drag(allOver);
  await driver.drag(allOver);
  await expect(page.locator('.player-score')).toHaveText('2 hearts');
});
