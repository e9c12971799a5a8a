import { randomInt } from 'node:crypto';
import type { CheckedRequestOf, Flag, RunMode } from '@playloft/contracts';
import { checkSetup, isLocalSetup, MAX_SEED, type RunSetup } from '@playloft/engine/rules';
import { metaOf } from '../../platform/arcade';
import { after, DAY_MS, HOUR_MS } from '../../platform/clock';
import { type Game, Prisma, type Run } from '../../platform/database/client';
import { Failure, refusal, switchedOff } from '../../platform/failure';
import type { Handler, PlayerContext } from '../../platform/http/handler';
import { type Limit, throttle } from '../../platform/throttle';
import { getGame } from '../catalogue/games';
import { todaysChallenge } from '../challenges/challenge';
import { join } from '../events/entrants';
import { liveAt } from '../events/events';
import { setupOf } from './recordings';

/** What will be played, and what it is played for. */
type Course = RunSetup & Partial<Pick<Run, 'eventId' | 'challengeDay' | 'sealedUntil'>>;

type SetCourse = (
  context: PlayerContext,
  game: Game,
  request: CheckedRequestOf<'games/start_run'>,
) => Promise<Course>;

/** A restart every three seconds, for an hour. */
const STARTS: Limit = { name: 'start-run', most: 1200, windowMs: HOUR_MS };

const ownCourse: SetCourse = async ({ arcade }, game, request) => {
  if (!game.earnsCoins) throw refusal(`${game.name} earns no coins or rank`);
  const meta = metaOf(arcade, game.slug);
  const check = checkSetup(meta, request);
  if (!check.ok) throw new Failure(400, check.message);
  if (isLocalSetup(meta, check.setup)) throw refusal('A shared game earns no coins or rank');
  return { ...check.setup, seed: randomInt(MAX_SEED) };
};

const eventCourse: SetCourse = async (context, game, { event_id }) => {
  const event = await context.db.event.findFirst({
    where: { ...liveAt(context.clock.now()), gameId: game.id, id: event_id ?? Prisma.skip },
    orderBy: { startsAt: 'asc' },
  });
  if (!event) throw refusal(`${game.name} has no live event`);
  await join(context, event, context.player.id);
  return { ...setupOf(event), eventId: event.id, sealedUntil: event.endsAt };
};

const dailyCourse: SetCourse = async (context, game) => {
  const challenge = await todaysChallenge(context);
  if (challenge.gameId !== game.id) throw refusal(`Today’s challenge is ${challenge.game.name}`);
  const { day } = challenge;
  return { ...setupOf(challenge), challengeDay: day, sealedUntil: after(day, DAY_MS) };
};

const MODES: Record<RunMode, { flag: Flag; setCourse: SetCourse }> = {
  coin: { flag: 'coins', setCourse: ownCourse },
  event: { flag: 'event', setCourse: eventCourse },
  daily: { flag: 'coins', setCourse: dailyCourse },
};

export const startRun: Handler<'games/start_run'> = async (request, context) => {
  const { db, config, clock, arcade, player } = context;
  const { flag, setCourse } = MODES[request.mode];
  if (!config.flags[flag]) throw switchedOff();
  await throttle(context, STARTS, player.id);

  const startedAt = clock.now();
  const game = await getGame(db, request.navigate);
  if (game.publishedAt > startedAt) throw refusal(`${game.name} is coming soon`);
  const course = await setCourse(context, game, request);
  const rulesVersion = await arcade.rulesVersion(game.slug);
  const run = await db.run.create({
    data: { ...course, playerId: player.id, gameId: game.id, rulesVersion, startedAt },
  });
  return { run_id: run.id, ...setupOf(run), rules_version: rulesVersion };
};
