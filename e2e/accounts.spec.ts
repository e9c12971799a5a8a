import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import {
  button,
  dialog,
  fill,
  logIn,
  logOut,
  newPerson,
  signUp,
  submitAge,
  submitLogin,
  submitRegistration,
} from './support/accounts';
import { call } from './support/api';
import { expect, test } from './support/fixtures';
import { mailLinkingTo } from './support/mail';
import { finishRun, GAME } from './support/play';

async function downloadFrom(page: Page, label: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, label).click(),
  ]);
  return readFile(await download.path(), 'utf8');
}

test('the Register form shows each rule’s message, and takes any script and stray spaces', async ({
  page,
}) => {
  const form = dialog(page, 'Register');
  await page.goto('/search');
  await button(page, 'Login').click();
  await expect(page.getByRole('button', { name: /Google|Facebook/ })).toHaveCount(0);
  await button(dialog(page, 'Login'), 'Register').click();
  await submitAge(page, 30);
  await fill(form, {
    'User Name': 'a_b',
    'Mobile Number': '12',
    Password: 'abc',
    'Confirm Password': 'abd',
  });
  await button(form, 'Register').click();
  await expect(form.locator('[aria-live]')).toHaveText([
    'User Name must contain only letters, numbers, or spaces',
    'Enter a valid mobile number (digits, +, - allowed)',
    'Email Address is required',
    'Password must be at least 5 characters',
    'Passwords do not match',
  ]);
  await button(form, 'Show Password').click();
  await expect(form.getByLabel('Password', { exact: true })).toHaveAttribute('type', 'text');

  await button(form, 'Close').click();
  await expect(button(page, 'Login')).toBeFocused();
  await button(page, 'Login').click();
  await button(dialog(page, 'Login'), 'Register').click();
  const person = newPerson();
  await submitRegistration(page, {
    ...person,
    name: ' प्रिया 李 ',
    email: ` ${person.email.toUpperCase()} `,
  });
  await button(dialog(page, 'Choose Your Avatar'), 'Skip').click();
  await expect(page).toHaveURL('/');
  expect(await call(page, 'user/get_my_profile', {})).toMatchObject({
    user_name: 'प्रिया 李',
    email_address: person.email,
  });
});

test('logging out reaches other tabs, and a wrong password or a dead network says so', async ({
  page,
  context,
}) => {
  const player = await signUp(page);
  const otherTab = await context.newPage();
  await otherTab.goto('/my-profile');
  await expect(otherTab.getByRole('heading', { level: 1 })).toHaveText(player.name);
  await page.goto('/contact');
  await logOut(page);
  await expect(otherTab.getByText('Log in to see this page')).toBeVisible();
  await expect(call(page, 'user/get_my_profile', {})).rejects.toThrow('401');

  await button(page, 'Login').click();
  await submitLogin(page, { ...player, password: 'not this one' });
  await expect(page.getByRole('alert')).toHaveText(
    'You have entered an incorrect email address or password',
  );
  await page.route('**/user/user_login', (route) => route.abort(), { times: 1 });
  await submitLogin(page, player);
  await expect(page.getByRole('alert')).toHaveText(
    'Network error, please check your connection and try again.',
  );
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/');
  await expect(otherTab.getByRole('heading', { level: 1 })).toHaveText(player.name);
});

test('a forgotten password is reset from a mail, once', async ({ page, site }) => {
  const player = await signUp(page);
  const renewed = { 'New Password': 'a new one', 'Confirm Password': 'a new one' };
  await page.goto('/search');
  await logOut(page);
  await button(page, 'Login').click();
  await button(page, 'Forgot Password?').click();
  await fill(dialog(page, 'Forgot Password'), { 'Email Address': player.email });
  await button(page, 'Send reset link').click();
  await expect(dialog(page, 'Reset Link Sent')).toBeVisible();

  const { link } = await mailLinkingTo(site, player.email, '/resetpassword');
  await page.goto(link);
  await fill(page, renewed);
  await button(page, 'Change password').click();
  await expect(page.getByText('Your password has been changed')).toBeVisible();
  await logIn(page, { ...player, password: 'a new one' });

  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText(/expired|used/);
  await expect(page.getByLabel('New Password')).toHaveCount(0);
});

test('a player edits her profile, changes her address and password, takes her data and leaves', async ({
  page,
  site,
}) => {
  const player = await signUp(page);
  const next = newPerson('Wren');
  await page.goto('/my-profile');
  await fill(page, { 'User Name': next.name, Address: '1 Attic Lane' });
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(next.name);

  await button(page, 'Change email').click();
  await fill(page, { 'New Email Address': next.email, 'Current Password': player.password });
  await button(page, 'Send the link').click();
  await page.goto((await mailLinkingTo(site, next.email, '/verify-email')).link);
  await button(page, 'Confirm').click();
  await expect(page.getByText('Your Email Address is confirmed.')).toBeVisible();

  await page.goto('/my-profile');
  await button(page, 'Change password').click();
  await fill(page, {
    'Current Password': player.password,
    'New Password': 'a new one',
    'Confirm Password': 'a new one',
  });
  await page.keyboard.press('Enter');
  await expect(page.getByText('Your password has been changed.')).toBeVisible();
  await button(page, 'Close').click();
  expect(await downloadFrom(page, 'Download my data')).toContain('1 Attic Lane');

  await button(page, 'Log out everywhere').click();
  await logIn(page, { email: next.email, password: 'a new one' });
  await button(page, 'Delete my account').click();
  await fill(page, { 'Current Password': 'a new one' });
  await button(page, 'Delete for good').click();
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Goodbye');
  expect(await site.sql('select 1 from players where id = $1', [player.id])).toEqual([]);
});

test('a child’s account works once a parent says yes, and the parent can export and delete it', async ({
  page,
  site,
}) => {
  const { email: parent, password } = newPerson('Parent');
  const form = dialog(page, 'Register');
  await page.goto('/search');
  await button(page, 'Login').click();
  await button(dialog(page, 'Login'), 'Register').click();
  await submitAge(page, 9);
  await expect(form.getByLabel('Mobile Number')).toHaveCount(0);
  const offer = form
    .getByRole('group')
    .getByRole('button', { name: /^(?!Others)/ })
    .first();
  const nickname = await offer.innerText();
  await offer.click();
  await fill(form, {
    'Parent’s Email Address': parent,
    Password: password,
    'Confirm Password': password,
  });
  await button(form, 'Register').click();
  await button(dialog(page, 'Ask your parent'), 'OK').click();

  async function logInAsChild() {
    await button(page, 'Login').click();
    await button(page, 'Use my nickname').click();
    await fill(page, { Nickname: nickname, Password: password });
    await page.keyboard.press('Enter');
  }
  await logInAsChild();
  await expect(page.getByRole('alert')).toContainText(/parent/);

  const { link } = await mailLinkingTo(site, parent, '/parent');
  await page.goto(link);
  await button(page, 'Allow this account').click();
  await expect(page.getByText('You have allowed this account')).toBeVisible();
  await logInAsChild();
  await expect(button(page, 'Me')).toBeVisible();
  await expect(button(page, 'Get the newsletter')).toHaveCount(0);
  await page.goto('/free-online-games/Casino-games');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Page not found');

  await page.goto(link);
  expect(await downloadFrom(page, 'Download its data')).toContain(nickname);
  await button(page, 'Delete the account').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('The account has been deleted.')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Login')).toBeVisible();
});

test('a guest’s progress and favourites join her account, follow her, and leave with her', async ({
  page,
  newDevice,
}) => {
  const best = (device: Page) => device.locator('.player-caption');
  const laptop = await newDevice();
  const player = await signUp(laptop);

  await page.goto(GAME.path);
  await finishRun(page);
  const score = await page.locator('.player-total').innerText();
  await button(page, 'Favourite').click();
  await button(page, 'Log in to earn coins').click();
  await submitLogin(page, player);
  await expect(best(page)).toHaveText(`Best ${score}`);
  await expect
    .poll(async () => (await call(page, 'user/sync_favourites', {})).favourites)
    .toHaveLength(1);

  await Promise.all([laptop.waitForResponse('**/user/sync_saves'), laptop.goto('/search')]);
  await laptop.getByRole('link', { name: GAME.name }).click();
  await expect(best(laptop)).toHaveText(`Best ${score}`);
  await expect(button(laptop, 'Favourite')).toHaveAttribute('aria-pressed', 'true');

  await logOut(page);
  await expect(best(page)).toHaveText(GAME.name);
  await expect(button(page, 'Favourite')).toHaveAttribute('aria-pressed', 'false');
  await page.goto('/');
  await expect(page.getByAltText(GAME.name).first()).toBeVisible();
  await expect(page.getByText('Continue playing')).toHaveCount(0);
});
