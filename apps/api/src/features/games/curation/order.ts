import { Prisma } from '../../../platform/database/client';
import type { StaffContext } from '../../../platform/http/handler';
import { editRows } from '../../people/staff/rows';

/** Gives these rows the places before all others, which then need not move. */
export function reorder(
  context: StaffContext,
  table: 'games' | 'banners',
  ids: number[],
): Promise<{ change_id: number | null }> {
  const rows = Prisma.raw(table);
  return editRows(context, { table, ids }, { action: 'reorder', subject: table }, async (tx) => {
    await tx.$executeRaw`
      UPDATE ${rows} SET position = (SELECT min(position) FROM ${rows}) - ${ids.length + 1}::int + place
      FROM unnest(${ids}::int[]) WITH ORDINALITY AS chosen (id, place)
      WHERE ${rows}.id = chosen.id`;
    return {};
  });
}
