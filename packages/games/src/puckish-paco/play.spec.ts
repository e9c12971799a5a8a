import { expect, test } from '@playwright/test';
import { DESKTOP, openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';
import { layoutFor } from './view/layout';

const openFriendly = (page) =>
  withHeldClock(page, () => openGame(page, game, { options: { players: 'two' } }));

test.describe('phone', () => {
  test.use(PHONE);

  test('scores with one finger while another pulls the keeper aside', async ({ page }) => {
    const { opened: driver, pass } = await openFriendly(page);
    const { camera } = layoutFor(driver.size);
    await driver.finger('down', camera.toStage({ x: 75, y: -100 }), 1);
    await pass(400);
    await driver.tap(camera.toStage({ x: 0, y: 60 }));
    await pass(1200);
    await expect(page.getByRole('status')).toContainText('Paco 1, Bun 0');
  });
});

test.describe('desktop', () => {
  test.use(DESKTOP);

  test('scores by keys, with two players on one keyboard', async ({ page }) => {
    const { pass } = await openFriendly(page);
    await page.keyboard.down('ArrowUp');
    await pass(400);
    await page.keyboard.down('d');
    await pass(1400);
    await expect(page.getByRole('status')).toContainText('Paco 1, Bun 0');
  });
});
