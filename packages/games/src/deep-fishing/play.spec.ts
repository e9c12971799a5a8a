import { range } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('catches fish with a steered hook', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  for (const sweep of range(8)) {
    await driver.drag([
      { x: 180, y: 60 },
      { x: sweep % 2 ? 100 : 260, y: 60 },
    ]);
    await pass(1800);
  }
  await expect(page.locator('.player-score')).not.toHaveText('0');
});

test('keeps in the album the fish of the grounds that were won', async ({ page }) => {
  const bests = { 1: { score: 900, stars: 2, won: true }, 2: { score: 50, stars: 0, won: false } };
  await page.addInitScript(
    (json) => localStorage.setItem('playloft:guest:deep-fishing:progress', json),
    JSON.stringify({ level: 1, options: {}, bests }),
  );
  await openGame(page, game);
  await expect(page.getByRole('button', { name: 'Album 2/50' })).toBeAttached();
});
