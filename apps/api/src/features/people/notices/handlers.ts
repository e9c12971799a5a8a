import type { Notice } from '@playloft/contracts';
import type { Handlers } from '../../../platform/http/handler';
import { AS_PEER, toPeer } from '../accounts/peers';
import { isChild, noteLanguage } from '../accounts/players';
import { wordsOf } from './notify';
import { noteVisit, retentionOf } from './presence';
import { startPush, vapidKeysOf } from './push';

const SHOWN = 50;

export const noticeHandlers = {
  async 'inbox/check'(_request, context) {
    const { db, player } = context;
    await noteVisit(context, player);
    await noteLanguage(context, player);
    return { unread: await db.notice.count({ where: { playerId: player.id, read: false } }) };
  },

  async 'inbox/get_notices'(_request, { db, config, player, loginId, words }) {
    const notices = await db.notice.findMany({
      where: { playerId: player.id },
      // The unread first, so that none can lie out of reach behind newer ones.
      orderBy: [{ read: 'asc' }, { createdAt: 'desc' }, { id: 'desc' }],
      take: SHOWN,
      include: { sender: { select: AS_PEER } },
    });
    return {
      notices: notices.map(({ id, kind, text, link, sender, createdAt, read }) => ({
        id,
        kind: kind as Notice['kind'],
        text: wordsOf(text, sender, words),
        link,
        from: sender && toPeer(config, sender),
        created_at: createdAt.toISOString(),
        read,
      })),
      push_key: isChild(player) ? null : vapidKeysOf(config).publicKey,
      is_pushing: (await db.pushTarget.count({ where: { loginId } })) > 0,
    };
  },

  async 'inbox/mark_read'({ ids }, { db, player }) {
    await db.notice.updateMany({
      where: { playerId: player.id, id: { in: ids } },
      data: { read: true },
    });
    return {};
  },

  'inbox/start_push': startPush,

  async 'inbox/stop_push'(_request, { db, loginId }) {
    await db.pushTarget.deleteMany({ where: { loginId } });
    return {};
  },

  'admin/get_retention': ({ days }, context) => retentionOf(context, days),
} satisfies Partial<Handlers>;
