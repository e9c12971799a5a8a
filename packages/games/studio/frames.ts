import { chromium } from '@playwright/test';
import { launchOptions } from './chromium';
import { PHONE } from './driver';
import { openStudio } from './server';

const FRAMES = 180;

/** Chromium's. `tdur` is the thread's own time, in microseconds. */
interface Trace {
  traceEvents: { name: string; tdur?: number }[];
}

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

/** Runs in the page. It counts the engine's own requests, so that it adds no callback to the trace. */
function awaitFrames(frames: number): Promise<void> {
  const ask = requestAnimationFrame;
  let asked = 0;
  return new Promise((resolve) => {
    window.requestAnimationFrame = (work) => {
      asked += 1;
      if (asked > frames) resolve();
      return ask(work);
    };
  });
}

/** Plays each golden run from its middle, and gives the main thread's CPU time in each frame, in ms. */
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
      await browser.startTracing(page, { categories: ['devtools.timeline'] });
      await page.evaluate(awaitFrames, FRAMES);
      const { traceEvents }: Trace = JSON.parse(String(await browser.stopTracing()));
      const timings = traceEvents.flatMap(({ name, tdur }) =>
        name === 'FireAnimationFrame' && tdur ? tdur / 1000 : [],
      );
      yield [slug, timings];
    }
  } finally {
    await browser.close();
    await studio.close();
  }
}
