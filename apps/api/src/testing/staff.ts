import type { StaffRole } from '@playloft/contracts';
import { issueStaffToken } from '../features/people/staff/logins';
import { bearerClient, type Client } from './client';
import type { TestSite } from './site';

export interface TestStaff extends Client {
  id: number;
  email: string;
  token: string;
}

/** A signed-in member of staff with no password, for tests that are not about signing in. */
export async function addStaff(
  site: TestSite,
  role: StaffRole = 'admin',
  script?: string,
): Promise<TestStaff> {
  const email = `${role}-${crypto.randomUUID()}@example.com`;
  const data = { email, role, passwordHash: '', createdAt: site.clock.now() };
  const { id } = await site.db.staff.create({ data });
  const token = await issueStaffToken(site.services, site.db, id, { script });
  return { ...bearerClient(site.url, token), id, email, token };
}
