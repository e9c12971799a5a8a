import { chromium } from '@playwright/test';
import { launchOptions } from './chromium';
import { PHONE } from './driver';
import { openStudio } from './server';

const FRAMES = 180;

/** Runs in the page. Without a graphics card, a frame would wait for WebGL's pixels to be drawn in software. */
function drawNoTriangles(): void {
  for (const call of [
    'drawElements',
    'drawElementsInstanced',
    'drawArrays',
    'drawArraysInstanced',
  ]) {
    Reflect.set(WebGL2RenderingContext.prototype, call, Function.prototype);
  }
}

/** Plays each golden run from its middle, and times the engine's work in each frame, in ms. */
export async function* timeFrames(
  slugs: readonly string[],
): AsyncGenerator<[slug: string, samples: number[]]> {
  const studio = await openStudio();
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2, baseURL: studio.url });
    await page.addInitScript(drawNoTriangles);
    for (const slug of slugs) {
      await page.goto(`/?replay=${slug}`);
      await page.getByRole('slider').tap();
      const timings = await page.evaluate((frames) => {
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
      yield [slug, timings];
    }
  } finally {
    await browser.close();
    await studio.close();
  }
}
