import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { commonWordsOf } from './hives';
import { game } from './index';
import { cellsFor } from './rules';
import { layoutFor } from './view/layout';

test.use(PHONE);

test('takes tapped and typed words, and is finished early', async ({ page }) => {
  const driver = await openGame(page, game);
  const { cells, keys, finish } = layoutFor(driver.size);
  const { state } = await driver.run();
  const tapped = commonWordsOf(state.hive)[0];
  const typed = commonWordsOf(state.hive).slice(-4);
  for (const cell of cellsFor(state, tapped)) await driver.tap(cells[cell]);
  await driver.tap(centreOf(keys[2]));
  await page.keyboard.type(`${typed.join('\n')}\n`);
  expect((await driver.run()).state.found).toEqual([tapped, ...typed]);
  await driver.tap(centreOf(finish));
  await expect(page.getByRole('dialog')).toContainText('All seven');
});
