import { at, type Bot } from '@playloft/engine/rules';
import { driversOf } from '../kits/racing/wheel';
import { pilot, THINK_EVERY_TICKS } from './pilot';
import type { Car, Controls, Move, State } from './state';
import { trackOf } from './tracks';

interface Seat {
  car: Car;
  level: number;
  clock: number;
  controls: Controls | null;
}

const drivers = driversOf<Seat, Controls>(
  ({ car, level, clock }, hand) => pilot(car, trackOf(level), clock, 1, hand),
  THINK_EVERY_TICKS,
);

const inFirstSeat =
  (driver: Bot<Seat, Controls>): Bot<State, Move> =>
  ({ cars, level, clock }, rng) => {
    const car = at(cars, 0);
    const wanted =
      car.homeAt === null &&
      driver(
        { car, level, clock: clock ?? 0, controls: clock === null ? null : car.controls },
        rng,
      );
    return wanted ? { seat: 0, ...wanted } : undefined;
  };

export const bot = inFirstSeat(drivers.bot);
export const shortSighted = inFirstSeat(drivers.shortSighted);
