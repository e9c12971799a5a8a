import type { Handlers } from '../../../platform/http/handler';
import { audited } from '../../people/staff/audit';
import { getSaves, putSaves } from './saves';
import { boardOf, submitScore, topOf } from './scores';

const SHOWN_TO_STAFF = 100;

export const sdkHandlers = {
  'sdk/get_saves': getSaves,
  'sdk/put_saves': putSaves,
  'sdk/submit_score': submitScore,
  'sdk/get_board': boardOf,

  'admin/list_unverified_scores': async ({ id }, { db }) => ({
    entries: await topOf(db, id, SHOWN_TO_STAFF),
  }),

  async 'admin/delete_unverified_scores'({ id, player_id: playerId, reason }, context) {
    const { slug } = await context.db.game.findUniqueOrThrow({ where: { id } });
    const action = playerId ? 'delete a score' : 'delete all scores';
    await audited(context, { action, subject: `game ${slug}`, reason }, (tx) =>
      tx.unverifiedScore.deleteMany({ where: { gameId: id, ...(playerId && { playerId }) } }),
    );
    return {};
  },
} satisfies Partial<Handlers>;
