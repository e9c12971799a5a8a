import { centreOf, shifted } from '@playloft/engine/stage';
import { expect, type Page, test } from '@playwright/test';
import { guestRecord, hurry, openGame, PHONE, savedWorld, seedWorld } from '../../studio';
import { game } from './index';
import { CART, FIRST_SHAFT, LIFT } from './mine';
import released from './released.json' with { type: 'json' };
import { crewArea, layoutFor, SKY_HEIGHT } from './view/layout';

const { slug } = game.meta;
const mine = released[1];
const dialog = (page: Page, name: string) => page.getByRole('dialog', { name });
const key = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

test.describe('on a phone', () => {
  test.use(PHONE);

  test('taps dig, lift and sell, and the cash is there after a reload', async ({ page }) => {
    await hurry(page);
    const driver = await openGame(page, game);
    const { width, window } = layoutFor(driver.size);
    const lessons = [
      ['the mole', FIRST_SHAFT],
      ['the lift', LIFT],
      ['the cart', CART],
    ] as const;
    for (const [words, station] of lessons) {
      await expect(page.locator('.player-coach')).toContainText(`Tap ${words}`);
      await driver.tap(centreOf(shifted(crewArea(width, station), 0, window.y + SKY_HEIGHT)));
    }
    await expect.poll(async () => (await savedWorld(page, game))?.cash).toBe(8);
    await page.reload();
    await expect(key(page, /Root Cellar: hire/)).toBeAttached();
  });
});

test('pays for time away, and is played by keyboard', async ({ page }) => {
  await seedWorld(page, game, mine, Date.now() - 3_600_000);
  await openGame(page, game);
  await expect(key(page, 'Thank you!')).toBeAttached();
  for (const name of ['Enter', 'Enter']) await page.keyboard.press(name);
  await expect(key(page, 'Thank you!')).not.toBeAttached();
  await key(page, /^Dig deeper/).press('Enter');
  await expect
    .poll(async () => (await savedWorld(page, game))?.stations.length)
    .toBe(mine.stations.length + 1);
});

test('a newer world is left as it is, and a damaged one is kept', async ({ page }) => {
  await seedWorld(page, game, mine);
  const sound = (await guestRecord(page, slug))!;
  await guestRecord(page, slug, { ...sound, version: 99 });
  await page.goto(`/?game=${slug}`);
  await expect(dialog(page, 'This world is newer')).toBeVisible();
  expect(await guestRecord(page, slug)).toEqual({ ...sound, version: 99 });

  await guestRecord(page, slug, { ...sound, packed: 'torn' });
  await page.reload();
  await key(page, 'Start a new world').click();
  await expect(page.locator('.player-score')).toContainText('25 m');
  expect((await guestRecord(page, slug))?.asides).toMatchObject([{ packed: 'torn' }]);
});

test('a tab stops once another has the world', async ({ page, context }) => {
  await hurry(page);
  await seedWorld(page, game, mine);
  await openGame(page, game);
  const other = await context.newPage();
  await openGame(other, game);
  await expect(dialog(page, 'Open in another tab')).toBeVisible();
  await other.close();
  await key(page, 'Play here').click();
  await expect(page.locator('.player')).toHaveAttribute('data-phase', 'running');
});

test('plays where storage is blocked, and says that it is not saved', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await openGame(page, game);
  await key(page, 'Root Cellar: to work').press('Enter');
  await expect(page.locator('.player-caption')).toContainText('Not saved');
});
