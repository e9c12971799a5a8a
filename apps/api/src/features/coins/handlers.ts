import type { Handlers } from '../../platform/http/handler';
import { readPage } from '../../platform/paging';
import { spanOf } from '../boards/names';
import { earnedOn } from './ledger';

export const coinHandlers = {
  async 'games/get_user_coins'(_request, { db, config, clock, player }) {
    const now = clock.now();
    return {
      user_id: player.id,
      total_coin: player.coins,
      earned_today: await earnedOn(db, player.id, now),
      daily_cap: config.DAILY_COIN_CAP,
      resets_at: spanOf('day', now).end.toISOString(),
    };
  },

  async 'games/get_coin_history'(request, { db, player }) {
    const { rows, next_cursor } = await readPage(request, (window) =>
      db.ledgerEntry.findMany({
        where: { playerId: player.id },
        orderBy: { id: 'desc' },
        ...window,
      }),
    );
    const entries = rows.map(({ amount, reason, note, createdAt }) => ({
      amount,
      reason,
      note,
      created_at: createdAt.toISOString(),
    }));
    return { entries, next_cursor };
  },
} satisfies Partial<Handlers>;
