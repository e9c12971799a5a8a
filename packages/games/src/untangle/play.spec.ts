import { at, minBy, range, vec } from '@playloft/engine/rules';
import { centreOf, xy } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, solveByHints } from '../../studio';
import { deskFor } from '../kits/puzzles/view/desk';
import { game } from './index';
import { SIDE } from './state';

test.use(PHONE);

test('is solved by tapping where its hints point', async ({ page }) => {
  await solveByHints(page, game);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});

test('drags a drop in a web that is zoomed in', async ({ page }) => {
  const driver = await openGame(page, game, { level: 30 });
  const { drops, fixed } = (await driver.run()).state;
  const { board } = deskFor(driver.size);
  const middle = xy(SIDE / 2, SIDE / 2);
  const scale = (1.75 * board.width) / (SIDE + 36);
  // The nearest loose drop to the middle, along either axis, is still in sight.
  const reachOf = (one: number): number =>
    Math.max(Math.abs(at(drops, one).x - middle.x), Math.abs(at(drops, one).y - middle.y));
  const drop = minBy(range(drops.length).slice(fixed), reachOf) ?? 0;
  const from = vec.add(centreOf(board), vec.scale(vec.subtract(at(drops, drop), middle), scale));
  await driver.tap(xy(driver.size.width - 32, driver.size.height - 26));
  await driver.drag([from, centreOf(board)]);
  expect(vec.distance(at((await driver.run()).state.drops, drop), middle)).toBeLessThan(3);
});
