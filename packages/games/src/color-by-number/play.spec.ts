import { autoplay, vec } from '@playloft/engine/rules';
import { centreOf, divide, xy } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { DESKTOP, openGame, PHONE } from '../../studio';
import { SHEET } from '../kits/drawing/shapes';
import { bot } from './bot';
import { game } from './index';
import { pictureOf } from './picture';
import { rules } from './rules';
import { layoutFor } from './view/easel';

test.use(PHONE);

const onSheet = ({ window }, point) => vec.add(window, vec.scale(point, window.width / SHEET));

test('is painted by taps, and saved as an image', async ({ page }) => {
  const driver = await openGame(page, game);
  const { patches, paints } = pictureOf({ level: 1 });
  const layout = layoutFor(driver.size, paints.length);
  const { log } = autoplay(rules, bot, { seed: 1, level: 1, options: {} });
  for (const [, { patch }] of log.slice(0, -1)) await driver.tap(onSheet(layout, patches[patch]));
  expect((await driver.run()).status().score).toBe(10 * patches.length);

  const download = page.waitForEvent('download');
  await driver.tap(centreOf(divide(layout.tools, 2)[0]));
  expect((await download).suggestedFilename()).toBe('Little Fish.png');
});

test('paints along a stroke, and finds the patch that it missed', async ({ page }) => {
  const driver = await openGame(page, game);
  const layout = layoutFor(driver.size, pictureOf({ level: 1 }).paints.length);
  const redFins = [xy(18, 40), xy(52, 22), xy(52, 72)];
  await driver.drag(redFins.map((point) => onSheet(layout, point)));
  await expect(page.getByRole('button', { name: 'Find (1 left)' })).toBeAttached();
  await driver.tap(centreOf(layout.tools));
  await driver.tap(onSheet(layout, xy(64, 91)));
  expect((await driver.run()).status().score).toBe(50);
});

test.describe('with a mouse', () => {
  test.use({ ...DESKTOP, hasTouch: false, isMobile: false });

  test('the wheel zooms about the pointer', async ({ page }) => {
    const driver = await openGame(page, game);
    const marks = page.getByRole('button', { name: /^Patch for/ });
    const spots = async () => [
      centreOf((await marks.nth(0).boundingBox())!),
      centreOf((await marks.nth(1).boundingBox())!),
    ];
    const [pointed, other] = await spots();
    await page.mouse.move(pointed.x, pointed.y);
    await page.mouse.wheel(0, -400);
    await expect
      .poll(async () => vec.distance(pointed, (await spots())[1]))
      .toBeGreaterThan(2 * vec.distance(pointed, other));
    expect(vec.distance(pointed, (await spots())[0])).toBeLessThan(3);
    expect((await driver.run()).log).toEqual([]);
  });
});
