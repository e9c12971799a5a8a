import { gamePath } from '@playloft/contracts';
import { expect, test } from './support/fixtures';
import { GAME, placeShape } from './support/play';
import { scriptsIn } from './support/weight';

const isPatch = ({ url }: { url: string }) => url.includes('oldBrowsers');

test('games play in a browser that lacks what came after Safari 15', async ({ page }) => {
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await page.addInitScript(() => {
    const late = 'at findLast findLastIndex toReversed toSorted toSpliced with'.split(' ');
    for (const name of late) Reflect.deleteProperty(Array.prototype, name);
    Reflect.deleteProperty(String.prototype, 'at');
    Reflect.deleteProperty(Object, 'hasOwn');
    Reflect.deleteProperty(Object, 'groupBy');
    Reflect.deleteProperty(Promise, 'withResolvers');
    Reflect.deleteProperty(AbortSignal, 'timeout');
    Reflect.deleteProperty(AbortSignal, 'any');
    Reflect.deleteProperty(CanvasRenderingContext2D.prototype, 'roundRect');
    Reflect.deleteProperty(window, 'structuredClone');
    Reflect.deleteProperty(window, 'requestIdleCallback');
  });
  await page.goto(GAME.path);
  await placeShape(page);
  await page.goto(gamePath('hearts'));
  await page.locator('main .player[data-phase=waiting]').waitFor();
  expect((await scriptsIn(page)).filter(isPatch)).toHaveLength(1);
  expect(errors).toEqual([]);
});

test('a new browser fetches no patches, and is not called old', async ({ page }) => {
  await page.goto(GAME.path);
  await placeShape(page);
  expect((await scriptsIn(page)).filter(isPatch)).toEqual([]);
  await expect(page.getByText('This browser is too old')).toBeHidden();
});
