import { WITH_BONUSES } from '@playloft/api/testing';
import { button, signUp } from './support/accounts';
import { expect, test } from './support/fixtures';
import { GAME, placeShape } from './support/play';

test.use({
  hasSeenEvent: false,
  settings: {
    FEATURE_COINS: 'false',
    ...WITH_BONUSES,
    FEATURE_EVENT: 'false',
    FEATURE_BLOG: 'false',
    SITE_NAME: 'Attic Arcade',
    YOUTUBE_URL: 'https://video.example/attic',
  },
});

test('a site shows its own name and links, and nothing of a feature that is off', async ({
  page,
  site,
}) => {
  await signUp(page);
  await page.goto('/');
  await expect(page).toHaveTitle('Play Free Online Games On Attic Arcade');
  await expect(page.getByRole('banner')).toContainText('ATTIC ARCADE');
  await expect(page.getByRole('link', { name: /youtube|facebook/ })).toHaveText(['youtube']);
  await expect(
    page.getByText(/Blogs|Live event|Daily Challenge|Score Board|Coin Games|Quests|Looks/),
  ).toHaveCount(0);
  await button(page, 'Me').click();
  await expect(page.getByRole('menuitem')).toHaveText([
    'My Profile',
    'Badges',
    'Friends',
    'Logout',
  ]);

  for (const path of [
    '/over-all-leader-board',
    '/event-score-board',
    '/quests',
    '/looks',
    `/coin${GAME.path}`,
  ]) {
    await page.goto(path);
    await expect(page.locator('h1'), path).toHaveText('Page not found');
  }
  await page.goto(GAME.path);
  await placeShape(page);
  expect(await site.sql('select 1 from runs')).toEqual([]);
});
