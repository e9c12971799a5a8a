import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE } from '../../studio';
import { game } from './index';
import { layoutFor } from './view/layout';
import { choices } from './view/tokens';

const options = { length: 'quick', green: 'empty', blue: 'empty' };

test.describe('touch', () => {
  test.use(PHONE);

  test('rolls, and moves the token that is tapped', async ({ page }) => {
    await hurry(page);
    const driver = await openGame(page, game, { options });
    const layout = layoutFor(driver.size);
    while ((await driver.run()).state.step.kind === 'to-roll') {
      await driver.tap(layout.dieOf(0));
      await driver.settled();
    }
    const { token, spot } = choices((await driver.run()).state).at(-1)!;
    await driver.tap(layout.camera.toStage(spot));
    await driver.settled();
    const run = await driver.run();
    expect(run.log.at(-1)![1]).toEqual({ seat: 0, token });
    expect(run.status().score).toBeGreaterThan(1);
  });
});

test('is played without a pointer', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game, { options });
  while (!(await driver.run()).log.some(([, move]) => 'token' in (move as object))) {
    await page.keyboard.press('Enter');
    await driver.settled();
  }
  await expect(page.locator('.player-score')).not.toHaveText('1');
});
