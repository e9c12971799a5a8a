import type { ResponseOf } from '@playloft/contracts';
import type { Database } from '../../../platform/database/client';
import { type PageRequest, readPage } from '../../../platform/paging';

export async function coinHistory(
  db: Database,
  playerId: string,
  page: PageRequest,
): Promise<ResponseOf<'games/get_coin_history'>> {
  const { rows, next_cursor } = await readPage(page, (window) =>
    db.ledgerEntry.findMany({ where: { playerId }, orderBy: { id: 'desc' }, ...window }),
  );
  const entries = rows.map(({ amount, reason, note, createdAt }) => ({
    amount,
    reason,
    note,
    created_at: createdAt.toISOString(),
  }));
  return { entries, next_cursor };
}
