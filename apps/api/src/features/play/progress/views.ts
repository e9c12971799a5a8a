/** Achievements, quests and levels as a player is shown them. */
import {
  type Achievement,
  type Badge,
  levelAt,
  type PlayerLevel,
  type ResponseOf,
} from '@playloft/contracts';
import { createRng, type Feats } from '@playloft/engine/rules';
import { metaOf } from '../../../platform/arcade';
import { isoDay } from '../../../platform/clock';
import type { Database, Player } from '../../../platform/database/client';
import type { Handler } from '../../../platform/http/handler';
import type { Services } from '../../../services';
import { listedFor, OPERATORS_ORDER, toTile } from '../../games/catalogue/games';
import { spanOf } from '../boards/names';
import { asPaid } from './award';
import { badgesOf, keyOf, SITE, SITE_BADGES, type Totals } from './badges';
import { isNewTo, type Outing } from './career';
import { gamesFor, questGames, questsAt } from './draw';
import { progressIn, QUEST_POINTS, suggestionsFor, titleOf } from './quests';
import { censusOf } from './rarity';

export async function levelOf(db: Database, playerId: string): Promise<PlayerLevel> {
  const summing = { where: { playerId }, _sum: { points: true } } as const;
  const parts = [await db.badge.aggregate(summing), await db.questDone.aggregate(summing)];
  const points = parts.reduce((total, { _sum }) => total + (_sum.points ?? 0), 0);
  return { level: levelAt(points), points };
}

interface Earned {
  earnedAt: Map<string, Date>;
  nearest: Map<string, Feats>;
  totals: Totals;
}

async function earnedBy(db: Database, playerId: string): Promise<Earned> {
  const { badges, gameProgress, career, _count } = await db.player.findUniqueOrThrow({
    where: { id: playerId },
    select: {
      badges: true,
      gameProgress: true,
      career: true,
      _count: { select: { questsDone: true } },
    },
  });
  return {
    earnedAt: new Map(badges.map((row) => [`${row.game}/${row.achievement}`, row.earnedAt])),
    nearest: new Map(gameProgress.map(({ game, nearest }) => [game, nearest as Feats])),
    totals: {
      runs: career?.runs ?? 0,
      win: career?.wins ?? 0,
      days: career?.days ?? 0,
      games: gameProgress.filter(({ lastDay }) => lastDay).length,
      quests: _count.questsDone,
    },
  };
}

interface Asking {
  /** Whose achievements. Nobody's, for a visitor. */
  ownerId: string | undefined;
  viewer: Player | undefined;
  slug?: string;
}

export async function achievementsOf(
  services: Services,
  { ownerId, viewer, slug }: Asking,
): Promise<ResponseOf<'user/get_achievements'>> {
  const { db, config, clock, arcade } = services;
  const games = await db.game.findMany({
    where: { ...listedFor(viewer), source: 'built_in', ...(slug && { slug }) },
    orderBy: OPERATORS_ORDER,
  });
  const census = await censusOf(services);
  const record = ownerId ? await earnedBy(db, ownerId) : undefined;

  function shown(badge: Badge, reached = 0): Achievement {
    const earnedAt = record?.earnedAt.get(keyOf(badge));
    const players = census.get(badge.navigate ?? SITE);
    return {
      ...asPaid(services, badge),
      earned_at: earnedAt?.toISOString() ?? null,
      progress: earnedAt ? badge.goal : Math.min(reached, badge.goal),
      rarity: players ? (census.get(keyOf(badge)) ?? 0) / players : null,
    };
  }
  // Those across the site count recorded runs, which need coins.
  const acrossSite = SITE_BADGES.filter(
    ({ emblem }) => !slug && config.flags.coins && (emblem !== 'quests' || config.flags.quests),
  );
  return {
    achievements: [
      ...acrossSite.map((badge) => shown(badge, record?.totals[badge.emblem])),
      ...games.flatMap((game) =>
        badgesOf(metaOf(arcade, game.slug)).map((badge) =>
          shown(badge, record?.nearest.get(game.slug)?.[badge.id]),
        ),
      ),
    ],
    games: games.map((game) => toTile(game, clock.now())),
  };
}

export const getQuests: Handler<'user/get_quests'> = async (_request, { db, clock, player }) => {
  const now = clock.now();
  const quests = await questsAt(db, db, now);
  const games = await questGames(db, now);
  const mine =
    player &&
    (await db.player.findUnique({
      where: { id: player.id },
      select: {
        career: true,
        gameProgress: true,
        questsDone: { where: { span: { in: quests.map(({ span }) => span) } } },
      },
    }));
  const outings = (mine?.career?.week ?? []) as unknown as Outing[];
  const lastDays = new Map(
    mine?.gameProgress.map(({ game, lastDay }) => [game, lastDay && isoDay(lastDay)]),
  );
  const isKnown = (slug: string): number => Number(!isNewTo(lastDays.get(slug), now));

  return {
    quests: quests.map((quest) => {
      const { id, period, kind, category, goal, coins } = quest;
      const done = mine?.questsDone.find(
        ({ span, questId }) => span === quest.span && questId === id,
      );
      const shuffled = createRng(id + now.getUTCDate()).shuffled(gamesFor(quest, games));
      const suggested = suggestionsFor(
        quest,
        shuffled.toSorted((one, other) => isKnown(one.slug) - isKnown(other.slug)),
        outings,
        now,
      );
      return {
        id,
        period,
        kind,
        category,
        goal,
        coins,
        points: QUEST_POINTS[period],
        title: titleOf(quest),
        progress: done ? goal : progressIn(quest, outings, now),
        done_at: done?.doneAt.toISOString() ?? null,
        ends_at: spanOf(period, now).end.toISOString(),
        games: suggested.map((game) => toTile(game, now)),
      };
    }),
  };
};
