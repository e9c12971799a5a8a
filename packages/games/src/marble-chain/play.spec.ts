import { createRng, createRun, vec } from '@playloft/engine/rules';
import { wholeOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { fitField } from '../kits/arcade/view/turned-field';
import { bot } from './bot';
import { game } from './index';
import { reefOf } from './levels';
import { FIELD } from './reefs';
import { directionOf } from './shots';

test.use(PHONE);

test('matches pearls with a tap on a pair', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const camera = fitField(wholeOf(driver.size), FIELD);
  const { state } = createRun(game.rules, { seed: 1, level: 1, options: { octopus: 'olly' } });
  const shot = bot(state, createRng(1));
  const way = directionOf(shot && 'angle' in shot ? shot.angle : 0);
  await driver.tap(camera.toStage(vec.add(reefOf(1).seat, vec.scale(way, 120))));
  await pass(1500);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
