/** What a player has done stays done, and is done once, whatever her tabs and her network do. */
import { gamePath } from '@playloft/contracts';
import type { BuiltSite } from '@playloft/api/testing';
import type { Page } from '@playwright/test';
import { button, dialog, fill, newPerson, signUp, submitRegistration } from './support/accounts';
import { expect, test } from './support/fixtures';
import { expectPlayable, GAME, placeShape, score } from './support/play';

const RUN_KEY = `playloft:guest:${GAME.slug}:run`;

const savedMoves = (page: Page) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? '{}').log?.length, RUN_KEY);

async function placeAnother(page: Page) {
  await page
    .getByRole('button', { name: /^Shape/ })
    .first()
    .dispatchEvent('click');
  await page
    .getByRole('button', { name: /: fits$/ })
    .last()
    .dispatchEvent('click');
}

/** The server gets the request, and the browser never hears of it. */
function loseAnswerTo(page: Page, path: string) {
  return page.route(
    `**/${path}`,
    async (route) => {
      await route.fetch();
      await page.context().clearCookies();
      await route.abort();
    },
    { times: 1 },
  );
}

async function signUpChild(page: Page, site: BuiltSite) {
  const { id, name, email, password } = await signUp(page);
  await site.sql(
    'update players set email = null, phone = null, parent_email = $2, parent_confirmed_at = now() where id = $1',
    [id, email],
  );
  return { name, parent: email, password };
}

test('a tab that was left open takes up the run where the other has got to', async ({
  page: old,
  context,
}) => {
  await old.goto(GAME.path);
  await placeShape(old);
  const newer = await context.newPage();
  await newer.goto(GAME.path);
  await placeAnother(newer);
  await expect.poll(() => savedMoves(newer)).toBe(2);

  await old.bringToFront();
  await expect
    .poll(async () => (await score(old).innerText()) === (await score(newer).innerText()))
    .toBe(true);
  await old.reload();
  expect(await savedMoves(old)).toBe(2);
});

test('closing a tab does not bring its run back over a newer one', async ({
  page: old,
  context,
}) => {
  await old.goto(GAME.path);
  await placeShape(old);
  const newer = await context.newPage();
  await newer.goto(GAME.path);
  await button(newer, 'Pause').click();
  await button(newer, 'Restart').click();
  await placeAnother(newer);
  await expect.poll(() => savedMoves(newer)).toBe(1);
  const saved = () => newer.evaluate((key) => localStorage.getItem(key), RUN_KEY);
  const newerRun = await saved();

  await old.goto('/about');
  expect(await saved()).toBe(newerRun);
});

test('she is still logged in after the browser has cleared the site’s storage', async ({
  page,
}) => {
  await signUp(page);
  await page.evaluate(() => localStorage.clear());
  await page.goto('/search');
  await expect(button(page, 'Me')).toBeVisible();
});

test('a double tap, and sending again after a lost answer, make one message', async ({
  page,
  site,
}) => {
  const { email } = newPerson();
  await page.goto('/contact');
  await fill(page, { Name: 'Robin', 'Email Address': email, Message: 'Once is enough' });
  await loseAnswerTo(page, 'user/contact_us');
  await button(page, 'Send message').evaluate((send: HTMLElement) => {
    send.click();
    send.click();
  });
  await expect(page.getByRole('alert')).toContainText('Network error');
  await button(page, 'Send message').click();
  await expect(page).toHaveURL('/successmessage');
  expect(await site.sql('select from messages where email = $1', [email])).toHaveLength(1);
});

test('registering again after a lost answer logs her in', async ({ page }) => {
  await page.goto('/search');
  await button(page, 'Login').click();
  await button(dialog(page, 'Login'), 'Register').click();
  await loseAnswerTo(page, 'user/user_register');
  await submitRegistration(page, newPerson());
  await expect(page.getByRole('alert')).toContainText('Network error');
  await button(dialog(page, 'Register'), 'Register').click();
  await button(dialog(page, 'Choose Your Avatar'), 'Skip').click();
  await expect(button(page, 'Me')).toBeVisible();
});

test('a Casino game’s link opens for an adult, and not on a child’s account', async ({
  page,
  site,
}) => {
  await signUp(page);
  await page.goto(gamePath('blackjack'));
  await expectPlayable(page);

  await signUpChild(page, site);
  for (const path of [gamePath('blackjack'), '/play/blackjack/v1']) {
    await page.goto(path);
    await expect(page.getByText('This game is for grown-ups')).toBeVisible();
    await expect(page.locator('.player')).toHaveCount(0);
  }
});

test('a child is told that a new nickname is her new login, and her parent is mailed', async ({
  page,
  site,
}) => {
  const { name, parent } = await signUpChild(page, site);
  await page.goto('/my-profile');
  const offer = page.getByRole('group', { name: 'Nicknames' }).getByRole('button').first();
  await expect(offer).not.toHaveText('Others');
  const nickname = await offer.innerText();
  await offer.click();
  await expect(page.getByText(`you log in as ${nickname}, and no longer as ${name}`)).toBeVisible();
  await button(page, 'Save').click();
  await expect
    .poll(async () => (await site.mailTo(parent)).map(({ subject }) => subject))
    .toContain(`Your child’s nickname is now ${nickname}`);
});
