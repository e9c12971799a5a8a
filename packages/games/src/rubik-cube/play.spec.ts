import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { dragFor } from './view/grip';
import { AT_REST, eyeFor } from './view/space';

test.describe('touch', () => {
  test.use(PHONE);

  test('is solved by dragging its layers, and opens the next level', async ({ page }) => {
    const driver = await openGame(page, game);
    const eye = eyeFor(driver.size, 3, AT_REST);
    while ((await driver.phase()) === 'waiting')
      await driver.drag(dragFor(eye, bot((await driver.run()).state)!));
    await expect(page.getByRole('dialog', { name: 'Solved!' })).toContainText('900');
    await page.getByRole('button', { name: 'Next level' }).click();
    await expect(page.locator('.player-caption')).toHaveText('2 · 3×3, 3 turns');
  });
});

test('turns faces by their letters, as the cube is held after an orbit', async ({ page }) => {
  const driver = await openGame(page, game, { level: 20 });
  await page.keyboard.press('r');
  await driver.drag([
    { x: 20, y: 380 },
    { x: 305, y: 380 },
  ]);
  await page.keyboard.press('Shift+R');
  expect((await driver.run()).log.map(([, turn]) => turn)).toEqual([
    { axis: 0, layer: 2, quarters: 3 },
    { axis: 0, layer: 0, quarters: 3 },
  ]);
});
