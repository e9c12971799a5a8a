import type { BuiltSite } from '@playloft/api/testing';
import type { StaffRole } from '@playloft/contracts';
import type { BrowserContext, Page } from '@playwright/test';
import { newPerson } from './accounts';
import { call } from './api';

export const STAFF_PASSWORD = 'a long staff password';

/** Makes a member of staff, and returns her address. */
export async function hire(site: BuiltSite, role: StaffRole): Promise<string> {
  const { email } = newPerson(role);
  await site.createStaff(email, role, STAFF_PASSWORD);
  return email;
}

export async function signInAsStaff(
  browser: Page | BrowserContext,
  site: BuiltSite,
  role: StaffRole,
): Promise<string> {
  const email = await hire(site, role);
  await call(browser, 'admin/login', { email_address: email, password: STAFF_PASSWORD });
  return email;
}
