import type { Page } from '@playwright/test';
import { button, dialog, fill, newPerson, signUp } from './support/accounts';
import { call } from './support/api';
import { finishByBot, sendByBot } from './support/bot';
import { confirm, row } from './support/console';
import { expect, test } from './support/fixtures';
import { expectPlayable, finishRun, GAME, receipt, score } from './support/play';
import { PHONE } from './support/screens';
import { signInAsStaff } from './support/staff';

// A site of its own, since these tests announce events and read whole boards.
test.use({ settings: { SITE_NAME: 'Fair Loft' } });

function announce(admin: Page, game: string) {
  const plan = { title: 'Night Cup', description: 'One more.', ends_at: '2099-01-01T00:00:00Z' };
  return call(admin, 'admin/create_event', { ...plan, game, prizes: [] });
}

test('a board of levels says that they are added up, and shows whole names', async ({
  page,
  site,
}) => {
  await page.setViewportSize(PHONE.viewport);
  const { name } = await signUp(page, { ...newPerson(), name: 'Lucky Bunny Hopper' });
  await sendByBot(page, site, { navigate: 'slide-the-ball' });

  await page.goto('/game-leader-board?game=slide-the-ball');
  await expect(page.getByText(/best in each of the \d+ levels, added up/)).toBeVisible();
  const onPodium = page.getByRole('list', { name: 'Podium' }).getByText(name);
  expect(await onPodium.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
  await expect(page.getByLabel('Season')).toHaveCount(0);

  await page.goto('/over-all-leader-board');
  await expect(page.getByRole('radio', { name: 'Best this week' })).toBeChecked();
  await expect(page.getByRole('region', { name: 'Your place' })).toContainText('100');
});

test('a game with new rules offers its past seasons', async ({ page }) => {
  // No game has had two sets of rules yet.
  await page.route('**/get_game_leaderboard*', async (route) => {
    const json = await (await route.fetch()).json();
    json.responseBody.seasons = [2, 1];
    await route.fulfill({ json });
  });
  await page.goto('/game-leader-board?game=chess&period=day');
  const asked = page.waitForRequest(/get_game_leaderboard.*season=1/);
  await page.getByLabel('Season').selectOption('Season 1');
  expect((await asked).url()).toContain('period=all');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a replay starts again from its end, and a report of it reaches a moderator', async ({
  page,
  newDevice,
  site,
}) => {
  const [suspect, watcher] = [await signUp(page, newPerson('Sam')), await newDevice()];
  await signUp(watcher);
  const runId = await sendByBot(page, site, { navigate: 'merge-2048' });
  await sendByBot(watcher, site, { navigate: 'merge-2048' });

  await watcher.goto(`/replay/${runId}`);
  await watcher.getByRole('slider', { name: 'Position' }).press('End');
  await button(watcher, 'Play').click();
  await expect(score(watcher)).toHaveText(/^\d{1,3}$/);
  await expect(button(watcher, 'Pause')).toBeVisible();

  await button(watcher, 'Report this run').click();
  await button(dialog(watcher, 'Report this run'), 'A program seems to play it').click();
  await expect(watcher.getByText('Our staff will watch it')).toBeVisible();

  await signInAsStaff(page, site, 'moderator');
  await page.goto('/admin/suspects');
  const queued = row(page, 'Suspect runs', suspect.name);
  await expect(queued).toContainText('Reported as played by a program by 1 player');
  await button(queued, 'Compare').click();
  await expect(page.getByRole('dialog').getByRole('slider')).toHaveCount(2);
  await page.keyboard.press('Escape');
  await confirm(queued, 'Void', 'A program');
  await expect(page.getByText('No run waits for you')).toBeVisible();
});

test('an only try begins when she says, outlasts a reload, and is followed by practice', async ({
  page,
  site,
}) => {
  await signInAsStaff(page, site, 'admin');
  const { event_id } = await announce(page, 'sudoku');
  const { id: userId } = await signUp(page);
  const tickets = () => site.sql('select practice from runs where player_id = $1', [userId]);

  await page.goto('/event/free-online-games/sudoku');
  await expect(page.getByRole('heading', { name: 'Only your first try counts' })).toBeVisible();
  expect(await tickets()).toEqual([]);
  await button(page, 'Start my try').click();
  await expectPlayable(page);
  await page.reload();
  await expectPlayable(page);
  expect(await tickets()).toEqual([{ practice: false }]);

  const sitting = { site, userId, slug: 'sudoku', saveName: `event-${event_id}` };
  await finishByBot(page, sitting);
  await expect(receipt(page)).toContainText('Rank #1');
  await expect(page.getByText('Your try is on the board')).toBeVisible();
  await button(page, 'Play again').click();
  await expect(page.getByText('This run is practice')).toBeVisible();
});

test('of two events on one game, her run counts for the one that she joined', async ({
  page,
  site,
}) => {
  await signInAsStaff(page, site, 'admin');
  const [first, second] = [await announce(page, GAME.slug), await announce(page, GAME.slug)];
  await signUp(page);
  await page.goto(`/events/${second.event_id}`);
  await button(page, 'Join').click();
  await finishRun(page);
  await expect(receipt(page)).toContainText('Rank #1');

  const entries = async ({ event_id }: typeof first) =>
    (await call(page, 'games/get_event_leaderboard', { event_id })).total;
  expect([await entries(first), await entries(second)]).toEqual([0, 1]);
});

test('a further run takes three calls: its ticket, its moves and the board', async ({ page }) => {
  await signUp(page);
  // A best that will stand, so that no save has to be sent.
  const saves = [{ slug: GAME.slug, level: 1, score: 100_000, stars: 3, won: false }];
  await call(page, 'user/sync_saves', { saves });
  await page.goto(`/coin${GAME.path}`);
  await finishRun(page);
  await expect(receipt(page)).toContainText('+10 coins');

  // The inbox and the visit’s length go by the clock, whatever she plays.
  const calls: string[] = [];
  page.on('request', (request) =>
    calls.push(
      ...(request.url().match(/(?<=\/api\/v1\/)(?!inbox|games\/record_visit)[\w/]+/) ?? []),
    ),
  );
  await button(page, 'Play again').click();
  await finishRun(page);
  await expect(page.getByRole('status', { name: 'Your coins' })).toHaveText('20 coins');
  await expect
    .poll(() => new Set(calls))
    .toEqual(new Set(['games/start_run', 'games/update_user_coins', 'games/get_game_leaderboard']));
});

test('an event’s editor names its fields, brings back the usual rules, and is for admins only', async ({
  page,
  newDevice,
  site,
}) => {
  await signInAsStaff(page, site, 'admin');
  const { event_id, rules } = await announce(page, 'chess');
  await call(page, 'admin/edit_event', { event_id, rules: ['Be kind.'] });
  const editor = `/admin/events/${event_id}/edit`;

  await page.goto(editor);
  await fill(page, { Rules: 'No.\n'.repeat(21) });
  await button(page, 'Save').click();
  await expect(page.getByText('Rules must not exceed 20 lines')).toBeVisible();
  await fill(page, { Rules: '', Ends: '2003-01-01T00:00' });
  await button(page, 'Save').click();
  await expect(page.getByText('The end must be in the future')).toBeVisible();
  await fill(page, { Ends: '2098-01-01T00:00' });
  await button(page, 'Save').click();
  await expect(button(page, 'End now')).toBeVisible();
  expect((await call(page, 'games/get_event', { event_id })).rules).toEqual(rules);

  const moderator = await newDevice();
  await signInAsStaff(moderator, site, 'moderator');
  await moderator.goto(`/admin/events/${event_id}`);
  await expect(moderator.locator('h1')).toHaveText('Night Cup');
  await expect(moderator.getByRole('link', { name: 'Edit' })).toHaveCount(0);
  await moderator.goto(editor);
  await expect(moderator.locator('h1')).toBeVisible();
  await expect(button(moderator, 'Save')).toHaveCount(0);
});
