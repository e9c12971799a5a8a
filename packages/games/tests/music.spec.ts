/** Nobody listens to a test, so music is rendered offline and measured. */
import { join } from 'node:path';
import type { Tune } from '@playloft/engine/stage';
import { expect, type Page, test } from '@playwright/test';
import { TUNES } from '../src/kart-cup/view/music';
import { REPOSITORY } from '../studio/folders';

const BAND = `/@fs/${join(REPOSITORY, 'packages/engine/src/stage/music/band.ts')}`;
const SECONDS = Number(process.env['MUSIC_SECONDS'] ?? 4);

/** The peak and the average level in decibels, from `from` seconds on. Frames stop at `until`. */
function measure(page: Page, tune: Tune, wanted = {}) {
  const usual = {
    intensity: 1,
    volume: 1,
    ducks: false,
    from: 0,
    until: SECONDS,
    seconds: SECONDS,
  };
  return page.evaluate(
    async ({ path, tune, intensity, volume, ducks, from, until, seconds }) => {
      const { createBand } = await import(path);
      const context = new OfflineAudioContext(2, seconds * 22_050, 22_050);
      const band = createBand(context.destination);
      for (let now = 0; now < until - 0.05; now += 0.1) {
        void context.suspend(now).then(() => {
          band.play(tune, intensity, volume, now);
          if (ducks) band.duck(now);
          return context.resume();
        });
      }
      const samples = (await context.startRendering()).getChannelData(0).slice(from * 22_050);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      const power = samples.reduce((total, sample) => total + sample ** 2, 0) / samples.length;
      return { peak, decibels: 10 * Math.log10(power) };
    },
    { path: BAND, tune, ...usual, ...wanted },
  );
}

test('music is loud enough, never clips, and follows intensity, volume, effects and pauses', async ({
  page,
}) => {
  await page.goto('/');
  for (const tune of TUNES) {
    const { peak, decibels } = await measure(page, tune);
    test.info().annotations.push({ type: 'level', description: `peak ${peak}, ${decibels} dB` });
    expect(peak).toBeLessThan(1);
    expect(decibels).toBeGreaterThan(-24);
  }

  const short = { until: 4, seconds: 4 };
  const levelOf = async (wanted: object) =>
    (await measure(page, TUNES[0]!, { ...short, ...wanted })).decibels;
  const full = await levelOf({});
  expect(await levelOf({ intensity: 0 })).toBeLessThan(full - 2);
  expect(await levelOf({ volume: 0.5 })).toBeCloseTo(full - 6, 0);
  expect(await levelOf({ ducks: true })).toBeLessThan(full - 3);
  expect(await levelOf({ until: 1, from: 2 })).toBeLessThan(-80);
});
