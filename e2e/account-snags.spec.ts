/** Slips, second thoughts and slow answers in the account dialogs, the profile and the forms. */
import type { Page } from '@playwright/test';
import {
  button,
  dialog,
  fill,
  newPerson,
  signUp,
  submitAge,
  submitRegistration,
} from './support/accounts';
import { call } from './support/api';
import { expect, test } from './support/fixtures';
import { mailLinkingTo } from './support/mail';
import { expectPlayable, GAME } from './support/play';

test.use({ settings: { FEATURE_REFERRAL: 'true' } });

async function openRegister(page: Page, path = '/search') {
  await page.goto(path);
  await button(page, 'Login').click();
  await button(dialog(page, 'Login'), 'Register').click();
}

test('a form’s late reply leaves her in the game that she has opened', async ({ page }) => {
  const held = new Promise<() => Promise<void>>((resolve) => {
    void page.route('**/games/user_feedback', (route) => resolve(() => route.continue()));
  });
  await page.goto('/feedback');
  await fill(page, { Message: 'Sent on a slow line' });
  await button(page, 'Send feedback').click();
  await page.getByRole('link', { name: 'Playloft home' }).click();
  await page.getByRole('link', { name: GAME.name }).first().click();
  await expectPlayable(page);

  const release = await held;
  const [reply] = await Promise.all([page.waitForResponse('**/user_feedback'), release()]);
  await reply.finished();
  await button(page, 'Favourite').click();
  await expect(page).toHaveURL(GAME.path);
});

test('the profile shows no stale message or figure', async ({ page, newDevice, site }) => {
  const player = await signUp(page);
  await page.goto('/my-profile');
  await fill(page, { Address: '1 Attic Lane' });
  await button(page, 'Save').click();
  await expect(page.getByText('Your profile has been saved.')).toBeVisible();
  await fill(page, { Address: '2 Attic Lane' });
  await expect(page.getByText('Your profile has been saved.')).toBeHidden();

  const friend = await newDevice();
  const { id } = await signUp(friend);
  await site.sql(
    `insert into ledger (player_id, amount, reason, subject, note, created_at, counts_at)
     values ($1, 50, 'referrer', $2, 'A friend joined with your code', now(), now())`,
    [player.id, id],
  );
  await page.getByRole('radio', { name: 'Coins' }).check();
  await expect(page.getByText('+50')).toBeVisible();
  await expect(page.getByRole('status', { name: 'Your coins' })).toHaveText('50 coins');
});

test('a change of address can be cancelled', async ({ page }) => {
  const player = await signUp(page);
  const { email } = newPerson('Wren');
  await call(page, 'user/change_email', {
    email_address: email,
    current_password: player.password,
  });
  await page.goto('/my-profile');
  await expect(page.getByText(`Changes to ${email}`)).toBeVisible();
  await button(page, 'Cancel the change of address').click();
  await expect(page.getByText(`Changes to ${email}`)).toBeHidden();
});

test('an address follows her from Login to Forgot Password and back, until she closes it', async ({
  page,
}) => {
  await page.goto('/search');
  await button(page, 'Login').click();
  await fill(page, { 'Email Address': 'robin@example.co' });
  await button(page, 'Forgot Password?').click();
  const forgot = dialog(page, 'Forgot Password');
  await expect(forgot.getByLabel('Email Address')).toHaveValue('robin@example.co');
  await fill(forgot, { 'Email Address': 'robin@example.com' });
  await button(forgot, 'Login').click();
  await expect(dialog(page, 'Login').getByLabel('Email Address')).toHaveValue('robin@example.com');
  await button(page, 'Forgot Password?').click();
  await button(page, 'Send reset link').click();
  await button(dialog(page, 'Reset Link Sent'), 'OK').click();
  await button(page, 'Login').click();
  await expect(page.getByLabel('Email Address')).toHaveValue('');
});

test('a child’s reset leads to her own login', async ({ page, site }) => {
  const { email, password } = newPerson('Parent');
  const [nickname] = (await call(page, 'user/suggest_nicknames', {})).nicknames;
  await call(page, 'user/register_child', { parent_email: email, password, user_name: nickname! });
  const { token } = await mailLinkingTo(site, email, '/parent');
  await call(page, 'parent/confirm_child', { token });
  await call(page, 'user/forgot_password', { email_address: email });

  await page.goto((await mailLinkingTo(site, email, '/resetpassword')).link);
  await fill(page, { 'New Password': 'a new one', 'Confirm Password': 'a new one' });
  await button(page, 'Change password').click();
  await button(page, 'Log in').click();
  await expect(dialog(page, 'Login').getByLabel('Nickname')).toHaveValue(nickname!);
  await fill(page, { Password: 'a new one' });
  await page.keyboard.press('Enter');
  await expect(button(page, 'Me')).toBeVisible();
});

test('registering from a game keeps the game, and the referral step outlasts a double tap and a reload', async ({
  page,
}) => {
  await openRegister(page, GAME.path);
  await submitRegistration(page, newPerson());
  const [avatars, referral] = [dialog(page, 'Choose Your Avatar'), dialog(page, 'Referral Bonus')];
  await expect(avatars).toBeVisible();
  await page.clock.install();
  await page.reload();

  await expect(avatars).toBeVisible();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(avatars, 'Skip').dispatchEvent('click');
  await button(referral, 'Skip').dispatchEvent('click');
  await page.clock.resume();
  await expect(button(referral, 'Skip')).toBeEnabled();

  await page.reload();
  await button(referral, 'Skip').click();
  await page.reload();
  await expectPlayable(page);
  await expect(page).toHaveURL(GAME.path);
  await expect(referral).toBeHidden();
});

test('a mistyped age is corrected once, by a date of birth, and the rules come before the typing', async ({
  page,
}) => {
  const form = dialog(page, 'Register');
  await openRegister(page);
  await submitAge(page, 1);
  await expect(form).toContainText('You are 1.');
  await button(form, 'Mistyped?').click();
  await fill(form, { 'When were you born?': '2001-05-17' });
  await button(form, 'Continue').click();

  await expect(form.getByLabel('User Name')).toHaveAccessibleDescription(
    /^3 to 30 letters, numbers or spaces/,
  );
  await expect(button(form, 'Mistyped?')).toBeHidden();
  const password = form.getByLabel('Password', { exact: true });
  await expect(password).toHaveAccessibleDescription('5 to 16 characters.');
  await expect(password).toHaveAttribute('passwordrules', 'minlength: 5; maxlength: 16;');
});

test('a page that needs a mailed link says so when the link was cut short', async ({ page }) => {
  await signUp(page);
  for (const path of ['/verify-email', '/confirm-subscription']) {
    await page.goto(path);
    await expect(page.getByText('Please open the whole link')).toBeVisible();
  }
});
