import type { Transaction } from '../../platform/database/client';
import type { StaffContext } from '../../platform/http/handler';
import type { Services } from '../../services';

/** Who on the staff is acting, and why. */
export interface Mandate {
  actor: string;
  reason: string;
}

/** Written in the transaction of the change itself, so that no change goes unrecorded. */
export async function audit(
  { clock }: Services,
  tx: Transaction,
  entry: Mandate & { action: string; subject: string },
): Promise<void> {
  await tx.auditEntry.create({ data: { ...entry, createdAt: clock.now() } });
}

export function mandateOf({ staff }: StaffContext, reason = ''): Mandate {
  return { actor: staff.email, reason };
}

/** Makes a change from the console, and records it. The subject may come from the change's result. */
export function audited<Result>(
  context: StaffContext,
  entry: {
    action: string;
    subject: string | ((result: NoInfer<Result>) => string);
    reason?: string;
  },
  change: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return context.db.$transaction(async (tx) => {
    const result = await change(tx);
    const subject = typeof entry.subject === 'string' ? entry.subject : entry.subject(result);
    await audit(context, tx, {
      ...mandateOf(context, entry.reason),
      action: entry.action,
      subject,
    });
    return result;
  });
}
