/** Staff void a run or clear one: her progress is counted afresh from the runs that then stand. */
import { QUEST_PERIODS } from '@playloft/contracts';
import { at, type Feats } from '@playloft/engine/rules';
import { isoDay } from '../../../platform/clock';
import type { Game, LedgerEntry, Run, Transaction } from '../../../platform/database/client';
import type { Services } from '../../../services';
import { spanOf } from '../boards/names';
import { post } from '../coins/ledger';
import { changeFor, postingsFor, subjectOf, totalsOf } from './award';
import { SITE, SITE_BADGES } from './badges';
import { type Career, type Deed, NO_CAREER, type Outing, withDeed } from './career';
import { findDraw } from './draw';
import { progressIn, spanName } from './quests';
import { questKey, readStandings, writeChanges } from './standing';

interface Recount {
  career: Career;
  /** Her outings in the week that was asked about. */
  outings: Outing[];
  /** By game. */
  lastDays: Map<string, string>;
}

async function recount(tx: Transaction, playerId: string, time: Date): Promise<Recount> {
  const deeds = await tx.$queryRaw<Deed[]>`
    SELECT json_build_object('slug', slug, 'categories', categories) AS game, finished_at AS at,
      coalesce(receipt->'won' = 'true', false) AS won
    FROM runs JOIN games ON games.id = game_id
    WHERE player_id = ${playerId}::uuid AND status = 'counted' ORDER BY finished_at, arrival`;
  const { end } = spanOf('week', time);
  const counted: Recount = { career: NO_CAREER, outings: [], lastDays: new Map() };
  for (const deed of deeds) {
    counted.career = withDeed(counted.career, deed, counted.lastDays.get(deed.game.slug));
    counted.lastDays.set(deed.game.slug, isoDay(deed.at));
    if (deed.at < end) counted.outings = counted.career.week;
  }
  return counted;
}

/** A run that was set aside gets what it would have earned. It is already marked as counted. */
export async function awardLate(
  services: Services,
  tx: Transaction,
  run: Run & { game: Game },
  feats: Feats,
): Promise<void> {
  const { flags } = services.config;
  if (!run.game.installed || (!flags.achievements && !flags.quests)) return;
  const occasion = {
    playerId: run.playerId,
    slug: run.game.slug,
    at: run.finishedAt ?? run.startedAt,
  };
  const { career, outings, lastDays } = await recount(tx, run.playerId, occasion.at);
  const advance = {
    ...occasion,
    runId: run.id,
    feats,
    career,
    outings,
    gamesPlayed: lastDays.size,
  };
  const change = await changeFor(services, tx, advance, at(await readStandings(tx, [occasion]), 0));
  await writeChanges(tx, [change]);
  for (const posting of postingsFor(change)) await post(tx, posting);
}

/** Drops the quests that her other runs do not finish, and gives the subjects of their postings. */
async function withdrawQuests(
  tx: Transaction,
  playerId: string,
  outings: Outing[],
  time: Date,
): Promise<string[]> {
  const subjects = [];
  for (const period of QUEST_PERIODS) {
    for (const quest of (await findDraw(tx, spanName(period, time))) ?? []) {
      const where = { playerId, span: quest.span, questId: quest.id };
      const done = await tx.questDone.findFirst({ where });
      if (!done || progressIn(quest, outings, time) === quest.goal) continue;
      await tx.questDone.deleteMany({ where });
      subjects.push(subjectOf(questKey(quest), done.runId));
    }
  }
  return subjects;
}

/** The same for the run's own badges, and for those across the site that she now falls short of. */
async function withdrawBadges(
  tx: Transaction,
  run: Run,
  { career, lastDays }: Recount,
): Promise<string[]> {
  const { playerId } = run;
  const totals = totalsOf(career, lastDays.size, await tx.questDone.count({ where: { playerId } }));
  const unmet = SITE_BADGES.filter(({ emblem, goal }) => totals[emblem] < goal).map(({ id }) => id);
  const where = {
    playerId,
    OR: [
      { runId: run.id, game: { not: SITE } },
      { game: SITE, achievement: { in: unmet } },
    ],
  };
  const lost = await tx.badge.findMany({ where });
  await tx.badge.deleteMany({ where });
  return lost.map(({ game, achievement, runId }) => subjectOf(`${game}/${achievement}`, runId));
}

/** Takes away what hung on a run that is now void, and gives the postings that had paid for it. */
export async function withdrawRun(tx: Transaction, run: Run): Promise<LedgerEntry[]> {
  const { playerId } = run;
  const time = run.finishedAt ?? run.startedAt;
  const counted = await recount(tx, playerId, time);
  const { slug } = await tx.game.findUniqueOrThrow({ where: { id: run.gameId } });

  const career = counted.career.runs > 0 ? counted.career : undefined;
  if (!career) await tx.career.deleteMany({ where: { playerId } });
  // Which run came nearest to an achievement is not kept, so this one may have.
  const inGame = { lastDay: counted.lastDays.get(slug) ?? null, nearest: {} };
  await writeChanges(tx, [
    { playerId, slug, at: time, runId: null, career, inGame, badges: [], quests: [] },
  ]);

  const subjects = [
    ...(await withdrawQuests(tx, playerId, counted.outings, time)),
    ...(await withdrawBadges(tx, run, counted)),
  ];
  return tx.ledgerEntry.findMany({
    where: { playerId, reason: { in: ['achievement', 'quest'] }, subject: { in: subjects } },
  });
}
