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

test('a game that keeps time hears each beat at its place, after a jump too', async ({ page }) => {
  await page.goto('/');
  const { onsets, leads } = await page.evaluate(async (path) => {
    const { createBand } = await import(path);
    const rate = 22_050;
    const tune = {
      beatsPerMinute: 60,
      chords: 'C',
      voices: [{ instrument: 'kick', notes: 'x .' }],
    };
    const context = new OfflineAudioContext(1, 3.5 * rate, rate);
    const band = createBand(context.destination);
    const leads: number[] = [];
    for (let frame = 0; frame < 34; frame += 1) {
      void context.suspend(frame / 10).then(() => {
        // It starts 0.3 s into the tune, and jumps back 0.5 s with a beat already booked.
        const place = context.currentTime + (frame < 16 ? 0.3 : -0.2);
        leads.push(band.keepTime(tune, 1, 1, context.currentTime, place));
        return context.resume();
      });
    }
    const onsets: number[] = [];
    (await context.startRendering()).getChannelData(0).forEach((sample, index) => {
      if (Math.abs(sample) > 0.1 && index / rate > (onsets.at(-1) ?? -1) + 0.4)
        onsets.push(index / rate);
    });
    return { onsets, leads };
  }, BAND);
  expect(onsets).toEqual([0.7, 2.2, 3.2].map((seconds) => expect.closeTo(seconds, 1.7)));
  expect(Math.max(...leads.map(Math.abs))).toBeLessThan(0.001);
});
