import { at } from '@playloft/engine/rules';
import { xy } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { cameraFitting } from '../kits/arcade/view/framing';
import { PAPER } from '../kits/playroom/view/gallery';
import { roomFor } from '../kits/playroom/view/tools';
import { GLYPHS } from './glyphs';
import { game } from './index';

test.use(PHONE);

test('writes an A with a wobbly finger', async ({ page }) => {
  const driver = await openGame(page, game);
  const camera = cameraFitting(PAPER, roomFor(driver.size, [5]).canvas);
  for (const points of at(GLYPHS, 0).strokes) {
    const few = points.filter((_, step) => step % 5 === 0 || step === points.length - 1);
    await driver.drag(few.map(({ x, y }, step) => camera.toStage(xy(x + 4 * Math.sin(step), y))));
  }
  await expect(page.locator('.player-score')).toHaveText('1 of 72');
});
