import type { StaffMember, StaffRole } from '@playloft/contracts';
import type { Staff, Transaction } from '../../../platform/database/client';
import { Failure, refusal } from '../../../platform/failure';
import type { StaffContext } from '../../../platform/http/handler';
import type { Services } from '../../../services';
import { audit, type Attribution } from './audit';
import { endSignIns, twoStepOf } from './two-step';

export function toMember({ config }: Services, staff: Staff): StaffMember {
  const { id, email, role, createdAt } = staff;
  return {
    id,
    email,
    role,
    created_at: createdAt.toISOString(),
    two_step: twoStepOf(config, staff),
  };
}

export async function createStaff(
  services: Services,
  attribution: Attribution,
  { email, role, password }: { email: string; role: StaffRole; password: string },
  check?: (tx: Transaction) => Promise<void>,
): Promise<Staff> {
  const passwordHash = await services.passwords.hash(password);
  return services.db.$transaction(async (tx) => {
    await check?.(tx);
    const [staff] = await tx.staff.createManyAndReturn({
      data: { email, role, passwordHash, createdAt: services.clock.now() },
      skipDuplicates: true,
    });
    if (!staff) throw refusal(`${email} is already on the staff`);
    await audit(services, tx, { ...attribution, action: `add ${role}`, subject: email });
    return staff;
  });
}

/** Ends the member's sign-ins, but for the one that is to be kept. */
export async function setStaffPassword(
  services: Services,
  attribution: Attribution,
  { id, email }: Staff,
  password: string,
  keptLoginIds: string[] = [],
): Promise<void> {
  const passwordHash = await services.passwords.hash(password);
  await services.db.$transaction(async (tx) => {
    await tx.staff.update({ where: { id }, data: { passwordHash } });
    await endSignIns(tx, id, keptLoginIds);
    await audit(services, tx, { ...attribution, action: 'change password', subject: email });
  });
}

export async function takeTurnOnRoles(tx: Transaction): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('staff roles'))`;
}

/** Admins take turns and never demote themselves, so a site always keeps one. */
export async function checkMayDemote(
  { staff }: StaffContext,
  tx: Transaction,
  id: number,
): Promise<void> {
  if (id === staff.id) throw refusal('Another admin must do this to your own account');
  await takeTurnOnRoles(tx);
  if ((await tx.staff.count({ where: { id: staff.id, role: 'admin' } })) === 0) {
    throw new Failure(403, 'You are no longer an admin');
  }
}
