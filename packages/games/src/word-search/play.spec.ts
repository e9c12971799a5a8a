import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { levelOf } from './rules';
import { layoutFor } from './view/layout';

test.use(PHONE);

test('is solved by a drag, and by taps on the ends of words', async ({ page }) => {
  const driver = await openGame(page, game);
  const { state } = await driver.run();
  const { grid } = layoutFor(driver.size, levelOf(state));
  const first = bot(state);
  await driver.drag([grid.centre(first.from), grid.centre(first.to)]);
  for (const _ of state.words.slice(1)) {
    const { from, to } = bot((await driver.run()).state);
    await driver.tap(grid.centre(from));
    await driver.tap(grid.centre(to));
  }
  await expect(page.getByRole('dialog')).toContainText('In full bloom!');
});
