import { range } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, savedWorld, tapTarget } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('feeds the rabbit what it asks for', async ({ page }) => {
  await openGame(page, game);
  const asked = page.locator('.player-coach');
  await expect(asked).toContainText('Set out');
  for (const _ of range(Number((await asked.textContent())?.match(/\d+/)?.[0])))
    await tapTarget(page, 'One more');
  await tapTarget(page, 'Ring the bell');
  await expect.poll(async () => (await savedWorld(page, game))?.works[0]?.meals).toBe(1);
});
