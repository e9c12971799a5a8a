/** For browser tests of real-time games: time passes only when the test says so. */
import type { Page } from '@playwright/test';

/** The engine takes at most 250 ms in one frame. */
const FRAME_MS = 200;
/** Later than any page takes to open. */
const PAUSE_AT_MS = 3_600_000;

export interface Held<Opened> {
  opened: Opened;
  pass(this: void, durationMs: number): Promise<void>;
}

const held = new WeakSet<Page>();

/** Where the clock is held, no frame comes until the test lets time pass. */
export async function nextFrame(page: Page): Promise<void> {
  if (!held.has(page)) await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Opens a game that waits for its first move, then stops the page's clock. */
export async function withHeldClock<Opened>(
  page: Page,
  open: () => Promise<Opened>,
): Promise<Held<Opened>> {
  await page.clock.install({ time: 0 });
  const opened = await open();
  await page.clock.pauseAt(PAUSE_AT_MS);
  held.add(page);
  return {
    opened,
    async pass(durationMs) {
      for (let leftMs = durationMs; leftMs > 0; leftMs -= FRAME_MS) {
        await page.clock.fastForward(Math.min(leftMs, FRAME_MS));
      }
    },
  };
}
