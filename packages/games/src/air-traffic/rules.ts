/** Paths are drawn from aircraft to their fields. A detour past a sight triples the fare. */
import { minBy, type MoveOf, moves, type Rules, vec, type World } from '@playloft/engine/rules';
import { admit, craftFor } from './arrivals';
import { fly, gapBetween, isAloft, sightsee, weather } from './flight';
import { gateOf, MODELS } from './islands';
import { type Craft, type Cue, type Options, SKY, type State } from './state';

const point = moves.fields({ x: moves.int(0, SKY.width), y: moves.int(0, SKY.height) });
/** `isOnward` adds to the craft's path, where otherwise it begins a new one. */
const move = moves.fields({
  craft: moves.int(0, 9999),
  isOnward: moves.flag(),
  path: moves.list(point, 3),
});
export type Move = MoveOf<typeof move>;

export const LIVES = 3;
export const GATE_REACH = 30;
export const ROLL_TICKS = 110;
const LONGEST_PATH = 150;
const NEAR = 26;
/** Wingtips may overlap a little. */
const TOUCH = -6;
export const FARE = 10;
const POINTS = { fare: FARE, delighted: 3 * FARE, onTime: 5 * FARE };

function land(state: State, craft: Craft, { cue }: World<Cue>): void {
  const { model, isDelighted } = craft;
  const { x, y, angle } = gateOf(state, craft);
  Object.assign(craft, {
    x,
    y,
    rolled: 0,
    isNear: false,
    heading: MODELS[model].field === 'pad' ? craft.heading : angle,
  });
  const points = POINTS[craft.clock ? 'onTime' : isDelighted ? 'delighted' : 'fare'];
  state.landed += 1;
  state.score += points;
  cue({ kind: 'landed', at: { x, y }, model, isDelighted, points, count: state.landed });
}

function separate(state: State, { cue }: World<Cue>): void {
  const aloft = state.crafts.filter(isAloft);
  const crashed = new Set<Craft>();
  for (const craft of aloft) {
    const nearest = minBy(aloft, (other) =>
      other === craft ? Infinity : gapBetween(craft, other),
    );
    const gap = nearest && nearest !== craft ? gapBetween(craft, nearest) : Infinity;
    if (gap < NEAR && !craft.isNear) cue({ kind: 'near', at: { x: craft.x, y: craft.y } });
    craft.isNear = gap < NEAR;
    if (!nearest || gap > TOUCH || crashed.has(craft)) continue;
    crashed.add(craft).add(nearest);
    state.lives = Math.max(0, state.lives - 1);
    cue({ kind: 'bumped', at: vec.mix(craft, nearest, 0.5) });
  }
  state.crafts = state.crafts.filter(
    (craft) => !crashed.has(craft) && (craft.rolled ?? 0) < ROLL_TICKS,
  );
}

function advance(state: State, craft: Craft, world: World<Cue>): void {
  if (craft.rolled !== null) craft.rolled += 1;
  else if (craft.due > 0) {
    const isBlocked =
      craft.due === 1 &&
      state.crafts.some((other) => isAloft(other) && gapBetween(craft, other) < 2 * NEAR);
    if (!isBlocked) craft.due -= 1;
  } else {
    fly(craft);
    if (craft.clock) craft.clock.ticksLeft -= 1;
    if (craft.clock?.ticksLeft === 0) craft.clock = null;
    sightsee(state, craft, world);
    if (craft.isCleared && craft.path.length === 0) land(state, craft, world);
    else weather(state, craft, world);
  }
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { options }) {
    const state: State = {
      ...options,
      ticks: 0,
      crafts: [],
      storms: [],
      nextId: 0,
      untilArrival: 400,
      lives: LIVES,
      landed: 0,
      score: 0,
      isOpen: false,
    };
    const first = { ...craftFor(state, rng), due: 0 };
    fly(first, 130);
    state.crafts.push(first);
    return state;
  },
  play(state, { craft: id, isOnward, path }, { cue }) {
    const craft = state.crafts.find((one) => one.id === id && isAloft(one));
    if (
      !craft ||
      path.length === 0 ||
      (isOnward && (craft.isCleared || craft.path.length >= LONGEST_PATH))
    )
      return false;
    const { x, y } = gateOf(state, craft);
    const arrival = path.findIndex((spot) => vec.distance(spot, { x, y }) < GATE_REACH);
    const added =
      arrival < 0 ? path.map((spot) => ({ ...spot })) : [...path.slice(0, arrival), { x, y }];
    Object.assign(craft, {
      path: [...(isOnward ? craft.path : []), ...added],
      isCleared: arrival >= 0,
    });
    state.isOpen = true;
    if (craft.isCleared) cue({ kind: 'cleared', at: { x, y } });
    return true;
  },
  tick(state, world) {
    state.ticks += 1;
    admit(state, world);
    for (const craft of state.crafts) advance(state, craft, world);
    separate(state, world);
  },
  status: ({ lives, isOpen, score }) => ({
    phase: lives === 0 ? 'lost' : isOpen ? 'running' : 'waiting',
    score,
  }),
};
