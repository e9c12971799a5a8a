/** A race on the wire. */
import type { Race } from '@playloft/contracts';
import { raceSubscription } from '@playloft/contracts/schemas';
import { after } from '../../../platform/clock';
import { setupOf } from '../../../platform/recordings';
import { toTile } from '../../games/catalogue/games';
import { toPerson } from '../rooms/people';
import type { Subscriber } from '../rooms/sockets';
import {
  compareRuns,
  getRoom,
  hasFinished,
  hostOf,
  isHere,
  placeOf,
  type Racer,
  type Room,
} from './room';

function courseOf({ status, seed, rulesVersion, startsAt, endsAt, downMs }: Room): Race['course'] {
  if (status !== 'racing' || !startsAt || !endsAt) return null;
  const starts_at = after(startsAt, downMs).toISOString();
  const ends_at = after(endsAt, downMs).toISOString();
  return { seed, rules_version: rulesVersion, starts_at, ends_at };
}

/** Only the token says who is looking: one account may race on two devices. */
export function toRace(room: Room, token: string | undefined): Race {
  const { level, options } = setupOf(room);
  const host = hostOf(room);
  const isOut = (racer: Racer): number => Number(room.status === 'over' && !hasFinished(racer));
  const standings = room.racers.toSorted(
    (one, other) => isOut(one) - isOut(other) || compareRuns(one, other),
  );
  return {
    race_id: room.id,
    code: room.code,
    game: toTile(room.game, room.now),
    level,
    options,
    minutes: room.minutes as Race['minutes'],
    status: room.status,
    round: room.round,
    course: courseOf(room),
    racers: standings.map((racer) => ({
      ...toPerson(racer, { tokens: [token] }),
      number: racer.number,
      is_host: racer === host,
      is_here: isHere(room, racer),
      score: racer.score,
      finished: hasFinished(racer),
      place: placeOf(room, racer),
      points: racer.points,
    })),
  };
}

export const followRace: Subscriber = (services, message) => {
  const look = raceSubscription.safeParse(message).data;
  return (
    look && {
      call: 'races/get',
      topic: look.race_id,
      next: async () => toRace(await getRoom(services, look.race_id), look.racer_token),
    }
  );
};
