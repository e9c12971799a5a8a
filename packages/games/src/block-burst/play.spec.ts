import { autoplay, createRng } from '@playloft/engine/rules';
import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { DESKTOP, openGame, PHONE } from '../../studio';
import { anchorsFor } from './board';
import { bot } from './bot';
import { game } from './index';
import { dragPath, footprint, layoutFor } from './view/layout';
import type { State } from './rules';

/** Plays well for a few moves, then takes the first place that fits, which soon fills the board. */
function tiring(state: State) {
  if (state.deals < 3) return bot(state, createRng(0));
  const slot = state.tray.findIndex((piece) => piece && anchorsFor(state.board, piece).length > 0);
  const anchors = anchorsFor(state.board, state.tray[slot]!);
  return { slot, anchor: anchors[anchors.length >> 1] };
}

for (const [name, device] of Object.entries({ touch: PHONE, mouse: DESKTOP })) {
  test.describe(name, () => {
    test.use(device);

    test('is played to its end by dragging', async ({ page }) => {
      const driver = await openGame(page, game);
      const layout = layoutFor(driver.size);
      while ((await driver.phase()) === 'waiting') {
        const { state } = await driver.run();
        const { slot, anchor } = tiring(state)!;
        await driver.drag(dragPath(layout, state.tray[slot]!, slot, anchor));
      }
      const { score } = autoplay(game.rules, tiring, { seed: 1, level: 1, options: {} }).status();
      await expect(page.getByRole('dialog')).toContainText(score.toLocaleString('en'));
    });

    test('takes two taps, and refuses a place that is full', async ({ page }) => {
      const driver = await openGame(page, game);
      const layout = layoutFor(driver.size);
      const { state } = await driver.run();
      await driver.tap(centreOf(layout.slots[0]));
      await driver.tap(layout.grid.centre(63));
      await expect(page.getByRole('status')).toHaveText('No room there');
      await driver.tap(centreOf(footprint(layout, state.tray[0]!, 9)));
      expect((await driver.run()).log).toEqual([[0, { slot: 0, anchor: 9 }]]);
    });
  });
}

test('is played by keyboard alone', async ({ page }) => {
  const driver = await openGame(page, game);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter', 'ArrowRight', 'ArrowDown']) {
    await page.keyboard.press(key);
  }
  await expect(page.getByRole('button', { name: 'Row 2, column 2: fits' })).toBeFocused();
  await page.keyboard.press('Enter');
  expect((await driver.run()).log).toEqual([[0, { slot: 1, anchor: 9 }]]);
  await page.keyboard.press('u');
  expect((await driver.run()).state.tray.every(Boolean)).toBe(true);
});
