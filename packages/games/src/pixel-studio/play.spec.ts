import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { openGame, PHONE, tapTarget } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('saves two frames as a GIF, with her pixel in it', async ({ page }) => {
  await openGame(page, game);
  for (const name of [
    'Gallery',
    'Picture 2',
    'The picture',
    'Look left',
    'The picture',
    'Frames and layers',
    'Copy this frame',
  ])
    await tapTarget(page, name);
  const saving = page.waitForEvent('download');
  await tapTarget(page, 'Save a GIF');
  const gif = sharp(await (await saving).path());
  expect(await gif.metadata()).toMatchObject({
    format: 'gif',
    width: 512,
    pages: 2,
    hasAlpha: true,
  });
  expect((await gif.stats()).channels[3]).toMatchObject({ min: 0, max: 255 });
});
