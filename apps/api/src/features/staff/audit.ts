import type { Transaction } from '../../platform/database/client';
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
