import { expect, test } from '@playwright/test';
import { openGame, PHONE, solveByHints, tapTarget } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('is solved by tapping where its hints point', async ({ page }) => {
  await solveByHints(page, game);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});

test('refuses a file that is no picture, and keeps a photo on the device', async ({ page }) => {
  await openGame(page, game, { options: { picture: 'photo' } });
  async function offer(buffer: Buffer) {
    const choosing = page.waitForEvent('filechooser');
    await tapTarget(page, 'Choose a photo');
    await (await choosing).setFiles({ name: 'photo.png', mimeType: 'image/png', buffer });
  }
  await offer(Buffer.from('not a picture'));
  await expect(page.getByText('That file is not a picture').first()).toBeAttached();
  await offer(await page.screenshot());
  await expect(page.locator('.player-coach')).not.toContainText('camera');
  await page.reload();
  await expect(page.locator('.player-coach')).toContainText('Fit the pieces');
});
