import { createRun } from '@playloft/engine/rules';
import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { DESKTOP, openGame, PHONE } from '../../studio';
import { game } from './index';
import { placesOf } from './scenes';
import { layoutFor, placeCentre } from './view/layout';

const { state } = createRun(game.rules, { seed: 1, level: 1, options: {} });

for (const [name, device] of Object.entries({ touch: PHONE, mouse: DESKTOP })) {
  test.describe(name, () => {
    test.use(device);

    test('is pinned by dragging, decorated by taps, and finished', async ({ page }) => {
      const driver = await openGame(page, game);
      const layout = layoutFor(driver.size);
      await driver.drag([layout.cells.centre(0), placeCentre(layout, state, state.tray[1])]);
      await expect(page.getByRole('status')).toHaveText('That move is not possible');
      for (const [cell, place] of state.tray.entries()) {
        await driver.drag([layout.cells.centre(cell), placeCentre(layout, state, place)]);
      }
      await driver.tap(layout.cells.centre(5));
      await driver.tap(centreOf(layout.picture));
      await driver.tap(centreOf(layout.tick));
      await expect(page.getByRole('dialog')).toContainText('410');
    });
  });
}

test('is pinned by keyboard alone', async ({ page }) => {
  await openGame(page, game);
  const [sticker] = placesOf(state)[state.tray[0]];
  await page.getByRole('button', { name: sticker, exact: true }).press('Enter');
  await page.getByRole('button', { name: `Shadow of the ${sticker}` }).press('Enter');
  await expect(page.getByRole('status')).toContainText(`The ${sticker} is in its place`);
});
