import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { destinationOf } from './board';
import { bot } from './bot';
import { game } from './index';
import { gridFor } from './view/hand';

test.describe('touch', () => {
  test.use(PHONE);

  test('turns a turntable that is tapped', async ({ page }) => {
    const driver = await openGame(page, game, { level: 10 });
    const cell = (await driver.run()).state.board.findIndex((tile) => tile?.role === 'turntable');
    await driver.tap(gridFor(driver.size, 4).centre(cell));
    expect((await driver.run()).state.slides).toBe(1);
  });

  test('is mended by dragging, and the ball rolls home', async ({ page }) => {
    const driver = await openGame(page, game, { level: 3 });
    const grid = gridFor(driver.size, 4);
    while ((await driver.phase()) === 'waiting') {
      const { state } = await driver.run();
      const slide = bot(state)!;
      await driver.drag(
        [slide.cell, destinationOf(state.board, slide)!].map((cell) => grid.centre(cell)),
      );
    }
    await expect(page.getByRole('dialog', { name: 'Home!' })).toContainText('480');
  });
});

test('is mended by keyboard', async ({ page }) => {
  const driver = await openGame(page, game);
  const { cell, way } = bot((await driver.run()).state)!;
  await page
    .getByRole('button', { name: `Row ${Math.floor(cell / 4) + 1}, column ${(cell % 4) + 1}` })
    .press('Enter');
  await page.keyboard.press(['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'][way]);
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
});
