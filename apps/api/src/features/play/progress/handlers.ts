import { notFound } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { getGame } from '../../games/catalogue/games';
import { audited } from '../../people/staff/audit';
import { claimAchievements, noteWorldAchievements } from './claims';
import { gamesFor, questGames, questsAt, storedQuests } from './draw';
import { isPossible, titleOf } from './quests';
import { achievementsOf, getQuests, levelOf } from './views';

export const progressHandlers = {
  async 'user/get_achievements'({ navigate }, context) {
    const slug = navigate && (await getGame(context.db, navigate)).slug;
    return achievementsOf(context, { ownerId: context.player?.id, viewer: context.player, slug });
  },
  'user/claim_achievements': claimAchievements,
  'user/note_world_achievements': noteWorldAchievements,
  'user/get_quests': getQuests,
  'user/get_level': (_request, { db, player }) => levelOf(db, player.id),

  async 'admin/list_quests'(_request, { db, clock }) {
    const current = await questsAt(db, db, clock.now());
    const games = await questGames(db, clock.now());
    return {
      quests: (await storedQuests(db)).map((quest) => ({
        ...quest,
        title: titleOf(quest),
        is_current: current.some(({ id }) => id === quest.id),
        is_possible: isPossible(quest, gamesFor(quest, games)),
      })),
    };
  },

  'admin/save_quest': ({ id, was, ...data }, context) =>
    audited(
      context,
      {
        action: id ? 'edit quest' : 'add quest',
        subject: titleOf(data),
        was,
        read: id ? (tx) => tx.quest.findUnique({ where: { id } }) : undefined,
      },
      async (tx) => {
        if (!id) return tx.quest.create({ data, select: { id: true } });
        const { count } = await tx.quest.updateMany({ where: { id }, data });
        if (count === 0) throw notFound(`There is no quest ${id}`);
        return { id };
      },
    ),
} satisfies Partial<Handlers>;
