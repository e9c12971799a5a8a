import { chromium } from '@playwright/test';
import { launchOptions } from './chromium';
import { PHONE } from './driver';
import { openStudio } from './server';

const FRAMES = 300;

/** Plays each golden run from its middle, and times the engine's work in each frame, in ms. */
export async function timeFrames(slugs: readonly string[]): Promise<Record<string, number[]>> {
  const studio = await openStudio();
  const browser = await chromium.launch(launchOptions);
  const timings: Record<string, number[]> = {};
  try {
    const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2, baseURL: studio.url });
    for (const slug of slugs) {
      await page.goto(`/?replay=${slug}`);
      await page.getByRole('slider').tap();
      timings[slug] = await page.evaluate((frames) => {
        const samples: number[] = [];
        const ask = requestAnimationFrame;
        return new Promise<number[]>((resolve) => {
          window.requestAnimationFrame = (work) =>
            ask((now) => {
              const start = performance.now();
              work(now);
              if (samples.push(performance.now() - start) === frames) resolve(samples);
            });
        });
      }, FRAMES);
    }
    return timings;
  } finally {
    await browser.close();
    await studio.close();
  }
}
