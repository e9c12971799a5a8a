import { Prisma, type Transaction } from '../../../platform/database/client';

/** Gives these rows the places before all others, which then need not move. */
export async function putFirst(
  tx: Transaction,
  table: 'games' | 'banners',
  ids: number[],
): Promise<void> {
  const rows = Prisma.raw(table);
  await tx.$executeRaw`
    UPDATE ${rows} SET position = (SELECT min(position) FROM ${rows}) - ${ids.length + 1}::int + place
    FROM unnest(${ids}::int[]) WITH ORDINALITY AS chosen (id, place)
    WHERE ${rows}.id = chosen.id`;
}
