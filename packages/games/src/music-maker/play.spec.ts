import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { openGame, PHONE, tapTarget } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('saves a song as a file that the browser can play', async ({ page }) => {
  await openGame(page, game);
  await tapTarget(page, 'Make up a part');
  const saving = page.waitForEvent('download');
  await tapTarget(page, 'Save a file');
  const file = readFileSync(await (await saving).path()).toString('base64');
  const heard = await page.evaluate(async (data) => {
    const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
    const sound = await new OfflineAudioContext(1, 1, 22_050).decodeAudioData(bytes.buffer);
    return {
      seconds: Math.round(sound.duration),
      isLoud: sound.getChannelData(0).some((sample) => sample > 0.2),
    };
  }, file);
  expect(heard).toEqual({ seconds: 18, isLoud: true });
});
