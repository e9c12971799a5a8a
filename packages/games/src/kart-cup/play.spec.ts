/** WebGL is drawn in software here, so the stage is small and the clock is held. */
import { expect, type Page, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

function sceneOf(page: Page) {
  return page
    .locator('.player canvas')
    .first()
    .evaluateHandle((canvas: HTMLCanvasElement) => {
      const context = canvas.getContext('webgl2')!;
      return { context, power: context.getExtension('WEBGL_lose_context')! };
    });
}

test('drifts by two thumbs, waits out a lost context, and lets it go on leaving', async ({
  page,
}) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const { width, height } = driver.size;
  const saved = () => page.evaluate(() => JSON.parse(localStorage['playloft:guest:kart-cup:run']));
  await pass(200);
  await driver.tap({ x: width / 2, y: height / 2 });
  await pass(4600);
  await driver.finger('down', { x: 126, y: height - 48 }, 0);
  await driver.finger('down', { x: width - 46, y: height - 48 }, 1);
  await pass(1200);
  expect((await saved()).log.at(-1)[1]).toEqual({ steer: 4, drift: true, brake: false });

  const scene = await sceneOf(page);
  await scene.evaluate(({ power }) => power.loseContext());
  await pass(200);
  await expect(page.getByRole('status').filter({ hasText: 'The game waits' })).toHaveCount(1);
  const { ticks } = await saved();
  await pass(2000);
  expect((await saved()).ticks).toBe(ticks);

  await scene.evaluate(({ power }) => power.restoreContext());
  await expect.poll(() => scene.evaluate(({ context }) => context.isContextLost())).toBe(false);
  await pass(1400);
  expect((await saved()).ticks).toBeGreaterThan(ticks);
  expect(
    await scene.evaluate(({ context }) => context.getParameter(context.CURRENT_PROGRAM) !== null),
  ).toBe(true);

  await page.evaluate(() => (location.hash = 'left'));
  await expect.poll(() => scene.evaluate(({ context }) => context.isContextLost())).toBe(true);
});

test('says so plainly where there is no WebGL', async ({ page }) => {
  await page.addInitScript(() => {
    const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
    Reflect.set(HTMLCanvasElement.prototype, 'getContext', function (this: unknown, kind: string) {
      return kind === '2d' ? Reflect.apply(getContext, this, [kind]) : null;
    });
  });
  await openGame(page, game);
  await expect(page.getByRole('status').filter({ hasText: 'needs 3D graphics' })).toHaveCount(1);
});
