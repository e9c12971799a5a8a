/** Changes that can be undone: each is kept as the fields that it touched, before and after. */
import { DESIGN_LIMITS } from '@playloft/contracts';
import type { Transaction } from '../../../platform/database/client';
import type { StaffContext } from '../../../platform/http/handler';
import { attributionOf, audit, takeTurnToEdit } from './audit';
import { changesBetween, fieldsThatDiffer } from './edits';

/** Null is a thing that did not exist yet, or no longer does. */
export interface Patch<Key> {
  key: Key;
  before: object | null;
  after: object | null;
}

export interface Patches {
  design?: Patch<'design'>;
  /** By its slug. */
  article?: Patch<string>;
  /** In the order of their ids. */
  games?: Patch<number>[];
}

interface Change {
  action: string;
  subject: string;
  patches: Patches;
}

/** Undefined if nothing differs. */
export function patchBetween<Key>(
  key: Key,
  before: object | null,
  after: object | null,
): Patch<Key> | undefined {
  if (!before || !after) return before === after ? undefined : { key, before, after };
  const fields = fieldsThatDiffer(after, before);
  const pick = (whole: object): object =>
    Object.fromEntries(fields.map((field) => [field, Reflect.get(whole, field)]));
  return fields.length > 0 ? { key, before: pick(before), after: pick(after) } : undefined;
}

async function keep(
  context: StaffContext,
  tx: Transaction,
  { action, subject, patches }: Change,
): Promise<number | null> {
  const { design, article, games = [] } = patches;
  if (!design && !article && games.length === 0) return null;
  const attribution = attributionOf(context);
  const { before, after } = design ?? article ?? (games.length === 1 ? games[0] : undefined) ?? {};
  await audit(context, tx, {
    ...attribution,
    action,
    subject,
    changes: before && after ? changesBetween(before, after) : [],
  });
  const { id } = await tx.siteChange.create({
    data: {
      actor: attribution.actor,
      summary: `${action} ${subject}`,
      patches: JSON.parse(JSON.stringify(patches)),
      createdAt: context.clock.now(),
    },
    select: { id: true },
  });
  await tx.siteChange.deleteMany({ where: { id: { lte: id - DESIGN_LIMITS.changesKept } } });
  return id;
}

/** Makes a change from the console, and records it in the audit log and among those that can be undone. */
export async function undoably(
  context: StaffContext,
  make: (tx: Transaction) => Promise<Change>,
): Promise<{ change_id: number | null; patches: Patches }> {
  const made = await context.db.$transaction(async (tx) => {
    // Ids then commit in their order, so the highest tells other processes of every change.
    await takeTurnToEdit(tx);
    const change = await make(tx);
    return { change_id: await keep(context, tx, change), patches: change.patches };
  });
  await context.design.refresh();
  return made;
}
