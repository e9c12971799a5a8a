import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';
import { groupsOf } from './rules';
import { layoutFor } from './view/layout';

test.use(PHONE);

test('is sorted by taps', async ({ page }) => {
  const driver = await openGame(page, game);
  const { places, buttons } = layoutFor(driver.size);
  const { state } = await driver.run();
  let loose = state.words;
  for (const { words } of groupsOf(state)) {
    for (const word of words)
      await driver.tap(centreOf(places.slice(-loose.length)[loose.indexOf(word)]));
    await driver.tap(centreOf(buttons[3]));
    loose = loose.filter((word) => !words.includes(word));
  }
  await expect(page.getByRole('dialog')).toContainText('All sorted!');
});
