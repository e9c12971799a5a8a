import { expect, test } from '@playwright/test';
import { DESKTOP, openGame } from '../../studio';
import { wayHome } from './court';
import { game } from './index';

test.use(DESKTOP);

test('brings both home, with a set of keys for each friend', async ({ page }) => {
  const driver = await openGame(page, game, { options: { company: 'friend' } });
  const { state } = await driver.run();
  const keys = [
    ['KeyD', 'KeyS', 'KeyA', 'KeyW'],
    ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'],
  ];
  for (const { friend, way } of wayHome(state, state)!)
    await page.keyboard.press(keys[friend][way]);
  await expect(page.getByRole('dialog')).toContainText('Home together');
});
