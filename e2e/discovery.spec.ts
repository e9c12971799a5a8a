import { gamePath, listingPath, tagPath } from '@playloft/contracts';
import { button } from './support/accounts';
import { expect, test } from './support/fixtures';
import { GAME, placeShape } from './support/play';
import { signInAsStaff } from './support/staff';

test('a slip is forgiven while she types, and her words stay in the box', async ({ page }) => {
  await page.goto('/contact');
  await page.getByLabel('Search games').click();
  const box = page.getByRole('combobox', { name: 'Search games' });
  await box.pressSequentially('solitare');
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('Klondike');
  await box.press('Enter');
  await expect(page.getByRole('main')).toContainText('games for “solitaire”');
  await expect(box).toHaveValue('solitare');
  await page.getByRole('link', { name: 'Klondike Solitaire' }).click();
  await expect(box).toHaveValue('');
});

test('a game leads to its tags, whose pages filter by players', async ({ page }) => {
  await page.goto(gamePath('goal-clash'));
  await page.getByRole('list', { name: 'Tags' }).getByRole('link', { name: 'Football' }).click();
  await expect(page).toHaveURL(tagPath('football'));
  await expect(page).toHaveTitle('Football Games | Playloft');
  await page.getByLabel('Players').selectOption('2 players');
  await expect(page.getByText('3 games, free to play')).toBeVisible();

  await page.goto(`${listingPath('word-games')}?players=4&device=toaster`);
  await button(page, 'Clear the filters').click();
  await expect(page.getByRole('link', { name: 'Five Letters' })).toBeVisible();
});

test('home offers games like those she played, and asks the server for none of them', async ({
  page,
}) => {
  await page.goto(GAME.path);
  await placeShape(page);
  const alike = page.getByRole('region', { name: 'More like this' }).getByRole('link');
  const mostAlike = await alike.first().getAttribute('href');
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url() + (request.postData() ?? '')));
  await page.goto('/');
  const offered = page.getByRole('region', { name: 'Like the games you played' }).getByRole('link');
  await expect(offered.first()).toHaveAttribute('href', mostAlike!);
  expect(asked.filter((request) => /\/api\/.*block-burst/.test(request))).toEqual([]);
});

test('staff see a search that found nothing, and answer it with another name', async ({
  page,
  site,
}) => {
  const reported = page.waitForResponse('**/record_missed_search');
  await page.goto('/search?rg=quidditch');
  await reported;
  await expect(page.getByRole('region', { name: 'More to play' })).toBeVisible();

  await signInAsStaff(page, site, 'admin');
  await page.goto('/admin/games/1');
  await page.getByLabel('Other names').fill('Quidditch,  brooms,\n');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await page.getByRole('link', { name: 'Missed searches' }).click();
  // Other tests on this site may have missed too.
  const missed = page.getByRole('row', { name: /quidditch/ });
  await expect(missed).toContainText('Now finds Parking');
  await button(missed, 'Dismiss').click();
  await expect(missed).toBeHidden();
});

test('the line of categories shows the one that is open', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(listingPath('word-games'));
  const current = page.getByRole('navigation', { name: 'Categories' }).locator('[aria-current]');
  await expect(current).toBeInViewport({ ratio: 1 });
});

test('home has no blank band down to its foot, and no huge tile among Top Categories', async ({
  page,
}) => {
  await page.goto('/');
  await expect
    .poll(async () => {
      await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
      return page.getByRole('link', { name: /^Education/ }).count();
    })
    .toBeGreaterThan(0);
  const widths = await page
    .getByRole('region', { name: 'Top Categories' })
    .getByRole('link')
    .filter({ has: page.locator('img') })
    .evaluateAll((covers) => covers.map((cover) => cover.clientWidth));
  expect(widths.length).toBeGreaterThan(12);
  expect(Math.max(...widths)).toBeLessThan(260);

  const tallestGap = () =>
    page.locator('main :is(a, h2, p, img)').evaluateAll((parts) => {
      const boxes = parts
        .map((part) => part.getBoundingClientRect())
        .filter(({ height }) => height);
      let [filledTo, gap] = [Infinity, 0];
      for (const [index, { top, bottom }] of boxes.toSorted((a, b) => a.top - b.top).entries()) {
        gap = Math.max(gap, top - filledTo);
        filledTo = index === 0 ? bottom : Math.max(filledTo, bottom);
      }
      return gap;
    });
  // Placeholders stand in for the next page of games until it arrives.
  await expect.poll(tallestGap).toBeLessThan(200);
});
