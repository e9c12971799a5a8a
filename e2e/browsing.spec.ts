import { GAME_CONTACTS, gamePath } from '@playloft/contracts';
import type { Page } from '@playwright/test';
import { button, dialog, signUp } from './support/accounts';
import { call } from './support/api';
import { expect, test } from './support/fixtures';
import { GAME, placeShape } from './support/play';
import { PHONE } from './support/screens';

function stored(page: Page, key: string) {
  return page.evaluate((name) => localStorage.getItem(name), key);
}

/** Goes there as a link inside the site does, so the server's own redirects take no part. */
async function goInApp(page: Page, path: string) {
  await expect(page.getByRole('banner')).toBeVisible();
  await page.evaluate((address) => {
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}

test('buttons keep their look, however the build has split the style sheets', async ({ page }) => {
  await page.goto('/contact');
  await expect(button(page, 'Send message')).toHaveCSS('background-color', 'rgb(255, 210, 63)');
});

test('the site follows aliases by itself', async ({ page }) => {
  await page.goto('/search');
  for (const [alias, path] of [
    ['/block-burst', GAME.path],
    ['/goalclash', gamePath('goal-clash')],
    ['/swipethrow', gamePath('swipe-throw')],
    ['/coin-block-burst', `/coin${GAME.path}`],
    ['/blog-limit-parking-pro-xtreme', '/blog/limit-parking-pro-xtreme'],
    ['/parking-pro-xtreme', '/free-online-games/parking-pro-xtreme'],
  ] as const) {
    await goInApp(page, alias);
    await expect(page).toHaveURL(path);
    expect(new URL((await page.request.get(alias)).url()).pathname).toBe(path);
  }
  await goInApp(page, '/free-online-games/PUZZLE-games');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Puzzle Games');
});

test('each app game is linked from its contact page and from More Games', async ({ page }) => {
  for (const { path, slug, name } of GAME_CONTACTS) {
    await page.goto(path);
    await expect(page.getByRole('link', { name: 'Play', exact: true })).toHaveAttribute(
      'href',
      gamePath(slug),
    );
    await goInApp(page, '/moregames');
    await page.getByRole('article').filter({ hasText: name }).getByRole('link').first().click();
    await expect(page).toHaveURL(gamePath(slug));
  }
});

test('an unknown path searches for its last words, and they stay text', async ({ page }) => {
  expect((await page.goto('/old/site/block_burst'))?.status()).toBe(404);
  await expect(page.getByText('1 game for “block burst”')).toBeVisible();

  await page.goto(`/free-online-games/${encodeURIComponent('<img src=x>')}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Page not found');
  await expect(page.getByText('“<img src=x>”')).toBeVisible();
});

test('search forgives case, spaces and spelling, and takes % and _ as text', async ({ page }) => {
  for (const [query, summary] of [
    ['8 ball', '1 game for “8 ball”'],
    ['BURST ', /games? for “BURST”/],
    ['blok burst', '1 game for “block burst”. You typed “blok burst”.'],
    ['badminton', 'No game matches “badminton”. These come closest.'],
    ['100%', 'No game matches “100%”'],
    ['_', 'No game matches “_”'],
  ] as const) {
    await page.goto(`/search?rg=${encodeURIComponent(query)}`);
    await expect(page.getByRole('main')).toContainText(summary);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('suggestions work by keyboard, and Enter alone searches', async ({ page }) => {
    const box = page.getByRole('combobox', { name: 'Search games' });
    await page.goto('/contact');
    await page.getByLabel('Search games').tap();
    await box.pressSequentially('BLOCK b');
    await expect(page.getByRole('option')).toContainText(['Block Burst']);
    await box.press('Enter');
    await expect(page).toHaveURL('/search?rg=BLOCK%20b');

    await box.fill('block bur');
    await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(1);
    await box.press('ArrowDown');
    await expect(page.getByRole('listbox').getByRole('option', { selected: true })).toBeVisible();
    await box.press('Enter');
    await expect(page).toHaveURL(GAME.path);
    await placeShape(page);
  });
});

test('a recruitment link is stored, shows its job, and is forgotten when the page closes', async ({
  page,
  site,
}) => {
  await site.sql(
    "insert into openings (name, role, description) values ('Level Designer', 'design', 'Draws lots')",
  );
  await page.goto('/?id=ad-7&role=design');
  await expect(page).toHaveURL('/');
  await expect(page.getByRole('region', { name: 'Job opening' })).toContainText(
    'Level DesignerRole: design · Id: ad-7',
  );

  await page.goto('/?role=design');
  expect([await stored(page, 'id'), await stored(page, 'role')]).toEqual(['', 'design']);
  await page.goto('/search');
  expect([await stored(page, 'id'), await stored(page, 'role')]).toEqual([null, null]);
});

test('home does not wait for a job lookup that hangs', async ({ page }) => {
  await page.route('**/user/get_career_name*', () => undefined);
  await page.goto('/?id=1');
  await expect(page.getByRole('button', { name: /Daily Challenge/ })).toBeVisible();
});

test('inside the app, home is /?app=1', async ({ page }) => {
  await page.goto('/?app=1');
  await page.goto('/contact');
  await page.getByRole('link', { name: 'Playloft home' }).click();
  await expect(page).toHaveURL('/?app=1');
});

test('a played game is counted once, and offered again on home', async ({ page }) => {
  const game = { navigate: GAME.slug };
  await signUp(page);
  const before = (await call(page, 'games/get_game_details', game)).plays;
  await page.goto(GAME.path);
  await Promise.all([page.waitForResponse('**/games/record_play'), placeShape(page)]);
  await call(page, 'games/record_play', game);
  expect((await call(page, 'games/get_game_details', game)).plays).toBe(before + 1);

  await page.getByRole('link', { name: 'Playloft home' }).click();
  await expect(
    page.getByRole('region', { name: 'Continue playing' }).getByRole('link'),
  ).toHaveAccessibleName(GAME.name);
});

test('a favourite is kept, listed and removed', async ({ page }) => {
  const favourites = dialog(page, 'Favourite Games');
  await page.goto(GAME.path);
  await button(page, 'Favourite').click();
  expect(JSON.parse((await stored(page, 'Fav_list')) ?? '')).toEqual([
    { link: GAME.path, image: 'block-burst.webp' },
  ]);

  await page.goto('/search');
  await button(page, 'Favourite games').click();
  await button(favourites, `Remove ${GAME.name}`).click();
  await expect(favourites).toContainText('No favorites found');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Favourite games')).toBeFocused();
});

test('a player likes a game, changes her mind, and shares it', async ({ page, context, site }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await signUp(page);
  await page.goto(GAME.path);
  await button(page, 'Like').click();
  await expect(button(page, 'Like 1')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Dislike').click();
  await expect(button(page, 'Like')).toHaveAttribute('aria-pressed', 'false');
  await page.reload();
  await expect(button(page, 'Dislike 1')).toHaveAttribute('aria-pressed', 'true');

  await button(page, 'Share').click();
  await expect(button(page, 'Link copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(site.url + GAME.path);
});

test('with the API dead, a page says so and recovers', async ({ page }) => {
  await page.goto(GAME.path);
  await page.route('**/api/**', (route) => route.abort());
  await page.getByRole('link', { name: 'Playloft home' }).click();
  await expect(page.getByRole('alert')).toContainText(
    'Network error, please check your connection and try again.',
  );

  await page.unrouteAll();
  await button(page, 'Retry').click();
  await expect(page.getByRole('button', { name: /Daily Challenge/ })).toBeVisible();
});

test('with the database away, a built-in game still plays', async ({ page }) => {
  const down = { responseCode: 503, responseMessage: 'Please try again soon', responseBody: null };
  await page.route('**/api/**', (route) => route.fulfill({ status: 503, json: down }));
  // The page that the server sends for every address meanwhile.
  await page.goto('/index.html');
  await expect(page.getByRole('alert')).toContainText(down.responseMessage);
  await goInApp(page, GAME.path);
  await expect(page.getByText('without coins or ranks')).toBeVisible();
  await placeShape(page);
  await goInApp(page, gamePath('an-uploaded-game'));
  await expect(page.getByRole('alert')).toContainText(down.responseMessage);
});

test('a chunk that a deploy removed reloads the page, and one that stays lost offers Retry', async ({
  page,
}) => {
  let loads = 0;
  page.on('request', (request) => (loads += Number(request.isNavigationRequest())));
  await page.goto('/search');
  await page.route('**/assets/FeedbackPage-*', (route) =>
    loads === 1 ? route.fulfill({ status: 404 }) : route.continue(),
  );
  await page.getByRole('link', { name: 'Feedback' }).click();
  await expect(page.getByLabel('Message')).toBeVisible();
  expect(loads).toBe(2);

  await page.route('**/assets/CareersPage-*', (route) => route.fulfill({ status: 404 }));
  await page.getByRole('link', { name: 'Careers' }).click();
  await expect(page.locator('h1')).toHaveText('Unexpected Application Error!');
  await expect(page.getByText('Loading chunk CareersPage failed')).toBeVisible();
  expect(loads).toBe(3);

  await page.unrouteAll();
  await button(page, 'Retry').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Careers');
});
