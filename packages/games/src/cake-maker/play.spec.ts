import { range } from '@playloft/engine/rules';
import { xy } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE, savedWorld, tapTarget } from '../../studio';
import { cameraFitting } from '../kits/arcade/view/framing';
import { PAPER } from '../kits/playroom/view/gallery';
import { roomFor } from '../kits/playroom/view/tools';
import { game } from './index';
import { BAKES, TOPPINGS } from './rules';

test.use(PHONE);

test('makes a cake by hand, from the bowl to the party', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  const camera = cameraFitting(PAPER, roomFor(driver.size, [TOPPINGS.length]).canvas);
  const cake = async () => (await savedWorld(page, game))?.works[0];
  const rub = (times: number) =>
    driver.drag(range(times).map((turn) => camera.toStage(xy(turn % 2 ? 78 : 22, 72))));
  await rub(8);
  for (const name of ['Next step', 'The picture']) await tapTarget(page, name);
  await expect.poll(async () => (await cake())?.baked).toBe(BAKES);
  await tapTarget(page, 'Next step');
  await rub(2);
  for (const name of ['Next step', 'The picture', 'Next step']) await tapTarget(page, name);
  await expect.poll(cake).toMatchObject({
    step: 'party',
    icing: expect.arrayContaining([1]),
    toppings: [{ topping: 'strawberry' }],
  });
});
