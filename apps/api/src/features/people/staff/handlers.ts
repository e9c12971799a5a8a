import { MESSAGES } from '@playloft/contracts';
import type { Staff } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Context, Handlers } from '../../../platform/http/handler';
import { isRightPassword } from '../accounts/password-login';
import { audited, attributionOf } from './audit';
import { listAudit } from './audit-log';
import { claimSite } from './first-admin';
import { issueStaffToken } from './logins';
import { checkMayDemote, createStaff, setStaffPassword, toMember } from './members';
import { checkCode, twoStepHandlers } from './two-step';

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
  ...twoStepHandlers,
  'admin/claim_site': claimSite,

  async 'admin/login'({ email_address: email, password, code }, context) {
    const staff = await context.db.staff.findUnique({ where: { email } });
    const isRight = await knows(context, email, staff, password);
    if (!staff || !isRight) throw refusal(MESSAGES.wrongLogin);
    if (staff.codeStep !== null) {
      if (!code) throw refusal(MESSAGES.codeNeeded);
      await checkCode(context, staff, code);
    }
    const token = await issueStaffToken(context, context.db, staff.id);
    context.setLoginCookie(token, 'staff');
    return { ...toMember(context, staff), token };
  },

  async 'admin/logout'(_request, { db, staffLoginId, setLoginCookie }) {
    await db.staffLogin.deleteMany({ where: { id: staffLoginId } });
    setLoginCookie(null, 'staff');
    return {};
  },

  'admin/get_me': async (_request, context) => toMember(context, context.staff),

  async 'admin/change_password'({ current_password, password }, context) {
    const { staff, staffLoginId } = context;
    if (!(await knows(context, staff.email, staff, current_password))) {
      throw refusal('Your current password is incorrect');
    }
    await setStaffPassword(context, attributionOf(context), staff, password, [staffLoginId]);
    return {};
  },

  'admin/list_staff': async (_request, context) => {
    const members = await context.db.staff.findMany({ orderBy: { id: 'asc' } });
    return { staff: members.map((member) => toMember(context, member)) };
  },

  'admin/create_staff': async ({ email_address: email, role, password }, context) =>
    toMember(
      context,
      await createStaff(context, attributionOf(context), { email, role, password }),
    ),

  async 'admin/set_staff_role'({ id, role }, context) {
    const { email } = await context.db.staff.findUniqueOrThrow({ where: { id } });
    return audited(
      context,
      {
        action: `make ${role}`,
        subject: email,
        read: (tx) => tx.staff.findUnique({ where: { id }, select: { role: true } }),
      },
      async (tx) => {
        await checkMayDemote(context, tx, id);
        return toMember(context, await tx.staff.update({ where: { id }, data: { role } }));
      },
    );
  },

  async 'admin/delete_staff'({ id }, context) {
    const { email } = await context.db.staff.findUniqueOrThrow({ where: { id } });
    await audited(context, { action: 'remove from staff', subject: email }, async (tx) => {
      await checkMayDemote(context, tx, id);
      await tx.staff.delete({ where: { id } });
    });
    return {};
  },

  'admin/list_audit': listAudit,
} satisfies Partial<Handlers>;
