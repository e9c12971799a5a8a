import type { Page } from '@playwright/test';
import { button, dialog, logIn, signUp } from './support/accounts';
import { call } from './support/api';
import { expect, test } from './support/fixtures';

const navigate = 'idle-mine';
const PATH = `/free-online-games/${navigate}`;

async function dig(page: Page, saved: string): Promise<void> {
  await page.getByRole('button', { name: 'Root Cellar: to work' }).press('Enter');
  // A pause saves and sends at once.
  await page.keyboard.press('p');
  await expect(page.locator('.player-caption')).toHaveText(saved);
}

test('a guest’s world moves to her account, and a second one is kept beside it', async ({
  page,
  newDevice,
}) => {
  const laptop = await newDevice();
  const person = await signUp(laptop);

  await page.goto(PATH);
  await dig(page, 'Saved on this device');
  await logIn(page, person);
  await expect(page.locator('.player-caption')).toHaveText('Saved in your account');
  expect((await call(laptop, 'user/get_world', { navigate })).world).not.toBeNull();

  const tablet = await newDevice();
  await tablet.goto(PATH);
  await dig(tablet, 'Saved on this device');
  await logIn(tablet, person);
  await expect(dialog(tablet, 'Which world?')).toContainText('Your account');
  await tablet.getByRole('button', { name: /Played as a guest/ }).click();
  await expect(tablet.locator('.player-caption')).toHaveText('Saved in your account');
  expect((await call(laptop, 'user/get_world', { navigate })).world?.aside).not.toBeNull();
  await button(tablet, 'Pause').click();
  await button(tablet, 'Other copies').click();
  await expect(dialog(tablet, 'Other copies')).toContainText('Set aside');
});
