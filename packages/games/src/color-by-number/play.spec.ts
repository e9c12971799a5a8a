import { autoplay, vec } from '@playloft/engine/rules';
import { centreOf, divide } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { labelsOf } from './labels';
import { SHEET } from './patches';
import { PICTURES } from './pictures';
import { rules } from './rules';
import { layoutFor } from './view/easel';

test.use(PHONE);

test('is painted by taps, and saved as an image', async ({ page }) => {
  const driver = await openGame(page, game);
  const { patches, paints } = PICTURES[0];
  const { window, tools } = layoutFor(driver.size, paints.length);
  const labels = labelsOf(patches);
  const { log } = autoplay(rules, bot, { seed: 1, level: 1, options: {} });
  for (const [, { patch }] of log.slice(0, -1))
    await driver.tap(vec.add(window, vec.scale(labels[patch], window.width / SHEET)));
  expect((await driver.run()).status().score).toBe(10 * patches.length);

  const download = page.waitForEvent('download');
  await driver.tap(centreOf(divide(tools, 2)[0]));
  expect((await download).suggestedFilename()).toBe('Little Fish.png');
});
