import { at, createRng } from '@playloft/engine/rules';
import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';
import { gardenOf } from './view/garden';

test.use(PHONE);

test('routs the first rat with a duck that a finger drags to its lane', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const { waves } = game.rules.start(createRng(1), { level: 1, options: { farmer: 'granny' } });
  const { lane } = at(at(waves, 0), 0);
  const garden = gardenOf(driver.size);
  await driver.tap({ x: driver.size.width / 2, y: driver.size.height / 2 + 113 });
  await driver.drag([centreOf(at(garden.cardAreas(2), 1)), garden.spotOf({ lane, along: 3 })]);
  await driver.tap({ x: driver.size.width - 24, y: 24 });
  await pass(13_000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
