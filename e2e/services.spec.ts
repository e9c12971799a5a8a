import { gamePath } from '@playloft/contracts';
import type { Page } from '@playwright/test';
import {
  button,
  dialog,
  fill,
  logOut,
  newPerson,
  signUp,
  submitAge,
  submitRegistration,
} from './support/accounts';
import { call } from './support/api';
import { test } from './support/configured';
import { expect } from './support/fixtures';
import { GAME, placeShape } from './support/play';

function analyticsCommands(page: Page) {
  return page.evaluate(() =>
    JSON.stringify(
      Reflect.get(window, 'dataLayer')?.map((command: IArguments) => [...command]) ?? [],
    ),
  );
}

async function answerPopupWith(page: Page, provider: string, token: string | undefined) {
  await page.evaluate((answer) => Reflect.set(window, 'standInToken', answer), token);
  await button(page, `Continue with ${provider}`).click();
}

test('nothing outside is contacted before consent, after a no, or once it is withdrawn', async ({
  page,
  site,
}) => {
  const outside: string[] = [];
  page.on(
    'request',
    (request) => request.url().startsWith(site.url) || outside.push(request.url()),
  );
  await page.goto('/?id=declined');
  await button(page, 'Decline').click();
  await page.reload({ waitUntil: 'networkidle' });
  expect(outside).toEqual([]);

  await button(page, 'Privacy choices').click();
  await button(page, 'Accept').click();
  await expect(page.getByText('A stand-in ad')).toBeVisible();
  await button(page, 'Privacy choices').click();
  await Promise.all([page.waitForEvent('load'), button(page, 'Decline').click()]);
  await expect(button(page, 'Login')).toBeVisible();
  await expect(page.locator('ins')).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem('deviceId'))).toBeNull();
});

test('after a yes come ads, screen views without tokens, and the campaign’s visit', async ({
  page,
  site,
}) => {
  await page.goto('/?id=spring&role=artist');
  await button(page, 'Accept').click();
  await expect(page.locator('ins')).toHaveAttribute('data-tag-for-age-treatment', '1');
  await expect
    .poll(() => analyticsCommands(page))
    .toContain('["event","screen_view",{"screen_name":"Home"}]');
  const device_id = await page.evaluate(() => localStorage.getItem('deviceId'));
  await expect
    .poll(() => site.sql("select * from visits where ad_id = 'spring'"))
    .toMatchObject([{ device_id, job_role: 'artist', country: 'Iceland' }]);

  await page.goto('/resetpassword?token=secret');
  await expect(page.getByText('A stand-in ad')).toBeVisible();
  expect(await analyticsCommands(page)).toContain('/resetpassword');
  expect(await analyticsCommands(page)).not.toContain('secret');
});

test('no ad stands beside a game for children', async ({ page }) => {
  await page.goto(gamePath('block-burst'));
  await button(page, 'Accept').click();
  await expect(page.getByText('A stand-in ad').first()).toBeAttached();
  await page.goto(gamePath('color-by-number'));
  await expect(button(page, 'Keep for offline')).toBeVisible();
  await expect(page.locator('ins')).toHaveCount(0);
});

test('with every outside script blocked, the site works and the country is Unknown', async ({
  page,
  site,
  providers,
}) => {
  await page.route(`${providers.browser.url}/**`, (route) => route.abort('blockedbyclient'));
  await page.goto('/?id=blocked');
  await button(page, 'Accept').click();
  await expect
    .poll(() => site.sql("select * from visits where ad_id = 'blocked'"))
    .toMatchObject([{ country: 'Unknown', job_role: 'none' }]);
  await page.goto(GAME.path);
  await placeShape(page);
  await button(page, 'Login').click();
  await expect(page.getByRole('alert')).toHaveText('Google login failed');
});

test('a child is neither asked nor measured, whatever was agreed on that device', async ({
  page,
  site,
}) => {
  const { id } = await signUp(page);
  await site.sql(
    "update players set email = null, phone = null, parent_email = 'parent@example.com', parent_confirmed_at = now() where id = $1",
    [id],
  );
  await page.evaluate(() => localStorage.setItem('consent', 'granted'));
  await page.goto('/my-profile');
  await expect(page.getByLabel('Nickname', { exact: true })).toBeVisible();
  await expect(page.locator('ins')).toHaveCount(0);
  expect(await analyticsCommands(page)).toBe('[]');
});

test('Google logs a new player in, refuses another app’s token, and is signed out of', async ({
  page,
  providers,
}) => {
  await page.goto('/search');
  await button(page, 'Login').click();
  await answerPopupWith(
    page,
    'Google',
    await providers.googleToken({ sub: '1', aud: 'another app' }),
  );
  await expect(page.getByRole('alert')).toHaveText('Google login failed');

  await answerPopupWith(
    page,
    'Google',
    await providers.googleToken({ sub: '1', email: 'wren@gmail.com', email_verified: true }),
  );
  await submitAge(page, 30);
  await button(dialog(page, 'Choose Your Avatar'), 'Skip').click();
  await button(dialog(page, 'Referral Bonus'), 'Skip').click();
  expect(await call(page, 'user/get_my_profile', {})).toMatchObject({
    email_address: 'wren@gmail.com',
  });
  await logOut(page);
  expect(await page.evaluate(() => Reflect.get(window, 'signedOutOfGoogle'))).toBe(true);
});

test('Facebook logs in a player who has no address, and a closed popup says so', async ({
  page,
  providers,
}) => {
  await page.goto('/search');
  await button(page, 'Login').click();
  await answerPopupWith(page, 'Facebook', undefined);
  await expect(page.getByRole('alert')).toHaveText('Facebook login failed');

  await answerPopupWith(page, 'Facebook', providers.facebookToken({ id: '77' }));
  await submitAge(page, 30);
  await button(dialog(page, 'Choose Your Avatar'), 'Skip').click();
  await button(dialog(page, 'Referral Bonus'), 'Skip').click();
  await logOut(page);
  expect(await page.evaluate(() => Reflect.get(window, 'signedOutOfFacebook'))).toBeUndefined();

  await button(page, 'Login').click();
  await button(page, 'Continue with Facebook').click();
  await expect(button(page, 'Me')).toBeVisible();
  await page.goto('/my-profile');
  await expect(page.getByText('No email address')).toBeVisible();
});

test('a child who comes by Facebook is asked her age, and gets the child’s form', async ({
  page,
  providers,
  site,
}) => {
  await page.goto('/search');
  await button(page, 'Login').click();
  await answerPopupWith(page, 'Facebook', providers.facebookToken({ id: 'a child' }));
  await submitAge(page, 9);
  await expect(page.getByLabel('Parent’s Email Address')).toBeVisible();
  expect(await site.sql("select from identities where subject = 'a child'")).toEqual([]);
});

test('a newcomer redeems the code in a friend’s profile', async ({ page, newDevice }) => {
  const friend = await newDevice();
  await signUp(friend);
  await friend.goto('/my-profile');
  const code = await friend.locator('code').innerText();

  await page.goto('/search');
  await button(page, 'Login').click();
  await button(dialog(page, 'Login'), 'Register').click();
  await submitRegistration(page, newPerson());
  await button(dialog(page, 'Choose Your Avatar'), 'Skip').click();
  for (const [typed, message] of [
    ['', 'Referral code is required'],
    ['a b', 'Referral code cannot contain spaces'],
  ] as const) {
    await fill(page, { 'Referral code': typed });
    await button(page, 'Apply').click();
    await expect(page.getByText(message)).toBeVisible();
  }
  await fill(page, { 'Referral code': 'NOBODY' });
  await button(page, 'Apply').click();
  await expect(page.getByRole('alert')).toContainText(/code/);
  await fill(page, { 'Referral code': code });
  await button(page, 'Apply').click();
  await button(dialog(page, 'Referral Bonus Applied'), 'OK').click();
  await expect(page.getByRole('status', { name: 'Your coins' })).toHaveText('50 coins');
});
