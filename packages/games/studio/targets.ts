import type { Page } from '@playwright/test';

/**
 * Taps or clicks the canvas under the target that has this label. It aims near the top left
 * corner, which is the part of a card that shows in a fan.
 */
export async function tapTarget(page: Page, name: string | RegExp): Promise<void> {
  const frame = await page.getByRole('button', { name }).first().boundingBox();
  if (!frame) throw new Error(`The target "${name}" is not on the stage`);
  const [x, y] = [frame.x + frame.width * 0.22, frame.y + frame.height * 0.25];
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}
