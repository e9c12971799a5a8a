import { button, signUp } from './support/accounts';
import { call } from './support/api';
import { finishByBot } from './support/bot';
import { expect, test } from './support/fixtures';
import { finishRun, GAME, receipt, score } from './support/play';

test('a run on a board can be watched by anyone with its link, to the same score', async ({
  page,
  newDevice,
  site,
}) => {
  const player = await signUp(page);
  await page.goto(GAME.path);
  await finishRun(page);
  await expect(receipt(page)).toContainText('+10 coins');
  const total = await page.locator('.player-total').innerText();
  await page.getByRole('link', { name: 'Whole board' }).click();
  await page.getByRole('radio', { name: 'Today' }).click();
  await expect(page).toHaveURL(`/game-leader-board?game=${GAME.slug}&period=day`);
  await expect(page.getByText('starts afresh in')).toBeVisible();
  await page
    .getByRole('region', { name: 'Your place' })
    .getByRole('link', { name: /^Watch/ })
    .click();
  await expect(page).toHaveURL(/\/replay\//);

  const stranger = await newDevice();
  await stranger.goto(page.url());
  await expect(stranger.getByRole('heading', { level: 1 })).toHaveText(
    `${player.name} plays ${GAME.name}`,
  );
  await stranger.getByRole('slider', { name: 'Position' }).press('End');
  await expect(score(stranger)).toHaveText(total);

  await site.sql('update runs set rules_version = rules_version - 1 where player_id = $1', [
    player.id,
  ]);
  await stranger.reload();
  await expect(stranger.getByRole('main')).toContainText(/cannot be watched.*(rules|version)/);
});

test('a long board pages both ways, and pins and finds my row', async ({ page, site }) => {
  const me = await signUp(page);
  await site.sql(`
    with crowd as (
      insert into players (id, name, name_key, referral_code, created_at)
      select gen_random_uuid(), 'Rival ' || n, 'rival ' || n, n, now() from generate_series(1, 45) n
      returning id, referral_code::int as n
    )
    insert into board_entries (player_id, board, score, tiebreak)
    select id, 'all/coins', 1000 - 10 * n, -n from crowd`);
  await site.sql(
    "insert into board_entries (player_id, board, score, tiebreak) values ($1, 'all/coins', 557, -99)",
    [me.id],
  );
  const rows = page.getByRole('list', { name: 'Ranking' }).getByRole('listitem');

  await page.goto('/over-all-leader-board?period=all');
  await expect(page.getByRole('region', { name: 'Your place' })).toContainText(
    '3 coins behind #44',
  );
  await expect(page.getByRole('region', { name: 'Your place' })).toBeInViewport();
  await button(page, 'Next page').click();
  await expect(rows.first()).toHaveText(/^21Rival 21/);
  await button(page, 'Previous page').click();
  await expect(rows.first()).toHaveText(/^4Rival 4/);
  await button(page, 'Find me').click();
  await expect(rows.filter({ hasText: me.name })).toHaveText(/^45/);
  await expect(rows).toHaveCount(20);
});

test('a board that cannot be fetched says so, and recovers', async ({ page }) => {
  await page.route('**/get_leaderboard_userV2*', (route) => route.abort());
  await page.goto('/over-all-leader-board?period=all');
  await expect(page.getByRole('alert')).toContainText('Failed to fetch leaderboard');
  await page.unrouteAll();
  await button(page, 'Retry').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the daily challenge starts a streak, and has a board of its own', async ({ page, site }) => {
  const player = await signUp(page);
  const { day, game } = await call(page, 'games/get_daily_challenge', {});
  await page.goto('/');
  await page.getByRole('button', { name: /Daily Challenge/ }).click();
  await finishByBot(page, { site, userId: player.id, slug: game.slug, saveName: `daily-${day}` });
  await expect(receipt(page)).toContainText('Rank #1');
  await expect(page.getByRole('heading', { name: '1 day in a row' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Podium' })).toContainText(player.name);
});
