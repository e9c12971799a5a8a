/** The audit log names a player by her id alone, so that erasing her leaves no name there. */
import { notFound } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { readPage } from '../../../platform/paging';
import { erasePlayer } from '../../people/accounts/personal-data';
import { rename } from '../../people/accounts/profile';
import { adjustCoins } from '../../play/coins/adjust';
import { coinHistory } from '../../play/coins/history';
import { pastRuns } from '../../play/runs/history';
import { toReplay, WATCHABLE } from '../../play/runs/replays';
import { voidRun } from '../../play/review/void';
import { audited, attributionOf } from '../../people/staff/audit';
import { setBanned } from './bans';
import { playersMatching } from '../../people/accounts/matching';
import { toManagedPlayer } from './managed';

const LEDGER_LINES = 50;

export const playerHandlers = {
  async 'admin/find_players'({ query, banned, ...page }, { db }) {
    const standing = banned === undefined ? {} : { bannedAt: banned ? { not: null } : null };
    const { rows, next_cursor } = await readPage(page, (window) =>
      db.player.findMany({
        where: { ...playersMatching(query), ...standing },
        orderBy: query ? { nameKey: 'asc' } : [{ createdAt: 'desc' }, { id: 'asc' }],
        ...window,
      }),
    );
    return { players: rows.map(toManagedPlayer), next_cursor };
  },

  async 'admin/get_player'({ user_id: id }, { db }) {
    const player = await db.player.findUniqueOrThrow({ where: { id } });
    const { entries } = await coinHistory(db, id, { limit: LEDGER_LINES });
    return { ...toManagedPlayer(player), ledger: entries };
  },

  'admin/list_runs': ({ user_id, ...page }, context) =>
    pastRuns(context, { playerId: user_id }, page),

  async 'admin/get_replay'({ run_id: id }, context) {
    const run = await context.db.run.findUnique({ where: { id }, include: WATCHABLE });
    if (!run?.finishedAt || !run.game.installed) throw notFound('There is no such replay');
    return toReplay(context, run, run.finishedAt);
  },

  async 'admin/rename_player'({ user_id: id, user_name: name, reason }, context) {
    const player = await audited(
      context,
      {
        action: 'rename player',
        subject: id,
        reason,
        read: (tx) => tx.player.findUnique({ where: { id }, select: { name: true } }),
      },
      (tx) => rename(context, tx, id, name),
    );
    return toManagedPlayer(player);
  },

  'admin/ban_player': ({ user_id, banned, reason }, context) =>
    audited(
      context,
      { action: banned ? 'ban' : 'lift ban', subject: user_id, reason },
      async (tx) => toManagedPlayer(await setBanned(tx, user_id, banned, context.clock.now())),
    ),

  async 'admin/void_run'({ run_id, reason }, context) {
    await voidRun(context, attributionOf(context, reason), run_id);
    return {};
  },

  async 'admin/adjust_coins'({ user_id: id, amount, reason }, context) {
    await adjustCoins(context, attributionOf(context, reason), id, amount);
    return toManagedPlayer(await context.db.player.findUniqueOrThrow({ where: { id } }));
  },

  async 'admin/erase_player'({ user_id: id, reason }, context) {
    await audited(context, { action: 'erase player', subject: id, reason }, async (tx) =>
      erasePlayer(context, tx, await tx.player.findUniqueOrThrow({ where: { id } })),
    );
    return {};
  },
} satisfies Partial<Handlers>;
