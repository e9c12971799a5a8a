import { maxBy, range, type Rng, vec, type Vec, type World } from '@playloft/engine/rules';
import { gateOf, MODELS } from './islands';
import { type Craft, type Cue, type Model, SKY, type State } from './state';

export const STORMS_FROM = 18;
export const LATE_FLIGHTS_FROM = 32;
/** A late flight has time for this many straight ways to its field, and for her to notice it. */
const LATE = { odds: 0.35, ways: 1.25, noticeTicks: 150 };
export const STORM_RADIUS = 44;
const NOTICE_TICKS = 130;
const TICKS_A_STORM = 900;
const ENTRIES_TRIED = 6;
const MIDDLE = { x: SKY.width / 2, y: SKY.height / 2 };

function onEdge(rng: Rng): Vec {
  const share = rng.range(0.12, 0.88);
  return rng.chance(0.6)
    ? { x: share * SKY.width, y: rng.pick([0, SKY.height]) }
    : { x: rng.pick([0, SKY.width]), y: share * SKY.height };
}

/** It comes in wherever the sky is emptiest, of a few places. */
export function craftFor(state: State, rng: Rng): Craft {
  const room = (spot: Vec): number =>
    Math.min(1000, ...state.crafts.map((craft) => vec.distance(craft, spot)));
  const entry =
    maxBy(
      range(ENTRIES_TRIED).map(() => onEdge(rng)),
      room,
    ) ?? MIDDLE;
  const models = (Object.keys(MODELS) as Model[]).filter(
    (model) => MODELS[model].from <= state.landed,
  );
  return {
    ...entry,
    id: state.nextId++,
    model: rng.weighted(models, (model) => (model === 'blimp' ? 1 : 3)),
    heading: vec.angleOf(vec.subtract(MIDDLE, entry)) + rng.range(-0.4, 0.4),
    path: [],
    isCleared: false,
    due: NOTICE_TICKS,
    rolled: null,
    wish: state.landed > 0 && rng.chance(0.45) ? rng.int(0, 2) : null,
    isDelighted: false,
    clock: null,
    isNear: false,
    isInStorm: false,
  };
}

function makeLate(state: State, craft: Craft): void {
  const straightTicks = vec.distance(craft, gateOf(state, craft)) / MODELS[craft.model].speed;
  const ticks = Math.round(LATE.noticeTicks + LATE.ways * straightTicks);
  Object.assign(craft, { wish: null, clock: { ticks, ticksLeft: ticks } });
}

export function admit(state: State, { rng, cue }: World<Cue>): void {
  state.untilArrival -= state.crafts.length < 2 ? 3 : 1;
  if (state.untilArrival <= 0) {
    const craft = craftFor(state, rng);
    if (state.landed >= LATE_FLIGHTS_FROM && rng.chance(LATE.odds)) makeLate(state, craft);
    state.crafts.push(craft);
    state.untilArrival = Math.round(
      3_600_000 / (9000 + state.ticks + (state.ticks * state.ticks) / 9000),
    );
    cue({ kind: 'announced', at: { x: craft.x, y: craft.y } });
  }
  for (const storm of state.storms) Object.assign(storm, vec.add(storm, storm.drift));
  state.storms = state.storms.filter((storm) => vec.distance(storm, MIDDLE) < SKY.width * 0.7);
  if (state.landed < STORMS_FROM || state.ticks % TICKS_A_STORM !== 0) return;
  const from = vec.mix(MIDDLE, onEdge(rng), 1.15);
  state.storms.push({
    ...from,
    drift: vec.rotate(
      vec.scale(vec.normalize(vec.subtract(MIDDLE, from)), 0.3),
      rng.range(-0.5, 0.5),
    ),
  });
}
