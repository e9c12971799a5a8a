import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE, tapTarget } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('raises by touch, with a size of its choosing', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  await tapTarget(page, 'Raise');
  await tapTarget(page, 'To 70');
  await expect.poll(async () => (await driver.run()).log[0]).toEqual([0, { raise: 70 }]);
});
