import { expect, test } from '@playwright/test';
import { openGame, PHONE, savedWorld, tapTarget } from '../../studio';
import { game } from './index';
import { SIDE, STONE } from './matter';

test.use(PHONE);

test('keeps the stone that she draws', async ({ page }) => {
  await openGame(page, game);
  await tapTarget(page, 'Stone');
  await tapTarget(page, 'The picture');
  await expect
    .poll(async () => (await savedWorld(page, game))?.works[0]?.cells.slice(0, SIDE * 30))
    .toContain(STONE);
});
