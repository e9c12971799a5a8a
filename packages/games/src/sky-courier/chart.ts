/** Lays a round over the sea. Rocks and squalls are kept off the straight line between its stops. */
import {
  at,
  clamp,
  lerp,
  range,
  type Rng,
  sin,
  TAU,
  TICKS_PER_SECOND,
  vec,
  type Vec,
} from '@playloft/engine/rules';
import { FIRST, ROUNDS } from './rounds';
import { type Chart, type Island, PLANES, type Spot, type Stop } from './state';

export const START: Spot = { x: 0, y: 0, height: 16 };
export const STRIP = { length: 120, width: 22, height: 4 };
export const SQUALL_RADIUS = 17;
/** An island is flat out to this share of its radius. */
export const PLATEAU = 0.58;
const SEA_BED = -4;

export function heightOf(island: Island, point: Vec): number {
  const share = clamp((1 - vec.distance(island, point) / island.radius) / (1 - PLATEAU), 0, 1);
  return lerp(SEA_BED, island.height, share * share * (3 - 2 * share));
}

/** Below nought over the sea. */
export function landAt({ islands }: Chart, point: Vec): number {
  const island = islands.find(
    ({ x, y, radius }) => Math.abs(x - point.x) < radius && vec.distance({ x, y }, point) < radius,
  );
  return island ? heightOf(island, point) : SEA_BED;
}

export function isCustomer({ kind }: Stop): boolean {
  return kind === 'garden' || kind === 'boat';
}

export function spotOf(stop: Stop, clock: number): Spot {
  const swing = vec.fromAngle(stop.yaw + TAU / 4, stop.sway * sin(clock / 85 + stop.x));
  return { ...vec.add(stop, swing), height: stop.height };
}

/** How far a point lies past a stop, and to its right. */
export function offsetFrom(stop: Stop, point: Vec): Vec {
  return vec.rotate(vec.subtract(point, stop), -stop.yaw);
}

function layStops(level: number, lateness: number, rng: Rng): Stop[] {
  const stops: Stop[] = [];
  let last: Vec = START;
  let yaw = 0;
  function add(kind: Stop['kind'], metres: number, turn: number, height: number, sway = 0): void {
    // The round keeps heading east, so it never crosses itself.
    yaw += Math.abs(yaw + turn) > 1.1 ? -turn : turn;
    last = vec.add(last, vec.fromAngle(yaw, metres));
    stops.push({ kind, ...last, height, yaw, sway });
  }
  for (const letter of at(ROUNDS, level - 1).stops.split(' ')) {
    const turn =
      stops.length === 0 ? 0 : rng.pick([-1, 1]) * rng.range(0.5, 1) * lerp(0.4, 1, lateness);
    const metres = lerp(165, 140, lateness);
    if (letter === 'g') add('garden', metres + 20, turn, rng.range(4, 7));
    else if (letter === 'b') add('boat', metres + 10, turn, 1, 11);
    else if (letter === '_') add('ring', metres + 20, turn / 2, 5);
    else
      add(
        'ring',
        metres,
        turn,
        stops.length === 0 ? START.height : rng.range(16, lerp(26, 38, lateness)),
        letter === 'w' ? 8 : 0,
      );
  }
  add('ring', 150, 0.3, 20);
  add('strip', 200, 0, STRIP.height);
  return stops;
}

export function layChart(level: number, rng: Rng): Chart {
  const lateness = (level - 1) / (ROUNDS.length - 1);
  const stops = layStops(level, lateness, rng);
  const legs = stops.map((to, index) => ({ from: stops[index - 1] ?? START, to }));
  const clearanceOf = (point: Vec): number =>
    Math.min(
      ...legs.map(({ from, to }) => vec.distance(point, vec.nearestOnSegment(point, from, to))),
    );
  const beside = ({ from, to }: (typeof legs)[number], least: number, most: number): Vec =>
    vec.add(
      vec.mix(from, to, rng.range(0.35, 0.8)),
      vec.fromAngle(to.yaw + TAU / 4, rng.pick([-1, 1]) * rng.range(least, most)),
    );

  const islands: Island[] = stops
    .filter(({ kind }) => kind === 'garden' || kind === 'strip')
    .map(({ kind, x, y, height }) => ({ x, y, height, radius: kind === 'strip' ? 115 : 44 }));
  for (const leg of legs.flatMap((one) => [one, one, one])) {
    const island = { ...beside(leg, 70, 190), radius: rng.range(30, 62), height: rng.range(7, 24) };
    const isApart = islands.every(
      (other) => vec.distance(other, island) > other.radius + island.radius,
    );
    if (isApart && clearanceOf(island) > island.radius + 22) islands.push(island);
  }
  const open = legs.slice(1, -1);
  const stacks = (level < FIRST.stacks ? [] : open)
    .flatMap((leg) =>
      range(2).map(() => ({
        ...beside(leg, lerp(32, 26, lateness), 46),
        radius: 7,
        height: rng.range(36, 54),
      })),
    )
    .filter((stack) => clearanceOf(stack) > 25);
  const squalls = (level < FIRST.squalls ? [] : open).map((leg) => ({
    ...beside(leg, 24, 32),
    height: 34,
  }));
  const metres = legs.reduce((total, { from, to }) => total + vec.distance(from, to), 0);
  return {
    stops,
    islands,
    stacks,
    squalls,
    wind: vec.fromAngle(
      rng.pick([-1, 1]) * rng.range(1.1, 2),
      level < FIRST.wind ? 0 : lerp(1, 7, lateness),
    ),
    ringRadius: lerp(9, 5.5, lateness),
    warmTicks: Math.round(
      (metres / PLANES.kettle.speed) * lerp(1.7, 1.14, Math.sqrt(lateness)) * TICKS_PER_SECOND,
    ),
  };
}
