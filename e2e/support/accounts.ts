import { expect, type Locator, type Page } from '@playwright/test';
import { call } from './api';

export interface Person {
  name: string;
  email: string;
  password: string;
}

/** The name filter reads most other digits as letters. */
const SAFE_DIGITS = '269';
let people = 0;

/** Counted, so no two are alike: each worker has a site of its own. */
export function newPerson(firstName = 'Robin'): Person {
  people += 1;
  const number = people
    .toString(SAFE_DIGITS.length)
    .padStart(6, '0')
    .replaceAll(/\d/g, (digit) => SAFE_DIGITS.charAt(Number(digit)));
  return {
    name: `${firstName} ${number}`,
    email: `${firstName.toLowerCase()}${number}@example.com`,
    password: 'open sesame',
  };
}

/** Gives the page's browser a new account, without the forms. It shows on the next page load. */
export async function signUp(page: Page, person = newPerson()): Promise<Person & { id: string }> {
  const { user_id: id } = await call(page, 'user/user_register', {
    user_name: person.name,
    email_address: person.email,
    mobile_number: '5550100',
    password: person.password,
  });
  await page.goto('/favicon.svg');
  await page.evaluate((userId) => {
    localStorage.setItem('userloginidtoken', userId);
    localStorage.setItem('userlogin', 'true');
  }, id);
  return { ...person, id };
}

export function dialog(page: Page, name: string | RegExp): Locator {
  return page.getByRole('dialog', { name });
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

export async function fill(form: Page | Locator, fields: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(fields)) {
    await form.getByLabel(label, { exact: true }).fill(text);
  }
}

export async function submitLogin(
  page: Page,
  { email, password }: Omit<Person, 'name'>,
): Promise<void> {
  const form = dialog(page, 'Login');
  await form.getByLabel('Email Address').fill(email);
  await fill(form, { Password: password });
  await button(form, 'Login').click();
}

export async function logIn(page: Page, person: Omit<Person, 'name'>): Promise<void> {
  await button(page, 'Login').click();
  await submitLogin(page, person);
  await expect(button(page, 'Me')).toBeVisible();
}

export async function chooseFromMe(page: Page, item: string): Promise<void> {
  await button(page, 'Me').click();
  await page.getByRole('menuitem', { name: item }).click();
}

export async function logOut(page: Page): Promise<void> {
  await chooseFromMe(page, 'Logout');
  await button(dialog(page, 'Log Out'), 'Yes').click();
  await expect(button(page, 'Login')).toBeVisible();
}

export async function submitAge(page: Page, years: number): Promise<void> {
  await fill(dialog(page, 'Register'), { 'How old are you?': String(years) });
  await button(dialog(page, 'Register'), 'Continue').click();
}

/** Fills in the Register dialog, which must be open, as an adult. */
export async function submitRegistration(page: Page, person: Person): Promise<void> {
  await submitAge(page, 30);
  await fill(dialog(page, 'Register'), {
    'User Name': person.name,
    'Mobile Number': '(555) 010 0123',
    'Email Address': person.email,
    Password: person.password,
    'Confirm Password': person.password,
  });
  await button(dialog(page, 'Register'), 'Register').click();
}
