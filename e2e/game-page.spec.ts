/** Nothing on the page gets between a player and her game. */
import { gamePath, PAGES } from '@playloft/contracts';
import type { Page } from '@playwright/test';
import { button, dialog, logIn, logOut, signUp, submitLogin } from './support/accounts';
import { expect, test } from './support/fixtures';
import { expectPlayable, finishRun, GAME, placeShape } from './support/play';
import { PHONE } from './support/screens';

/** Whether any of the keys would have scrolled the page, which takes too long to wait for. */
async function scrollsWith(page: Page, ...keys: string[]) {
  const unhandled = await page.evaluateHandle(() => {
    const events: KeyboardEvent[] = [];
    addEventListener('keydown', (event) => event.isTrusted && events.push(event), true);
    return events;
  });
  for (const key of keys) await page.keyboard.press(key);
  return unhandled.evaluate((events) => events.some((event) => !event.defaultPrevented));
}

test('arrows and Space leave the page where it is, and P resumes', async ({ page }) => {
  await page.goto(GAME.path);
  await placeShape(page);
  await page.keyboard.press('p');
  expect(await scrollsWith(page, 'ArrowDown')).toBe(false);
  await expect(button(page, 'Restart')).toBeFocused();
  await page.keyboard.press('p');
  await expect(dialog(page, 'Paused')).toBeHidden();

  await page.keyboard.press('p');
  await button(page, 'How to play').click();
  await page.locator('.player-reading').click();
  expect(await scrollsWith(page, 'ArrowDown', 'Space')).toBe(false);
  await page.keyboard.press('Escape');

  await button(page, 'Favourite').click();
  expect(await scrollsWith(page, 'Space', 'ArrowDown')).toBe(false);
  await expect(button(page, 'Favourite')).toHaveAttribute('aria-pressed', 'true');
  await page.mouse.click(4, 300);
  expect(await scrollsWith(page, 'ArrowDown', 'Space')).toBe(false);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.getByRole('contentinfo').click({ position: { x: 4, y: 60 } });
  expect(await scrollsWith(page, 'ArrowUp')).toBe(true);
});

test('each level shows its best and its stars after a reload', async ({ page }) => {
  await page.goto('/favicon.svg');
  await page.evaluate(() => {
    const bests = { 1: { score: 1250, stars: 2, won: true } };
    const progress = JSON.stringify({ level: 1, options: {}, bests });
    localStorage.setItem('playloft:guest:gem-cascade:progress', progress);
  });
  await page.goto(gamePath('gem-cascade'));
  await expect(page.locator('.player-bar')).toContainText('Best 1,250');
  await expect(page.locator('.player-bar').getByLabel('2 of 3 stars')).toBeVisible();
  await button(page, 'Levels').click();
  await expect(page.getByRole('button', { name: /^Level 1:.*2 of 3 stars/ })).toContainText(
    '1,250',
  );
});

test('the login dialog shows in full screen', async ({ page }) => {
  await page.goto(GAME.path);
  await button(page, 'Full screen').click();
  await finishRun(page);
  await button(page, 'Log in to earn coins').click();
  await button(dialog(page, 'Login'), 'Close').click();
  await button(page, 'Play again').click();
  await expectPlayable(page);
  await button(page, 'Exit full screen').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement === null)).toBe(true);
});

test('sharing moves nothing', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await page.goto(GAME.path);
  const before = await button(page, 'Favourite').boundingBox();
  await button(page, 'Share').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  expect(await button(page, 'Favourite').boundingBox()).toEqual(before);
});

test('a login keeps her on the game, and does what she had asked for', async ({ page }) => {
  const person = await signUp(page);
  await page.goto(gamePath('sudoku'));
  await logOut(page);
  await button(page, 'Like').click();
  await submitLogin(page, person);
  await expect(button(page, 'Like 1')).toHaveAttribute('aria-pressed', 'true');

  await logOut(page);
  await logIn(page, person);
  await expect(page).toHaveURL(gamePath('sudoku'));
});

test('Back returns to the tile that was opened, and a resumed game comes first', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('region', { name: 'Featured' }).scrollIntoViewIfNeeded();
  await page.getByRole('region', { name: 'Top Categories' }).waitFor();
  const tile = page.getByRole('link', { name: 'Poker Squares' }).last();
  // It is the last game, and each page of them loads as she gets there.
  await expect.poll(() => page.keyboard.press('End').then(() => tile.count())).toBe(1);
  await tile.hover();
  const top = async () => Math.round((await tile.boundingBox())!.y);
  await tile.evaluate((link) => link.scrollIntoView({ block: 'center' }));
  const before = await top();
  await tile.click();
  await expectPlayable(page);
  await page.keyboard.press('ArrowDown');
  await Promise.all([page.waitForResponse('**/record_play'), page.keyboard.press('Enter')]);
  await page.goBack();
  await expect(tile).toBeFocused();
  // A page scrolls by whole pixels, and tiles lie between them.
  await expect.poll(async () => Math.abs((await top()) - before)).toBeLessThanOrEqual(1);

  await page.goto(GAME.path);
  await placeShape(page);
  await page.goto(gamePath('poker-squares'));
  await expectPlayable(page);
  const square = page.locator('.player-targets button').last();
  await Promise.all([page.waitForResponse('**/record_play'), square.dispatchEvent('click')]);
  await page.goto('/');
  const recent = page.getByRole('region', { name: 'Continue playing' }).getByRole('link');
  await expect(recent.first()).toHaveAccessibleName('Poker Squares');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Favourite, Share and the next game are on the first screen, held either way', async ({
    page,
  }) => {
    await page.goto(GAME.path);
    for (const size of [PHONE.viewport, { width: 640, height: 360 }]) {
      await page.setViewportSize(size);
      await expect(button(page, 'Favourite')).toBeInViewport({ ratio: 1 });
      await expect(button(page, 'Share')).toBeInViewport({ ratio: 1 });
    }
    await page.getByRole('link', { name: /^Next game/ }).tap();
    await expect(page).not.toHaveURL(GAME.path);
    await expectPlayable(page);
  });

  test('the daily challenge says so beside the game, with the streak', async ({ page }) => {
    await page.goto(PAGES.dailyChallenge.path);
    await expect(page.getByText('Daily Challenge').first()).toBeInViewport();
    await expect(page.getByText('Start a streak').first()).toBeInViewport();
  });
});

test('a page whose code is on its way has the header and a placeholder', async ({ page }) => {
  await page.route('**/assets/EventPage-*.js', () => undefined);
  await page.goto(PAGES.eventBoard.path, { waitUntil: 'commit' });
  await expect(page.getByRole('banner')).toBeVisible();
  await expect(page.getByRole('main').getByRole('status')).toBeVisible();
});
