import { after } from '../../../platform/clock';
import type { StaffLogin, Transaction } from '../../../platform/database/client';
import { LOGINS } from '../../../platform/http/credentials';
import type { StaffCaller } from '../../../platform/http/handler';
import { loginIdIn, signToken } from '../../../platform/http/tokens';
import type { Services } from '../../../services';
import { twoStepOf } from './two-step';

/** A person's sign-in, or with `script` a named token that lasts as long as it is told to. */
export async function issueStaffToken(
  services: Services,
  tx: Transaction,
  staffId: number,
  {
    script = null,
    lastsMs = LOGINS.staff.lastsMs,
  }: Partial<Pick<StaffLogin, 'script'>> & { lastsMs?: number } = {},
): Promise<string> {
  const expiresAt = after(services.clock.now(), lastsMs);
  const login = await tx.staffLogin.create({ data: { staffId, expiresAt, script } });
  return signToken(services, 'staff', String(staffId), login);
}

export async function findStaff(
  services: Services,
  token: string,
): Promise<StaffCaller | undefined> {
  const id = loginIdIn(services, 'staff', token);
  if (!id) return undefined;
  const login = await services.db.staffLogin.findUnique({
    where: { id },
    include: { staff: true },
  });
  if (!login) return undefined;
  const { staff, script } = login;
  const lacksTwoStep = script === null && twoStepOf(services.config, staff) === 'required';
  return { staff, staffLoginId: id, lacksTwoStep };
}
