/** Opening a room, coming and going, and being heard from. */
import { randomUUID } from 'node:crypto';
import {
  type CheckedRequestOf,
  MOST_RACERS,
  type Race,
  type RaceEntry,
  racePath,
} from '@playloft/contracts';
import { t } from '../../../messages';
import { metaOf } from '../../../platform/arcade';
import { before } from '../../../platform/clock';
import type { Race as RaceRow } from '../../../platform/database/client';
import { Failure, refusal } from '../../../platform/failure';
import type { Context, Handler } from '../../../platform/http/handler';
import { checkSuitable, countOpening, freeCode, getRoomGame } from '../rooms/doors';
import { newMember } from '../rooms/people';
import { type HallContext, mayMeet } from '../rooms/plugins';
import { checkCourse } from '../rooms/runs';
import {
  changeRoom,
  getRoom,
  hostOf,
  isHere,
  isRoundDone,
  type Racer,
  racerOf,
  type Room,
} from './room';
import { toRace } from './view';

type Wishes = Pick<CheckedRequestOf<'races/create'>, 'navigate' | 'level' | 'options' | 'minutes'>;

export async function checkRaceWishes(
  context: Context,
  wishes: Wishes,
): Promise<Pick<RaceRow, 'gameId' | 'level' | 'minutes'> & Pick<Wishes, 'options'>> {
  const game = await getRoomGame(context, wishes.navigate);
  if (!metaOf(context.arcade, game.slug).coins)
    throw refusal(t('{game} has no races', { game: game.name }));
  return { ...checkCourse(context, game.slug, wishes), gameId: game.id, minutes: wishes.minutes };
}

export function checkHost(room: Room, token: string): void {
  const racer = racerOf(room, token);
  // To ask is to be here, whenever she was last heard from.
  if (racer.number > (hostOf(room)?.number ?? Infinity))
    throw new Failure(403, t('Only the host may do this'));
}

function toEntry(
  { config }: Context,
  id: string,
  racer: Pick<Racer, 'token' | 'nickname'>,
): RaceEntry {
  const url = config.PUBLIC_URL + racePath(id);
  return { race_id: id, url, racer_token: racer.token, nickname: racer.nickname };
}

export const createRace: Handler<'races/create'> = async (request, context) => {
  const { db, clock, uptime } = context;
  const setup = await checkRaceWishes(context, request);
  await countOpening(context);
  const { player: _player, ...host } = newMember(context, request.nickname);
  const heardAt = before(clock.now(), await uptime.downMs());
  const { id } = await db.race.create({
    data: {
      ...setup,
      id: randomUUID(),
      code: await freeCode(db),
      changedAt: clock.now(),
      racers: { createMany: { data: [{ ...host, number: 0, heardAt }] } },
    },
  });
  return toEntry(context, id, host);
};

export async function joinRace(
  { race_id: raceId, nickname }: CheckedRequestOf<'races/join'>,
  context: HallContext,
): Promise<RaceEntry> {
  const { player } = context;
  let entered: Pick<Racer, 'token' | 'nickname'> | undefined;
  await changeRoom(context, raceId, async (tx, room) => {
    const { racers, now } = room;
    entered = racers.find(({ playerId }) => playerId === player?.id);
    checkSuitable(context, room.game);
    if (entered || !(await mayMeet(context, tx, player?.id, racers))) return;
    if (racers.length >= MOST_RACERS) {
      const gone = racers.findLast((racer) => !isHere(room, racer));
      if (!gone) return;
      await tx.racer.deleteMany({ where: { raceId, number: gone.number } });
    }
    const { player: _player, ...member } = newMember(context, nickname, racers);
    const number = (racers.at(-1)?.number ?? -1) + 1;
    entered = await tx.racer.create({ data: { ...member, raceId, number, heardAt: now } });
  });
  if (!entered) throw refusal(t('This room is full'));
  return toEntry(context, raceId, entered);
}

export const leaveRace: Handler<'races/leave'> = async (request, context) => {
  const { race_id: raceId, racer_token: token } = request;
  const room = await changeRoom(context, raceId, (tx, current) => {
    const own = racerOf(current, token).number;
    const { number = own } = request;
    if (number !== own) checkHost(current, token);
    return tx.racer.deleteMany({ where: { raceId, number } });
  });
  return toRace(room, token);
};

/** Scores so far are no news: while a round runs everyone asks for them, and tells her own. */
export async function lookAtRace(
  { race_id: raceId, racer_token: token, progress }: CheckedRequestOf<'races/get'>,
  context: Context,
): Promise<Race> {
  const { db } = context;
  const room = await getRoom(context, raceId);
  if (token) {
    const racer = racerOf(room, token);
    const where = { raceId, number: racer.number };
    await db.racer.updateMany({ where, data: { heardAt: room.now } });
    if (progress && progress.score !== racer.score) {
      await db.racer.updateMany({
        where: { ...where, tookMs: null, race: { status: 'racing', round: progress.round } },
        data: { score: progress.score },
      });
    }
  }
  const current = token ? await getRoom(context, raceId) : room;
  const isDone = isRoundDone(current);
  return toRace(isDone ? await changeRoom(context, raceId, async () => {}) : current, token);
}
