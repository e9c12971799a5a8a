import { createECDH } from 'node:crypto';
import { WITH_BONUSES } from '@playloft/api/testing';
import { gamePath, PAGES, playerPath } from '@playloft/contracts';
import { loadRules } from '@playloft/games/server';
import type { Page } from '@playwright/test';
import {
  button,
  chooseFromMe,
  dialog,
  fill,
  newPerson,
  signUp,
  submitRegistration,
} from './support/accounts';
import { call } from './support/api';
import { expectSound } from './support/audit';
import { expect, test } from './support/fixtures';
import { mailLinkingTo } from './support/mail';
import { expectPlayable, finishRun, GAME } from './support/play';
import { PHONE } from './support/screens';
import { signInAsStaff } from './support/staff';

test.use({ settings: WITH_BONUSES, ...PHONE });

const rewards = (page: Page) => page.getByRole('status', { name: 'Rewards' });

/** How many of the canvas's pixels are the teal behind the fox, which Crazy Eights has nowhere else. */
function foxTealIn(page: Page) {
  return page.locator('.player canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      if (data[at]! < 50 && data[at + 1]! > 110 && Math.abs(data[at + 1]! - data[at + 2]!) < 25)
        count += 1;
    return count;
  });
}

test('a new player earns a badge, finishes a quest, buys a card back, and a friend sees it in their match', async ({
  page,
  site,
  newDevice,
}) => {
  test.slow();
  await site.sql('delete from quest_draws');
  await site.sql("update quests set enabled = (kind = 'new_games' and goal = 1)");
  await site.restart();
  const ann = await signUp(page);
  await page.goto(PAGES.quests.path);
  await expect(page.getByRole('listitem').filter({ hasText: 'Try a new game' })).toContainText(
    '0 / 1',
  );
  await page.goto(GAME.path);
  await finishRun(page);
  await expect(rewards(page)).toContainText('New badge');
  await chooseFromMe(page, 'Quests');
  await expect(page.getByRole('listitem').filter({ hasText: 'Try a new game' })).toContainText(
    'Done!',
  );
  await page.getByRole('link', { name: 'Badges' }).first().click();
  await button(page, 'Lift-Off, earned').click();
  await expect(dialog(page, 'Lift-Off')).toContainText('% of players');
  await page.keyboard.press('Escape');

  const { total_coin } = await call(page, 'games/get_user_coins', {});
  await page.getByRole('link', { name: 'Looks', exact: true }).click();
  await page.getByRole('button', { name: /Autumn Fox/ }).click();
  await button(page, 'Try it in a game').click();
  await expectPlayable(page);
  await page.getByRole('button', { name: /^Buy for/ }).click();
  await expect(dialog(page, 'Autumn Fox')).toContainText('you have it on');
  await button(dialog(page, 'Autumn Fox'), 'Close').click();
  await expect(page.getByRole('status', { name: 'Your coins' })).toHaveText(
    `${total_coin - 40} coins`,
  );
  await expectSound(page, 'the shop');

  const friend = await newDevice();
  const bea = await signUp(friend, newPerson('Bea'));
  await friend.goto(PAGES.friends.path);
  await page.getByRole('link', { name: 'Friends', exact: true }).click();
  await fill(page, { 'A friend’s code': await friend.getByText(/^\w{4}-\w{4}$/).innerText() });
  await button(page, 'Add').click();
  await expect(page.getByText(`We have asked ${bea.name}`)).toBeVisible();
  await friend.reload();
  await button(friend, 'Accept').click();
  await expect(friend.getByRole('region', { name: 'My friends' })).toContainText('Online');

  await page.reload();
  await expectSound(page, 'friends');
  await button(page, `Play with ${bea.name}`).click();
  await button(page, 'Crazy Eights').click();
  await expect(page.getByRole('heading', { name: 'Invite a friend' })).toBeVisible();
  const fetched: string[] = [];
  friend.on('request', (request) => fetched.push(request.url()));
  await friend.goto(gamePath('crazy-eights'));
  await expectPlayable(friend);
  expect(fetched.filter((url) => url.includes('/looks/'))).toEqual([]);
  expect(await foxTealIn(friend)).toBeLessThan(100);
  await friend.getByRole('button', { name: /^Inbox, \d unread/ }).click();
  await friend.getByRole('link', { name: `${ann.name} invites you to play Crazy Eights` }).click();
  await button(friend, 'Join the game').click();
  for (const player of [page, friend])
    await expect.poll(() => foxTealIn(player)).toBeGreaterThan(300);
});

test('a visitor’s badge shows on her device, and is replayed and paid when she signs up', async ({
  page,
  site,
}) => {
  await page.goto(GAME.path);
  await expectPlayable(page);
  const { ticks, log } = JSON.parse(await site.cli('games', 'autoplay', GAME.slug, '--seed=3'));
  const { version: rulesVersion } = await loadRules(GAME.slug);
  await page.goto('/favicon.svg');
  await page.evaluate(([key, save]) => localStorage.setItem(key, save), [
    `playloft:guest:${GAME.slug}:run`,
    JSON.stringify({ seed: 3, level: 1, options: {}, rulesVersion, ticks, log }),
  ] as const);
  await page.goto(GAME.path);
  await expect(rewards(page)).toContainText('Log in to keep it');
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  const earned = page.getByRole('button', { name: /, earned$/ });
  await expect(earned.first()).toBeVisible();
  const count = await earned.count();

  await page.evaluate(() => scrollTo(0, 0));
  await button(page, 'Login').click();
  await button(dialog(page, 'Login'), 'Register').click();
  await submitRegistration(page, newPerson());
  await expect(
    page.getByRole('status', { name: 'Your coins', includeHidden: true }),
  ).toBeAttached();
  const { achievements } = await call(page, 'user/get_achievements', { navigate: GAME.slug });
  expect(achievements.filter(({ earned_at }) => earned_at)).toHaveLength(count);
});

test('a parent approves her child’s friend from the mailed link, and removes her again', async ({
  page,
  site,
  newDevice,
}) => {
  const [user_name = ''] = (await call(page, 'user/suggest_nicknames', {})).nicknames;
  const child = { user_name, password: 'open sesame' };
  await call(page, 'user/register_child', { ...child, parent_email: 'pa@example.com' });
  const { token, link } = await mailLinkingTo(site, 'pa@example.com', PAGES.parent.path);
  await call(page, 'parent/confirm_child', { token });
  const [childs, friends] = [await newDevice(), await newDevice()];
  await call(childs, 'user/child_login', child);
  const { name } = await signUp(friends);
  await call(childs, 'friends/ask', {
    code: (await call(friends, 'friends/get_friends', {})).code,
  });
  await call(friends, 'friends/accept', { user_name });
  await friends.goto(playerPath(user_name));
  await expect(friends.getByText('the profile is for friends only')).toBeVisible();

  await page.goto(link);
  await button(page, 'Approve').click();
  await expect(page.getByRole('region', { name })).toContainText('You have approved');
  await friends.reload();
  await expect(friends.locator('h1')).toHaveText(user_name);
  await expectSound(friends, 'a profile');
  await button(page, 'Remove').click();
  await expect(page.getByText('no friends here yet')).toBeVisible();
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the browser is asked about push only when she presses the button', async ({
    page,
    site,
  }) => {
    // Chromium has no push service here, so its two calls are stood in for. Nothing is sent to the address.
    const keys = {
      p256dh: createECDH('prime256v1').generateKeys('base64url'),
      auth: 'a'.repeat(22),
    };
    await page.addInitScript(
      (subscription) => {
        Notification.requestPermission = async () => (sessionStorage.asked = 'granted');
        PushManager.prototype.subscribe = async () =>
          Object({ ...subscription, toJSON: () => subscription });
      },
      { endpoint: `${site.url.replace('http', 'https')}/push`, keys },
    );
    await signUp(page);
    await page.goto('/');
    await button(page, 'Inbox').click();
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    expect(await page.evaluate(() => sessionStorage.asked)).toBeUndefined();
    const isPushing = async () => (await call(page, 'inbox/get_notices', {})).is_pushing;
    await button(page, 'Notify me on this device').click();
    await expect.poll(isPushing).toBe(true);
    await expectSound(page, 'the inbox');
    await button(page, 'Stop notifying this device').click();
    await expect.poll(isPushing).toBe(false);
  });
});

test('an admin changes a quest and a price', async ({ page, site }) => {
  await signInAsStaff(page, site, 'admin');
  await page.goto('/admin/quests');
  await button(page, 'Add a quest').click();
  await page.getByLabel('Category').selectOption('Racing');
  await fill(page, { Goal: '7' });
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: /Finish 7 racing games/ })).toContainText(
    'May be drawn',
  );
  await page.goto('/admin/looks');
  await button(page.getByRole('row', { name: /Galaxy/ }), 'Edit').click();
  await fill(page, { 'Price, in coins': '777' });
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: /Galaxy/ })).toContainText('777');
  await page.goto('/admin');
  await expect(page.getByRole('region', { name: 'Who comes back' })).toContainText('After 30 days');
});
