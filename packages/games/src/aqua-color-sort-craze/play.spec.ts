import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';
import { layoutFor } from './view/layout';

test.describe('touch', () => {
  test.use(PHONE);

  test('is sorted by taps and drags', async ({ page }) => {
    const driver = await openGame(page, game);
    const { tubes, plan } = (await driver.run()).state;
    const spots = layoutFor(driver.size, tubes.length, 4).slots.map(centreOf);
    for (const [index, { from, to }] of plan.entries()) {
      if (index % 2) await driver.drag([spots[from], spots[to]]);
      else for (const tube of [from, to]) await driver.tap(spots[tube]);
    }
    await expect(page.getByRole('dialog', { name: 'All sorted!' })).toContainText('New best!');
  });
});

test('pours by keyboard', async ({ page }) => {
  const driver = await openGame(page, game);
  for (const key of ['Enter', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  expect((await driver.run()).log).toEqual([[0, { from: 0, to: 2 }]]);
});
