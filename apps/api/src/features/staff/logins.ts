import { after } from '../../platform/clock';
import { LOGINS } from '../../platform/http/credentials';
import type { StaffCaller } from '../../platform/http/handler';
import { loginIdIn, signToken } from '../../platform/http/tokens';
import type { Services } from '../../services';

export async function issueStaffToken(services: Services, staffId: number): Promise<string> {
  const expiresAt = after(services.clock.now(), LOGINS.staff.lastsMs);
  const login = await services.db.staffLogin.create({ data: { staffId, expiresAt } });
  return signToken(services, 'staff', String(staffId), login);
}

export async function findStaff(
  services: Services,
  token: string,
): Promise<StaffCaller | undefined> {
  const staffLoginId = loginIdIn(services, 'staff', token);
  if (!staffLoginId) return undefined;
  const where = { logins: { some: { id: staffLoginId } } };
  const staff = await services.db.staff.findFirst({ where });
  return staff ? { staff, staffLoginId } : undefined;
}
