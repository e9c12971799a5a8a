import { randomInt } from 'node:crypto';
import { levelCount, resolveSetup } from '@playloft/engine/rules';
import { t } from '../../../messages';
import { metaOf } from '../../../platform/arcade';
import { after, before, DAY_MS, startOfDay } from '../../../platform/clock';
import type { Challenge, Database, Game } from '../../../platform/database/client';
import { type Failure, notFound } from '../../../platform/failure';
import type { Services } from '../../../services';
import { LISTED } from '../../games/catalogue/games';
import { drawSeed } from '../runs/issue';

function noChallenge(): Failure {
  return notFound(t('There is no challenge today'));
}

/** The games take turns. The seed is drawn on the day, so that nobody can practise ahead. */
async function drawChallenge({ db, arcade }: Services, day: Date): Promise<void> {
  const where = { ...LISTED, earnsCoins: true, publishedAt: { lt: after(day, DAY_MS) } };
  const games = await db.game.findMany({ where, orderBy: { id: 'asc' } });
  const game = games[(day.getTime() / DAY_MS) % games.length];
  if (!game) throw noChallenge();

  const meta = metaOf(arcade, game.slug);
  const setup = resolveSetup(meta, { level: 1 + randomInt(levelCount(meta)) });
  const data = { day, gameId: game.id, ...setup, seed: drawSeed(meta) };
  await db.challenge.createMany({ data, skipDuplicates: true });
}

/** The first request of a day draws its challenge. If several do at once, one draw stands. */
export async function todaysChallenge(services: Services): Promise<Challenge & { game: Game }> {
  const day = startOfDay(services.clock.now());
  const query = { where: { day, game: LISTED }, include: { game: true } };
  const drawn = await services.db.challenge.findUnique(query);
  if (drawn) return drawn;
  // Its game may have been hidden since. Another takes its place, unless it has been played.
  await services.db.challenge.deleteMany({
    where: { day, game: { NOT: LISTED }, runs: { none: {} } },
  });
  await drawChallenge(services, day);
  const challenge = await services.db.challenge.findUnique(query);
  if (!challenge) throw noChallenge();
  return challenge;
}

export function isFirstTryOnly({ arcade }: Services, { slug }: Game): boolean {
  return !arcade.metas.find((meta) => meta.slug === slug)?.fairness?.retries;
}

/** Days in a row with a real attempt, practice included. Today does not break a streak until it is over. */
export async function streakOf(
  db: Database,
  playerId: string,
  today: Date,
): Promise<{ streak: number; played_today: boolean }> {
  const days = await db.run.groupBy({
    by: 'challengeDay',
    where: {
      playerId,
      challengeDay: { not: null },
      OR: [{ status: 'counted' }, { status: 'unranked', practice: true }],
    },
  });
  const played = new Set(days.map(({ challengeDay }) => challengeDay?.getTime()));
  const playedToday = played.has(today.getTime());
  const lastDay = playedToday ? today : before(today, DAY_MS);
  let streak = 0;
  while (played.has(before(lastDay, streak * DAY_MS).getTime())) streak += 1;
  return { streak, played_today: playedToday };
}
