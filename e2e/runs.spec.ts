import { MESSAGES } from '@playloft/contracts';
import type { Page } from '@playwright/test';
import { button, logIn, signUp, submitLogin } from './support/accounts';
import { call } from './support/api';
import { expect, test } from './support/fixtures';
import { finishRun, GAME, playToEnd, placeShape, receipt } from './support/play';

const SUBMISSION = '**/games/update_user_coins';

async function expectPaidOnce(page: Page) {
  await expect(page.getByRole('status', { name: 'Your coins' })).toHaveText('10 coins');
  await expect
    .poll(() =>
      page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('outbox:'))),
    )
    .toEqual([]);
  expect((await call(page, 'games/get_user_coins', {})).total_coin).toBe(10);
}

test('a run begun online and finished offline counts once on reconnecting', async ({
  page,
  context,
}) => {
  await signUp(page);
  await page.goto(GAME.path);
  await placeShape(page);
  await context.setOffline(true);
  await playToEnd(page);
  await expect(receipt(page)).toContainText('Saved on this device');

  await context.setOffline(false);
  await expect(receipt(page)).toContainText('+10 coins');
  await expectPaidOnce(page);
});

test('a run whose answer was lost is sent again by the next visit, and paid once', async ({
  page,
}) => {
  await signUp(page);
  await page.route(SUBMISSION, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await page.goto(GAME.path);
  await finishRun(page);
  await expect(receipt(page)).toContainText('Saved on this device');

  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.goto('/search');
  await expectPaidOnce(page);
});

test('a run that the server thinks early is kept, and sent again', async ({ page }) => {
  await signUp(page);
  const json = { responseCode: 201, responseMessage: MESSAGES.runTooEarly, responseBody: null };
  await page.route(SUBMISSION, (route) => route.fulfill({ json }), { times: 1 });
  await page.goto(GAME.path);
  await finishRun(page);
  await expect(receipt(page)).toContainText('+10 coins');
});

test('a run that outlasts its login says so, and counts at the next', async ({ page }) => {
  const player = await signUp(page);
  await page.goto(GAME.path);
  await placeShape(page);
  await call(page, 'user/logout', {});
  await playToEnd(page);
  await expect(receipt(page)).toContainText('You are logged out');
  expect(await page.evaluate(() => localStorage.getItem('userlogin'))).toBeNull();

  await logIn(page, player);
  await expectPaidOnce(page);
});

test('a run whose rules were replaced by a deploy gets a plain message and no score', async ({
  page,
  site,
}) => {
  const { id } = await signUp(page);
  await page.goto(GAME.path);
  await placeShape(page);
  await site.sql('update runs set rules_version = rules_version - 1 where player_id = $1', [id]);
  await playToEnd(page);
  await expect(receipt(page)).toContainText(/updated/i);
  expect((await call(page, 'games/get_user_coins', {})).total_coin).toBe(0);
});

test('a visitor on a coin path plays under an invitation, and a login brings her back', async ({
  page,
  context,
}) => {
  const player = await signUp(page);
  await context.clearCookies();
  await page.goto(`/coin-${GAME.slug}`);
  await expect(page).toHaveURL(`/coin${GAME.path}`);
  await button(page, 'Log in to earn coins').click();
  await submitLogin(page, player);
  await expect(button(page, 'Log in to earn coins')).toBeHidden();
  await expect(page).toHaveURL(`/coin${GAME.path}`);
});
