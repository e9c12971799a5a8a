import { type MoveOf, moves, type Rules, vec, type Vec, type World } from '@playloft/engine/rules';
import { announce, arrival } from './arrivals';
import { fly, isAloft, KINDS } from './flying';
import { GATE_RADIUS, PEAK_RADIUS } from './islands';
import { islandOf, levelAt, stripFor } from './levels';
import { type Craft, type Cue, type Options, SKY, type State } from './state';
import { RAINBOW_RADIUS, stirWeather, STORM_RADIUS, stormsFor } from './weather';

const move = moves.fields({
  craft: moves.int(1, 999),
  x: moves.int(0, SKY.width),
  y: moves.int(0, SKY.height),
  /** The first point of a new path, and not one more of the old. */
  isFirst: moves.flag(),
});
export type Move = MoveOf<typeof move>;

export const HEARTS = 3;
export const ROLL_TICKS = 100;
export const SHIFT_TICKS = 5 * 60 * 60;
const MOST_POINTS = 120;
/** This near its strip a craft is under the clouds, so no storm can close an airport. */
const APPROACH = 60;
const MOST_RAINBOWS = 3;
const STREAK = { withinTicks: 150, points: 25 };

export function lightningTicksOf({ controller }: State): number {
  return controller === 'owl' ? 220 : 130;
}

const placeOf = ({ x, y }: Vec): Vec => ({ x, y });

function lose(
  state: State,
  crafts: Craft[],
  at: Vec,
  cause: Extract<Cue, { kind: 'lost' }>['cause'],
  { cue }: World<Cue>,
): void {
  state.crafts = state.crafts.filter((craft) => !crafts.includes(craft));
  state.hearts -= 1;
  state.streak = 0;
  cue({ kind: 'lost', at: placeOf(at), cause, crafts: crafts.map(({ kind }) => kind) });
}

function touchDown(state: State, craft: Craft, { cue }: World<Cue>): void {
  const rainbows = craft.rainbows.length;
  const wasMayday = craft.fuel !== null;
  state.streak = state.clock - state.landedAt <= STREAK.withinTicks ? state.streak + 1 : 1;
  const points =
    KINDS[craft.kind].fare * (1 + rainbows + Number(wasMayday)) +
    STREAK.points * (state.streak - 1);
  state.landedAt = state.clock;
  state.landed += 1;
  state.points += points;
  craft.rolledTicks = 1;
  cue({
    kind: 'landed',
    at: placeOf(craft),
    craft: craft.kind,
    points,
    rainbows,
    streak: state.streak,
    wasMayday,
  });
}

function tickAloft(state: State, craft: Craft, world: World<Cue>): void {
  fly(craft);
  if (craft.isCleared && craft.path.length === 0) return touchDown(state, craft, world);

  const rainbow = state.rainbows.find(
    (one) => !craft.rainbows.includes(one.id) && vec.distance(one, craft) < RAINBOW_RADIUS,
  );
  if (rainbow && craft.rainbows.length < MOST_RAINBOWS) {
    craft.rainbows.push(rainbow.id);
    world.cue({ kind: 'rainbow', at: placeOf(rainbow), count: craft.rainbows.length });
  }
  const isLow =
    craft.isCleared && vec.distance(craft, stripFor(state.level, craft.kind)) < APPROACH;
  const isSoaked =
    !isLow && state.storms.some((storm) => vec.distance(storm, craft) < STORM_RADIUS);
  craft.soakedTicks = isSoaked ? craft.soakedTicks + 1 : 0;
  if (craft.fuel !== null) craft.fuel -= 1;

  const struck = state.crafts.find(
    (other) =>
      other !== craft &&
      isAloft(other) &&
      vec.distance(other, craft) < KINDS[other.kind].radius + KINDS[craft.kind].radius,
  );
  if (struck) lose(state, [craft, struck], vec.mix(craft, struck, 0.5), 'collision', world);
  else if (craft.soakedTicks >= lightningTicksOf(state))
    lose(state, [craft], craft, 'lightning', world);
  else if (craft.fuel === 0) lose(state, [craft], craft, 'fuel', world);
  else if (islandOf(state.level).peaks.some((peak) => vec.distance(peak, craft) < PEAK_RADIUS))
    lose(state, [craft], craft, 'peak', world);
}

function tickCraft(state: State, craft: Craft, world: World<Cue>): void {
  if (craft.rolledTicks > 0) craft.rolledTicks += 1;
  else if (craft.dueIn === 0) tickAloft(state, craft, world);
  // It holds off for as long as another is in its way.
  else if (
    craft.dueIn > 1 ||
    !state.crafts.some((other) => isAloft(other) && vec.distance(other, craft) < 80)
  )
    craft.dueIn -= 1;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options: { controller } }) {
    const state: State = {
      level,
      controller,
      phase: 'waiting',
      clock: 0,
      crafts: [],
      storms: stormsFor(level, rng),
      rainbows: [],
      lastId: 0,
      nextArrival: 60,
      landed: 0,
      streak: 0,
      landedAt: 0,
      hearts: HEARTS + Number(controller === 'pelican'),
      points: 0,
    };
    const first = { ...arrival(state, rng), dueIn: 0 };
    fly(first, 62 / KINDS[first.kind].speed);
    state.crafts.push(first);
    return state;
  },
  play(state, { craft: id, x, y, isFirst }, { cue }) {
    const craft = state.crafts.find((one) => one.id === id && isAloft(one));
    if (!craft || (!isFirst && (craft.isCleared || craft.path.length >= MOST_POINTS))) return false;
    const strip = stripFor(state.level, craft.kind);
    state.phase = 'running';
    craft.isCleared = vec.distance({ x, y }, strip) <= GATE_RADIUS;
    craft.path = [...(isFirst ? [] : craft.path), craft.isCleared ? placeOf(strip) : { x, y }];
    if (craft.isCleared) cue({ kind: 'cleared', at: placeOf(strip) });
    return true;
  },
  tick(state, world) {
    state.clock += 1;
    stirWeather(state, world.rng);
    const called = announce(state, world.rng);
    if (called) world.cue({ kind: 'called', at: placeOf(called) });
    for (const craft of state.crafts)
      if (state.crafts.includes(craft)) tickCraft(state, craft, world);
    state.crafts = state.crafts.filter(({ rolledTicks }) => rolledTicks < ROLL_TICKS);
    if (state.hearts <= 0 || state.clock >= SHIFT_TICKS) state.phase = 'lost';
    else if (state.landed >= levelAt(state.level).landings && state.crafts.length === 0) {
      state.phase = 'won';
      state.points += 200 * state.hearts;
    }
  },
  status: ({ phase, points }) => ({ phase, score: points }),
};
