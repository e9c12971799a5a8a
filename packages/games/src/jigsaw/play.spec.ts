import { expect, test } from '@playwright/test';
import sharp from 'sharp';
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
  await expect(page.locator('.player-coach')).toContainText('That file is not a picture');
  await offer(await page.screenshot());
  await expect(page.locator('.player-coach')).toContainText('Fit the pieces');
  await page.reload();
  await expect(page.locator('.player-coach')).toContainText('Fit the pieces');
});

test('stands a phone’s sideways photo upright', async ({ page }) => {
  await openGame(page, game, { options: { picture: 'photo' } });
  // Its left is white, and its tag says that the left is the top.
  const buffer = await sharp({
    create: { width: 2016, height: 3024, channels: 3, background: 'white' },
  })
    .extend({ right: 2016, background: 'black' })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const choosing = page.waitForEvent('filechooser');
  await tapTarget(page, 'Choose a photo');
  await (await choosing).setFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
  await expect(page.locator('.player-coach')).toContainText('Fit the pieces');
  const kept = await page.evaluate(() => localStorage.getItem('playloft:jigsaw:photo') ?? '');
  const quarters = await sharp(Buffer.from(kept.slice(kept.indexOf(',') + 1), 'base64'))
    .resize(2, 2)
    .greyscale()
    .raw()
    .toBuffer();
  expect([...quarters].map((shade) => shade > 128)).toEqual([true, true, false, false]);
});
