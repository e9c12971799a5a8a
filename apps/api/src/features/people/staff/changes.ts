/** Changes that can be undone: each is kept as the fields that it touched, before and after. */
import { DESIGN_LIMITS } from '@playloft/contracts';
import type { Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { StaffContext } from '../../../platform/http/handler';
import { attributionOf, audit, takeTurnToEdit } from './audit';
import { changesBetween, fieldsThatDiffer } from './edits';

/** Null is a thing that did not exist yet, or no longer does. */
export interface Patch<Key> {
  key: Key;
  before: object | null;
  after: object | null;
}

export type Table = 'games' | 'banners' | 'openings' | 'app_games';

/** By their ids, with the names of their columns. */
export interface RowPatches {
  table: Table;
  patches: Patch<number>[];
}

export interface Patches {
  design?: Patch<'design'>;
  /** By its slug. */
  article?: Patch<string>;
  /** In the order of their ids. */
  games?: Patch<number>[];
  rows?: RowPatches;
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

/** Undoing a change must not take a later one with it. */
export function checkIsLatest(
  { after }: Patch<unknown>,
  now: object | null,
  name: (fields: string[]) => string,
): void {
  const changed = after && now ? fieldsThatDiffer(after, now) : [];
  if (changed.length === 0 && !after === !now) return;
  throw refusal(`A later change has touched ${name(changed)}. Undo that one first.`);
}

/** Puts a change into the history. Call it with the turn to edit. */
export async function keepChange(
  context: StaffContext,
  tx: Transaction,
  { action, subject, patches }: Change,
): Promise<number> {
  const { id } = await tx.siteChange.create({
    data: {
      actor: attributionOf(context).actor,
      summary: `${action} ${subject}`,
      patches: JSON.parse(JSON.stringify(patches)),
      createdAt: context.clock.now(),
    },
    select: { id: true },
  });
  await tx.siteChange.deleteMany({ where: { id: { lte: id - DESIGN_LIMITS.changesKept } } });
  return id;
}

async function record(
  context: StaffContext,
  tx: Transaction,
  change: Change,
): Promise<number | null> {
  const { action, subject, patches } = change;
  const { design, article, games = [], rows } = patches;
  const all = [design ?? [], article ?? [], games, rows?.patches ?? []].flat();
  if (all.length === 0) return null;
  const { before, after } = design ?? article ?? (all.length === 1 ? all[0] : undefined) ?? {};
  await audit(context, tx, {
    ...attributionOf(context),
    action,
    subject,
    changes: before && after ? changesBetween(before, after) : [],
  });
  return keepChange(context, tx, change);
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
    return { change_id: await record(context, tx, change), patches: change.patches };
  });
  await context.design.refresh();
  return made;
}
