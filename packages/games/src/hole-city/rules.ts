/** Holes race to swallow a town. Each grows by what it eats, and a large one can eat a small one. */
import {
  at,
  clamp,
  lerp,
  maxBy,
  type MoveOf,
  moves,
  range,
  type Rules,
  type Strength,
  TAU,
  TICKS_PER_SECOND,
  type Vec,
  vec,
  type World,
} from '@playloft/engine/rules';
import { chooseHeading, type Wits } from './appetite';
import { LEVELS } from './levels';
import {
  canDevour,
  CRAVING_TICKS,
  type Cue,
  HEADINGS,
  type Hole,
  MATCH_TICKS,
  type Options,
  placeIn,
  PLAYER,
  radiusOf,
  type State,
  STILL,
} from './state';
import { FLAVOURS, THINGS } from './things';
import { buildTown, fits, LOT_METRES, lotsNear, placeOf } from './town';

const move = moves.fields({ heading: moves.int(0, STILL) });
export type Move = MoveOf<typeof move>;

/** `pace` is a share of the player's, in the first town and in the last. */
const RIVALS: Record<Strength, Wits & { pace: [number, number]; pay: number }> = {
  easy: { thinkTicks: 24, alertMetres: 3, heedsCraving: false, pace: [0.42, 0.92], pay: 1 },
  medium: { thinkTicks: 14, alertMetres: 6, heedsCraving: true, pace: [0.68, 0.96], pay: 1.5 },
  hard: { thinkTicks: 7, alertMetres: 8, heedsCraving: true, pace: [0.95, 1.08], pay: 2 },
};

function paceOf({ ticks, level, rivals, mouth }: State, hole: Hole): number {
  const own =
    hole.id === PLAYER
      ? mouth === 'zip'
        ? 1.15
        : 1
      : lerp(...RIVALS[rivals].pace, (level - 1) / (LEVELS.length - 1));
  const mood = (ticks < hole.hotUntil ? 1.55 : 1) * (ticks < hole.soreUntil ? 0.35 : 1);
  return (0.105 + 0.009 * radiusOf(hole)) * own * mood;
}

function glide(state: State, hole: Hole): void {
  const pace = hole.heading === STILL ? 0 : paceOf(state, hole);
  hole.velocity = vec.mix(
    hole.velocity,
    vec.fromAngle((hole.heading * TAU) / HEADINGS, pace),
    0.22,
  );
  for (const other of state.holes) {
    // Holes of a size shoulder each other aside.
    const isPeer =
      other !== hole &&
      !canDevour(hole, other, state.ticks) &&
      !canDevour(other, hole, state.ticks);
    if (!isPeer || vec.distance(hole, other) > radiusOf(hole) + radiusOf(other)) continue;
    hole.velocity = vec.add(
      hole.velocity,
      vec.scale(vec.normalize(vec.subtract(hole, other)), 0.028),
    );
  }
  const margin = radiusOf(hole) / 2;
  hole.x = clamp(hole.x + hole.velocity.x, margin, state.metres - margin);
  hole.y = clamp(hole.y + hole.velocity.y, margin, state.metres - margin);
}

function swallow(state: State, hole: Hole, { cue }: World<Cue>): void {
  const { ticks } = state;
  const radius = radiusOf(hole);
  const mouth = hole.id === PLAYER ? state.mouth : 'gulp';
  for (const lot of lotsNear(state.lots, hole, radius)) {
    lot.items = lot.items.filter((item) => {
      const [thing] = item;
      const isFar = !item[3] && Math.abs(lot.x + item[1] - hole.x) > radius;
      if (isFar || !fits(thing, radius)) return true;
      const { size, worth, flavour } = THINGS[thing];
      const place = placeOf(lot, item, ticks);
      if (vec.distance(place, hole) > radius - 0.35 * size) return true;
      const isCraved = flavour === state.craving;
      const points = worth * (isCraved ? (mouth === 'gourmet' ? 3 : 2) : 1);
      hole.mass += points * (mouth === 'zip' ? 0.8 : 1);
      hole.score += points;
      if (thing === 'chilli' || (thing === 'cactus' && mouth === 'tough'))
        hole.hotUntil = ticks + 4 * TICKS_PER_SECOND;
      else if (thing === 'cactus') hole.soreUntil = ticks + 1.5 * TICKS_PER_SECOND;
      cue({ kind: 'gulp', hole: hole.id, thing, at: place, points, isCraved });
      return false;
    });
  }
}

/** Crossroads, where no building stands. */
function cornersOf(metres: number): Vec[] {
  const inner = metres / LOT_METRES - 1;
  return range(inner * inner).map((corner) => ({
    x: (1 + (corner % inner)) * LOT_METRES,
    y: (1 + Math.floor(corner / inner)) * LOT_METRES,
  }));
}

function furthestCorner(metres: number, others: readonly Vec[]): Vec {
  const corners = cornersOf(metres);
  return (
    maxBy(corners, (corner) => Math.min(...others.map((other) => vec.distance(other, corner)))) ??
    at(corners, 0)
  );
}

function devour(state: State, hunter: Hole, { cue }: World<Cue>): void {
  const { ticks, holes, metres } = state;
  for (const prey of holes) {
    if (
      !canDevour(hunter, prey, ticks) ||
      vec.distance(hunter, prey) > radiusOf(hunter) - radiusOf(prey) / 2
    )
      continue;
    const points = 20 + Math.round(prey.score / 6);
    hunter.score += points;
    hunter.mass += points;
    cue({ kind: 'devoured', hole: hunter.id, prey: prey.id, points });
    if (prey.id !== PLAYER || state.mouth !== 'tough') prey.mass *= 0.8;
    Object.assign(prey, furthestCorner(metres, holes), {
      goneUntil: ticks + 2 * TICKS_PER_SECOND,
      safeUntil: ticks + 7 * TICKS_PER_SECOND,
    });
  }
}

const isTime = ({ ticks, lots }: State): boolean =>
  ticks >= MATCH_TICKS || lots.every(({ items }) => items.length === 0);

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const { across, plans, rivals } = at(LEVELS, level - 1);
    const metres = across * LOT_METRES;
    const holes: Hole[] = [];
    for (const id of range(1 + rivals)) {
      const corner = id === PLAYER ? rng.pick(cornersOf(metres)) : furthestCorner(metres, holes);
      holes.push({
        ...corner,
        id,
        velocity: { x: 0, y: 0 },
        heading: STILL,
        mass: 0,
        score: 0,
        goneUntil: 0,
        safeUntil: 0,
        hotUntil: 0,
        soreUntil: 0,
      });
    }
    return {
      ...options,
      level,
      metres,
      holes,
      lots: buildTown(rng, across, plans),
      craving: 'clutter',
      ticks: 0,
      hasBegun: false,
    };
  },
  play(state, { heading }) {
    const player = at(state.holes, PLAYER);
    if (heading === player.heading) return false;
    player.heading = heading;
    state.hasBegun = true;
    return true;
  },
  tick(state, world) {
    const wits = RIVALS[state.rivals];
    state.ticks += 1;
    for (const hole of state.holes) {
      if (state.ticks < hole.goneUntil) continue;
      if (hole.id !== PLAYER && (state.ticks + hole.id) % wits.thinkTicks === 0)
        hole.heading = chooseHeading(state, hole, wits);
      glide(state, hole);
      swallow(state, hole, world);
      devour(state, hole, world);
    }
    if (isTime(state)) return world.cue({ kind: 'time' });
    if (state.ticks % CRAVING_TICKS > 0) return;
    // No one is wide enough for buildings early on.
    const offered = state.ticks < MATCH_TICKS / 3 ? FLAVOURS.slice(0, 2) : FLAVOURS;
    state.craving = world.rng.pick(offered.filter((flavour) => flavour !== state.craving));
    world.cue({ kind: 'craving' });
  },
  status(state) {
    const player = at(state.holes, PLAYER);
    const score = Math.round(player.score * RIVALS[state.rivals].pay);
    if (isTime(state)) return { phase: placeIn(state, player) === 1 ? 'won' : 'lost', score };
    return { phase: state.hasBegun ? 'running' : 'waiting', score };
  },
};
