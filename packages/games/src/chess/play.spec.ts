import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE } from '../../studio';
import { game } from './index';
import { nameOf, SQUARES, WHITE } from './position';
import { promotionArea } from './view/hand';
import { layoutFor } from './view/layout';

test.describe('touch', () => {
  test.use(PHONE);

  test('captures by drag and by taps, refuses a wrong move and promotes to a knight', async ({
    page,
  }) => {
    const driver = await openGame(page, game, { options: { opponent: 'friend' } });
    const layout = layoutFor(driver.size, WHITE);
    const spots = (move: string) =>
      move
        .split('-')
        .map((name) => layout.centreOf(SQUARES.find((square) => nameOf(square) === name)!));
    await driver.drag(spots('a2-a5'));
    await expect(page.getByRole('status')).toHaveText('It cannot go there');
    for (const move of ['a2-a4', 'b7-b5', 'a4-b5', 'a7-a6', 'b5-a6', 'c8-b7', 'a6-b7', 'h7-h6']) {
      await driver.drag(spots(move));
    }
    for (const spot of [...spots('b7-a8'), centreOf(promotionArea(layout, 3))])
      await driver.tap(spot);
    const run = await driver.run();
    expect(run.state.notation.at(-1)).toBe('bxa8=N');
    await expect(page.locator('.player-score')).toHaveText('103');
  });
});

test('is played without a pointer, and the computer answers', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  for (const key of ['Enter', 'Enter', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'e4, empty, can move here' })).toBeFocused();
  await page.keyboard.press('Enter');
  await driver.settled();
  expect((await driver.run()).state.notation).toEqual(['e4', expect.any(String)]);
  await page.keyboard.press('u');
  expect((await driver.run()).state.notation).toEqual([]);
});

test('reviews a pasted game, and marks its blunder', async ({ page }) => {
  await openGame(page, game);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'Review' }).click();
  await page
    .getByLabel('The game as PGN')
    .pressSequentially('1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#');
  await page.getByRole('button', { name: 'Read PGN' }).click();
  await page.getByRole('button', { name: 'Nf6??' }).click();
  await expect(page.getByRole('dialog')).toContainText('A blunder');
  await page.screenshot({ path: test.info().outputPath('review.png') });
});
