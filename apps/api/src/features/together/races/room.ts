/** A race's room: who is in it, who leads, and when a round is over. */
import { t } from '../../../messages';
import { before, DAY_MS, SECOND_MS } from '../../../platform/clock';
import { batched } from '../../../platform/database/batch';
import type { Prisma, Transaction } from '../../../platform/database/client';
import { Failure, notFound } from '../../../platform/failure';
import type { Services } from '../../../services';
import { CARD } from '../../games/catalogue/games';
import { holds, WITH_PLAYER } from '../rooms/people';

const WHOLE = {
  game: { select: CARD },
  racers: { include: WITH_PLAYER, orderBy: { number: 'asc' } },
} satisfies Prisma.RaceInclude;

/** `now` and the room's own times are by the site's clock, which is `downMs` behind. */
export type Room = Prisma.RaceGetPayload<{ include: typeof WHOLE }> & { now: Date; downMs: number };
export type Racer = Room['racers'][number];

const ABSENCE_MS = 30 * SECOND_MS;
/** After time is called, runs have this long to arrive. */
const HAND_IN_MS = 15 * SECOND_MS;

const findRace = batched(async (db, ids) => {
  const races = await db.race.findMany({ where: { id: { in: ids } }, include: WHOLE });
  return new Map(races.map((race) => [race.id, race]));
});

function noSuchRace(): Failure {
  return notFound(t('There is no such race. It may have expired.'));
}

export async function getRoom({ db, clock, uptime }: Services, id: string): Promise<Room> {
  const [race, downMs] = await Promise.all([findRace(db, id), uptime.downMs()]);
  if (!race) throw noSuchRace();
  return { ...race, downMs, now: before(clock.now(), downMs) };
}

export function racerOf({ racers }: Room, token: string): Racer {
  const racer = racers.find((one) => holds(one, token));
  if (!racer) throw new Failure(403, t('You are no longer in this room'));
  return racer;
}

export function isHere({ now }: Room, { heardAt }: Racer): boolean {
  return heardAt > before(now, ABSENCE_MS);
}

export function hostOf(room: Room): Racer | undefined {
  return room.racers.find((racer) => isHere(room, racer));
}

export function hasFinished({ tookMs }: Racer): boolean {
  return tookMs !== null;
}

/** Below zero if `one` is ahead. Of two wins with one score, the quicker is. */
export function compareRuns(one: Racer, other: Racer): number {
  const winMs = ({ won, tookMs }: Racer): number => (won ? (tookMs ?? 0) : Number.MAX_SAFE_INTEGER);
  return other.score - one.score || winMs(one) - winMs(other);
}

export function placeOf({ racers }: Room, racer: Racer): number | null {
  if (!hasFinished(racer)) return null;
  return 1 + racers.filter((other) => hasFinished(other) && compareRuns(other, racer) < 0).length;
}

export function isRoundDone(room: Room): boolean {
  const { status, endsAt, racers, now } = room;
  if (status !== 'racing' || !endsAt) return false;
  const areAllIn = racers.every((racer) => hasFinished(racer) || !isHere(room, racer));
  return endsAt <= before(now, HAND_IN_MS) || (areAllIn && racers.some(hasFinished));
}

/** A finisher gets a point, and one more for each who was not ahead of her. */
async function closeRound(tx: Transaction, room: Room): Promise<void> {
  const finishers = room.racers.filter(hasFinished);
  for (const racer of room.racers) {
    const place = placeOf(room, racer);
    await tx.racer.updateMany({
      where: { raceId: room.id, number: racer.number },
      data: place ? { points: { increment: finishers.length + 1 - place } } : { score: 0 },
    });
  }
  await tx.race.update({ where: { id: room.id }, data: { status: 'over' } });
}

/** Changes take turns on the room's row. A round that is done is closed before and after each. */
export async function changeRoom(
  { db, clock, uptime, news }: Services,
  id: string,
  change: (tx: Transaction, room: Room) => Promise<unknown>,
): Promise<Room> {
  const downMs = await uptime.downMs();
  const changed = await db.$transaction(async (tx) => {
    const { count } = await tx.race.updateMany({ where: { id }, data: { changedAt: clock.now() } });
    if (count === 0) throw noSuchRace();
    async function read(): Promise<Room> {
      const race = await tx.race.findUniqueOrThrow({ where: { id }, include: WHOLE });
      const room = { ...race, downMs, now: before(clock.now(), downMs) };
      return isRoundDone(room) ? closeRound(tx, room).then(read) : room;
    }
    await change(tx, await read());
    return read();
  });
  news.publish(id);
  return changed;
}

export async function expireRaces({ db, clock }: Services): Promise<void> {
  await db.race.deleteMany({ where: { changedAt: { lt: before(clock.now(), DAY_MS) } } });
}
