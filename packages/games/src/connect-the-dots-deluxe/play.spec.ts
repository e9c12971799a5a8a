import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';
import { gridFor } from './view/needle';

test.describe('touch', () => {
  test.use(PHONE);

  test('is solved by drawing', async ({ page }) => {
    const driver = await openGame(page, game);
    const grid = gridFor(driver.size, 5);
    for (const path of (await driver.run()).state.solution)
      await driver.drag(path.map((cell) => grid.centre(cell)));
    await expect(page.getByRole('dialog', { name: 'Perfect!' })).toContainText('500');
  });
});

test('draws a thread by keyboard', async ({ page }) => {
  const driver = await openGame(page, game);
  const [path] = (await driver.run()).state.solution;
  const arrows = { 1: 'ArrowRight', '-1': 'ArrowLeft', 5: 'ArrowDown', '-5': 'ArrowUp' };
  const steps = path.slice(1).map((cell, index) => arrows[(cell - path[index]) as 1]);
  for (const key of ['Enter', 'Enter', ...steps]) await page.keyboard.press(key);
  expect((await driver.run()).log).toEqual([[0, { pair: 0, path }]]);
});
