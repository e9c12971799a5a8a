import type { AuditEntry } from '@playloft/contracts';
import type { Transaction } from '../../../platform/database/client';
import type { StaffContext } from '../../../platform/http/handler';
import type { Services } from '../../../services';
import { changesBetween, checkUnchanged } from './edits';

/** Who on the staff is acting, and why. */
export interface Attribution {
  actor: string;
  reason: string;
}

/** Written in the transaction of the change itself, so that no change goes unrecorded. */
export async function audit(
  { clock }: Services,
  tx: Transaction,
  entry: Attribution & { action: string; subject: string; changes?: AuditEntry['changes'] },
): Promise<void> {
  await tx.auditEntry.create({ data: { ...entry, createdAt: clock.now() } });
}

export function attributionOf({ staff }: StaffContext, reason = ''): Attribution {
  return { actor: staff.email, reason };
}

/** Until this transaction ends, no other edit from the console reads or writes. */
export async function takeTurnToEdit(tx: Transaction): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('console edits'))`;
}

export interface Entry<Result> {
  action: string;
  /** It may come from the change's result. */
  subject: string | ((result: NoInfer<Result>) => string);
  reason?: string;
  /** For an edit: the thing as the console shows it. The log then says what changed, and from what. */
  read?: (tx: Transaction) => Promise<object | null>;
  /** What the editor saw. If that is no longer so, the edit is refused. */
  was?: Record<string, unknown>;
}

/** As `audited`, in a transaction that is already open. */
export async function auditedIn<Result>(
  context: StaffContext,
  tx: Transaction,
  { action, subject: naming, reason, read, was }: Entry<Result>,
  change: (tx: Transaction) => Promise<Result>,
): Promise<{ result: Result; subject: string }> {
  if (read) await takeTurnToEdit(tx);
  const before = await read?.(tx);
  if (before && was) checkUnchanged(was, before);
  const result = await change(tx);
  const subject = typeof naming === 'string' ? naming : naming(result);
  await audit(context, tx, {
    ...attributionOf(context, reason),
    action,
    subject,
    changes: before ? changesBetween(before, (await read?.(tx)) ?? {}) : [],
  });
  return { result, subject };
}

/** Makes a change from the console, and records it. */
export function audited<Result>(
  context: StaffContext,
  entry: Entry<Result>,
  change: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return context.db.$transaction(
    async (tx) => (await auditedIn(context, tx, entry, change)).result,
  );
}
