import type { Handlers } from '../../../platform/http/handler';
import { spanOf } from '../boards/names';
import { coinHistory } from './history';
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

  'games/get_coin_history': (request, { db, player }) => coinHistory(db, player.id, request),
} satisfies Partial<Handlers>;
