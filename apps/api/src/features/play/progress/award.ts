/** What counted runs earn besides their own coins: achievements and quests, each once. */
import type { Badge } from '@playloft/contracts';
import { at, type Feats } from '@playloft/engine/rules';
import { t } from '../../../messages';
import { metaOf } from '../../../platform/arcade';
import { isoDay } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database/client';
import type { Services } from '../../../services';
import type { Posting } from '../coins/ledger';
import type { Bonus, Onlooker } from '../runs/plugins';
import type { VerifiedRun } from '../runs/verify';
import { badgesOf, keyOf, SITE_BADGES, type Totals } from './badges';
import { type Career, NO_CAREER, type Outing, withDeed } from './career';
import { questsAt } from './draw';
import { progressIn, QUEST_POINTS, titleOf } from './quests';
import {
  type Change,
  type Occasion,
  questKey,
  readStandings,
  type Standing,
  writeChanges,
} from './standing';

/** A counted run, and where it leaves its player. */
export interface Advance extends Occasion {
  runId: string;
  feats: Feats;
  career: Career;
  /** Her outings in the run's own week. */
  outings: Outing[];
  gamesPlayed: number;
}

/** Nothing is paid twice for one subject. The run is part of it, so what a void took can be earned again. */
export function subjectOf(key: string, runId: string | null): string {
  return `${key}@${runId ?? 'device'}`;
}

export function nearer(nearest: Feats | undefined, feats: Feats): Feats {
  const merged = { ...nearest };
  for (const [id, value] of Object.entries(feats)) merged[id] = Math.max(value, merged[id] ?? 0);
  return merged;
}

export function totalsOf({ runs, wins, days }: Career, games: number, quests: number): Totals {
  return { runs, win: wins, days, games, quests };
}

/** With the coins flag off, a badge is earned all the same, and pays nothing. */
export function asPaid({ config }: Services, badge: Badge): Badge {
  return config.flags.coins ? badge : { ...badge, coins: 0 };
}

export async function changeFor(
  services: Services,
  tx: Transaction,
  advance: Advance,
  standing: Standing,
): Promise<Change> {
  const { db, config, arcade } = services;
  const { playerId, slug, runId, feats, career } = advance;
  const quests = (config.flags.quests ? await questsAt(db, tx, advance.at) : []).filter(
    (quest) =>
      !standing.questsDone.includes(questKey(quest)) &&
      progressIn(quest, advance.outings, advance.at) === quest.goal,
  );
  const totals = totalsOf(career, advance.gamesPlayed, standing.questCount + quests.length);
  const badges = [
    ...badgesOf(metaOf(arcade, slug)).filter(({ id, goal }) => (feats[id] ?? 0) >= goal),
    ...SITE_BADGES.filter(({ emblem, goal }) => config.flags.coins && totals[emblem] >= goal),
  ].filter((badge) => config.flags.achievements && !standing.badges.includes(keyOf(badge)));

  const lastDay = [isoDay(advance.at), standing.inGame?.lastDay ?? ''].toSorted().at(-1) ?? null;
  const inGame = { lastDay, nearest: nearer(standing.inGame?.nearest, feats) };
  const isSame = JSON.stringify(inGame) === JSON.stringify(standing.inGame);
  return {
    playerId,
    slug,
    at: advance.at,
    runId,
    career,
    inGame: isSame ? undefined : inGame,
    badges: badges.map((badge) => asPaid(services, badge)),
    quests,
  };
}

export function postingsFor({ playerId, runId, at: createdAt, badges, quests }: Change): Posting[] {
  const posting = (
    reason: Posting['reason'],
    key: string,
    amount: number,
    note: string,
  ): Posting => ({
    playerId,
    amount,
    reason,
    subject: subjectOf(key, runId),
    note,
    createdAt,
  });
  return [
    ...badges.map((badge) =>
      posting('achievement', keyOf(badge), badge.coins, t('Badge: {title}', { title: badge.name })),
    ),
    ...quests.map((quest) =>
      posting(
        'quest',
        questKey(quest),
        quest.coins,
        t('Quest: {title}', { title: titleOf(quest) }),
      ),
    ),
  ].filter(({ amount }) => amount > 0);
}

function occasionOf({ ticket, arrivedAt }: VerifiedRun): Occasion {
  return { playerId: ticket.playerId, slug: ticket.game.slug, at: arrivedAt };
}

function advanceOf(run: VerifiedRun, { career: before, inGame, gamesPlayed }: Standing): Advance {
  const deed = { game: run.ticket.game, won: run.replayed.phase === 'won', at: run.arrivedAt };
  const career = withDeed(before ?? NO_CAREER, deed, inGame?.lastDay);
  return {
    ...occasionOf(run),
    runId: run.ticket.id,
    feats: run.replayed.feats ?? {},
    career,
    outings: career.week,
    gamesPlayed: gamesPlayed + Number(!inGame?.lastDay),
  };
}

export const awardRuns: Onlooker = async (services, tx, runs) => {
  const bonuses = new Map<VerifiedRun, Bonus>();
  const { flags } = services.config;
  if (!flags.achievements && !flags.quests) return bonuses;

  const standings = await readStandings(tx, runs.map(occasionOf));
  const changes: Change[] = [];
  for (const [index, run] of runs.entries()) {
    const standing = at(standings, index);
    const change = await changeFor(services, tx, advanceOf(run, standing), standing);
    changes.push(change);
    const { badges } = change;
    const quests = change.quests.map((quest) => ({
      title: titleOf(quest),
      coins: quest.coins,
      points: QUEST_POINTS[quest.period],
    }));
    if (badges.length + quests.length > 0)
      bonuses.set(run, { postings: postingsFor(change), earned: { badges, quests } });
  }
  await writeChanges(tx, changes);
  return bonuses;
};
