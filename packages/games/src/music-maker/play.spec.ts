import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, tapTarget } from '../../studio';
import { game } from './index';
import { PITCHES } from './rules';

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

test('writes a note on a page, in a cell of 64 pixels or more', async ({ page }) => {
  await openGame(page, game);
  await tapTarget(page, 'Write notes');
  const picture = await page.getByRole('button', { name: 'The picture' }).boundingBox();
  expect((picture?.height ?? 0) / PITCHES).toBeGreaterThanOrEqual(64);
  await tapTarget(page, 'Page 2');
  await tapTarget(page, 'The picture');
  await expect(page.getByRole('button', { name: 'Stop' })).toBeAttached();
});

test('plays the starter song at the first touch', async ({ page }) => {
  await openGame(page, game);
  await tapTarget(page, 'The picture');
  await expect(page.getByRole('button', { name: 'Stop' })).toBeAttached();
});
