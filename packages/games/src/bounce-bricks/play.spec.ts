import { createRun } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE } from '../../studio';
import { game } from './index';
import { rules } from './rules';
import { isImp } from './state';
import { cameraFor, spotOf } from './view/layout';

test.use(PHONE);

test('wets the imp that it is aimed at', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  const { cells } = createRun(rules, { seed: 1, level: 1, options: { elephant: 'nelly' } }).state;
  await driver.tap(cameraFor(driver.size).toStage(spotOf(cells.findLastIndex(isImp))));
  await driver.settled();
  expect((await driver.run()).state.score).toBeGreaterThan(0);
});
