import {
  at,
  range,
  type Rules,
  STRENGTH_WORTH,
  TICKS_PER_SECOND,
  type World,
} from '@playloft/engine/rules';
import { castFrom, MOST_SEATS, skillOf } from '../kits/couch/company';
import { pointAt, wrapped } from '../kits/racing/road';
import { bounce, CAR_RADIUS, drive, lift } from './car';
import { pilot, THINK_EVERY_TICKS } from './pilot';
import {
  type Car,
  type Cue,
  type Move,
  move,
  type Options,
  type State,
  type ToyId,
  TOYS,
} from './state';
import { LAPS, trackOf, TRACKS } from './tracks';

export const COUNTDOWN_TICKS = 120;
/** The first two go through. */
export const QUALIFYING = 2;
/** Where people share the screen, one who is this far behind another is lifted up to her. */
const TOW = { behind: 58, gain: 30 };
const LAST_CALL_TICKS = 20 * TICKS_PER_SECOND;
const POINTS = { place: [1000, 600, 250, 100], metre: 0.2, second: 20, parSpeed: 20 };

export function peopleOf({ cars }: State): Car[] {
  return cars.filter(({ skill }) => skill === null);
}

/** From 1. */
export function placeIn({ cars }: State, car: Car): number {
  const isAhead = (other: Car): boolean =>
    other.homeAt === car.homeAt
      ? other.metres > car.metres
      : (other.homeAt ?? Infinity) < (car.homeAt ?? Infinity);
  return 1 + cars.filter(isAhead).length;
}

export function isOver(state: State): boolean {
  const first = Math.min(...state.cars.map(({ homeAt }) => homeAt ?? Infinity));
  return (
    peopleOf(state).every(({ homeAt }) => homeAt !== null) ||
    (state.clock ?? 0) > first + LAST_CALL_TICKS
  );
}

function jostle({ cars }: State): void {
  for (const [seat, car] of cars.entries()) {
    for (const other of cars
      .slice(seat + 1)
      .filter(({ airTicks }) => airTicks > 0 === car.airTicks > 0)) {
      const { x, y } = car;
      bounce(car, other, 2 * CAR_RADIUS, 0.5);
      bounce(other, { x, y }, 2 * CAR_RADIUS, 0.5);
    }
  }
}

function race(state: State, clock: number, world: World<Cue>): void {
  const track = trackOf(state.level);
  const lapOf = ({ metres }: Car): number => Math.max(0, Math.floor(metres / track.road.length));
  const lead = Math.max(
    ...peopleOf(state).map(({ metres, homeAt }) => (homeAt === null ? metres : -Infinity)),
  );
  state.cars.forEach((car, seat) => {
    const lap = lapOf(car);
    const skill = car.homeAt === null ? car.skill : 0;
    if (skill !== null && (clock + seat) % THINK_EVERY_TICKS === 0)
      car.controls = pilot(car, track, clock, skill);
    drive(car, seat, track, clock, world.cue);
    if (car.skill === null && lead - car.metres > TOW.behind) {
      lift(car, track, TOW.gain);
      world.cue({ kind: 'lifted', seat });
    }
    if (lapOf(car) <= lap || car.homeAt !== null) return;
    if (lapOf(car) < LAPS) return world.cue({ kind: 'lap', seat, lap: lapOf(car) + 1 });
    car.homeAt = clock;
    world.cue({ kind: 'finish', seat, place: placeIn(state, car) });
  });
  jostle(state);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const { road } = trackOf(level);
    const toys = castFrom(Object.keys(TOYS) as ToyId[], options.toy, MOST_SEATS);
    const best = skillOf(options.rivals, level, TRACKS.length);
    const cars = range(MOST_SEATS).map((seat): Car => {
      const [metres, side] = [
        -5 - 3 * (MOST_SEATS - 1 - seat),
        (seat % 2 ? 1 : -1) * rng.range(2.6, 3.8),
      ];
      const { x, y, angle } = pointAt(road, metres, side);
      const skill = seat < Number(options.people) ? null : best - rng.range(0, 0.06) * (seat - 1);
      const still = {
        velocity: { x: 0, y: 0 },
        wheel: 0,
        wound: 0,
        zoomTicks: 0,
        airTicks: 0,
        homeAt: null,
      };
      const controls = { steer: 0, wind: false };
      return {
        toy: at(toys, seat),
        controls,
        skill,
        lane: side,
        x,
        y,
        heading: angle,
        along: wrapped(metres, road.length),
        side,
        metres,
        ...still,
      };
    });
    return { level, cars, worth: STRENGTH_WORTH[options.rivals], clock: null };
  },
  play(state, { seat, ...controls }) {
    const car = at(state.cars, seat);
    if (car.skill !== null || car.homeAt !== null) return false;
    car.controls = controls;
    state.clock ??= -COUNTDOWN_TICKS;
    return true;
  },
  tick(state, world) {
    const clock = state.clock ?? 0;
    if (clock <= 0 && clock % 40 === 0) world.cue({ kind: 'count', seconds: Math.abs(clock) / 40 });
    if (clock >= 0) race(state, clock, world);
    // A spring that is wound on the grid gives a flying start.
    else
      for (const car of state.cars)
        car.wound = car.controls.wind ? Math.min(1, car.wound + 0.015) : 0;
    state.clock = clock + 1;
  },
  status(state) {
    const hers = at(state.cars, 0);
    const points = POINTS.metre * Math.max(0, hers.metres);
    if (!isOver(state))
      return { phase: state.clock === null ? 'waiting' : 'running', score: Math.round(points) };
    const spare =
      hers.homeAt === null
        ? 0
        : Math.max(0, hers.metres / POINTS.parSpeed - hers.homeAt / TICKS_PER_SECOND);
    const prize =
      hers.homeAt === null ? 0 : state.worth * at(POINTS.place, placeIn(state, hers) - 1);
    const isThrough = peopleOf(state).some(
      (car) => car.homeAt !== null && placeIn(state, car) <= QUALIFYING,
    );
    return {
      phase: isThrough ? 'won' : 'lost',
      score: Math.round(points + prize + POINTS.second * spare),
    };
  },
};
