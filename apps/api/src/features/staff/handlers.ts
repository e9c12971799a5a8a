import { MESSAGES } from '@playloft/contracts';
import { containing, type Staff } from '../../platform/database/client';
import { refusal } from '../../platform/failure';
import type { Context, Handlers } from '../../platform/http/handler';
import { readPage } from '../../platform/paging';
import { isRightPassword } from '../accounts/password-login';
import { audited, mandateOf } from './audit';
import { getDashboard } from './dashboard';
import { issueStaffToken } from './logins';
import { checkMayDemote, createStaff, setStaffPassword, toMember } from './members';

/** Counted by address, so that an unknown one is throttled just like a known one. */
function knows(
  context: Context,
  email: string,
  staff: Staff | null,
  password: string,
): Promise<boolean> {
  const account = { id: `staff ${email}`, passwordHash: staff?.passwordHash ?? null };
  return isRightPassword(context, account, password);
}

export const staffHandlers = {
  async 'admin/login'({ email_address: email, password }, context) {
    const staff = await context.db.staff.findUnique({ where: { email } });
    const isRight = await knows(context, email, staff, password);
    if (!staff || !isRight) throw refusal(MESSAGES.wrongLogin);
    const token = await issueStaffToken(context, staff.id);
    context.setLoginCookie(token, 'staff');
    return { ...toMember(staff), token };
  },

  async 'admin/logout'(_request, { db, staffLoginId, setLoginCookie }) {
    await db.staffLogin.deleteMany({ where: { id: staffLoginId } });
    setLoginCookie(null, 'staff');
    return {};
  },

  'admin/get_me': async (_request, { staff }) => toMember(staff),

  async 'admin/change_password'({ current_password, password }, context) {
    const { staff, staffLoginId } = context;
    if (!(await knows(context, staff.email, staff, current_password))) {
      throw refusal('Your current password is incorrect');
    }
    await setStaffPassword(context, mandateOf(context), staff, password, [staffLoginId]);
    return {};
  },

  'admin/list_staff': async (_request, { db }) => ({
    staff: (await db.staff.findMany({ orderBy: { id: 'asc' } })).map(toMember),
  }),

  'admin/create_staff': async ({ email_address: email, role, password }, context) =>
    toMember(await createStaff(context, mandateOf(context), { email, role, password })),

  async 'admin/set_staff_role'({ id, role }, context) {
    const { email } = await context.db.staff.findUniqueOrThrow({ where: { id } });
    return audited(context, { action: `make ${role}`, subject: email }, async (tx) => {
      await checkMayDemote(context, tx, id);
      return toMember(await tx.staff.update({ where: { id }, data: { role } }));
    });
  },

  async 'admin/delete_staff'({ id }, context) {
    const { email } = await context.db.staff.findUniqueOrThrow({ where: { id } });
    await audited(context, { action: 'remove from staff', subject: email }, async (tx) => {
      await checkMayDemote(context, tx, id);
      await tx.staff.delete({ where: { id } });
    });
    return {};
  },

  async 'admin/list_audit'(request, { db }) {
    const text = containing(request.query);
    const where = { OR: [{ actor: text }, { action: text }, { subject: text }] };
    const { rows, next_cursor } = await readPage(request, (window) =>
      db.auditEntry.findMany({ where, orderBy: { id: 'desc' }, ...window }),
    );
    const entries = rows.map(({ createdAt, ...entry }) => ({
      ...entry,
      created_at: createdAt.toISOString(),
    }));
    return { entries, total: await db.auditEntry.count({ where }), next_cursor };
  },

  'admin/get_dashboard': getDashboard,
} satisfies Partial<Handlers>;
