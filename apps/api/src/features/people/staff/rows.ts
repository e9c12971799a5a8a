/** Edits of whole rows, such as a game's form or a banner, kept column by column so that they can be undone. */
import { Prisma, type Transaction } from '../../../platform/database/client';
import type { StaffContext } from '../../../platform/http/handler';
import { auditedIn, type Entry, takeTurnToEdit } from './audit';
import {
  checkIsLatest,
  keepChange,
  type Patch,
  patchBetween,
  type RowPatches,
  type Table,
} from './changes';

/** Players and triggers change these meanwhile, so they are no part of an edit. */
const LIVE_COLUMNS = ['plays', 'recent_plays', 'likes', 'dislikes', 'rating', 'barred'];

interface Rows {
  table: Table;
  /** Without these, the whole table is compared. */
  ids?: number[];
}

async function read(tx: Transaction, { table, ids }: Rows): Promise<Map<number, object>> {
  const rows = await tx.$queryRaw<{ id: number; columns: object }[]>`
    SELECT id, to_jsonb(whole) - ${LIVE_COLUMNS}::text[] AS columns FROM ${Prisma.raw(table)} whole
    ${ids ? Prisma.sql`WHERE id = ANY (${ids}::int[])` : Prisma.empty}`;
  return new Map(rows.map(({ id, columns }) => [id, columns]));
}

async function write(tx: Transaction, table: Table, patch: Patch<number>): Promise<void> {
  const { key: id, before, after } = patch;
  const rows = Prisma.raw(table);
  const wanted = Prisma.sql`jsonb_populate_record(NULL::${rows}, ${JSON.stringify(after)}::jsonb)`;
  // They are the table's own, as `read` found them.
  const columns = Prisma.raw(
    Object.keys(after ?? {})
      .map((column) => `"${column}"`)
      .join(),
  );
  if (!after) await tx.$executeRaw`DELETE FROM ${rows} WHERE id = ${id}`;
  else if (!before)
    await tx.$executeRaw`INSERT INTO ${rows} (${columns}) SELECT ${columns} FROM ${wanted}`;
  else
    await tx.$executeRaw`UPDATE ${rows} SET (${columns}) = (SELECT ${columns} FROM ${wanted}) WHERE id = ${id}`;
}

/** As `audited`, and the answer names the change to undo. */
export function editRows<Result extends object>(
  context: StaffContext,
  rows: Rows,
  entry: Entry<Result>,
  edit: (tx: Transaction) => Promise<Result>,
): Promise<Result & { change_id: number | null }> {
  return context.db.$transaction(async (tx) => {
    await takeTurnToEdit(tx);
    const before = await read(tx, rows);
    const { result, subject } = await auditedIn(context, tx, entry, edit);
    const after = await read(tx, rows);
    const patches = [...new Set([...before.keys(), ...after.keys()])].flatMap(
      (id) => patchBetween(id, before.get(id) ?? null, after.get(id) ?? null) ?? [],
    );
    if (patches.length === 0) return { ...result, change_id: null };
    const change = { ...entry, subject, patches: { rows: { table: rows.table, patches } } };
    return { ...result, change_id: await keepChange(context, tx, change) };
  });
}

/** All are put back or none, since half of an order is no order. */
export async function undoRows(
  tx: Transaction,
  { table, patches }: RowPatches,
): Promise<RowPatches> {
  const rows = await read(tx, { table, ids: patches.map(({ key }) => key) });
  for (const patch of patches) checkIsLatest(patch, rows.get(patch.key) ?? null, () => 'this too');
  const reversed = patches.map(({ key, before, after }) => ({ key, before: after, after: before }));
  for (const patch of reversed) await write(tx, table, patch);
  return { table, patches: reversed };
}
