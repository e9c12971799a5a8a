/** A hedgehog hops over roads, rails and rivers, with the hoglets that she finds in a line behind her. */
import { at, type MoveOf, moves, range, type Rules, type World } from '@playloft/engine/rules';
import { follow, gather, mind } from './brood';
import { bareLane, DISTRICT_ROWS, layStretch } from './country';
import { carried, clearanceOf, isWater, landingOf, mishapAt } from './lanes';
import type { Cue, Hop, Mother, Options, State } from './state';

const move = moves.fields({ hop: moves.oneOf(['up', 'down', 'left', 'right']) });
export type Move = MoveOf<typeof move>;

export const HOP_TICKS = 8;
export const DAZED_TICKS = 50;
const ROWS_IN_SIGHT = 18;
const FOX = { furthestBehind: 6, rowsATick: 0.004, hasteARow: 0.00011 };
const BRUSH = 0.2;
const POINTS = { row: 10, brush: 5 };

export function livesOf(mother: Mother): number {
  return mother === 'conker' ? 4 : 3;
}

function leap(state: State, hop: Hop, world: World<Cue>): boolean {
  const { place, lanes, ticks } = state;
  const landing = landingOf(lanes, place, hop);
  if (!landing || landing.row <= state.fox) return false;
  const lane = at(lanes, place.row);
  if (
    hop === 'up' &&
    place.row === state.furthest &&
    !isWater(lane) &&
    clearanceOf(lane, place.x, ticks + HOP_TICKS) < BRUSH
  ) {
    state.score += POINTS.brush;
    world.cue({ kind: 'brushed', at: { ...place } });
  }
  follow(state, place);
  Object.assign(state, { from: place, place: landing, airborne: 0, isStill: false, mishap: null });
  world.cue({ kind: 'hopped', at: { ...landing }, surface: at(lanes, landing.row).surface });
  return true;
}

function land(state: State, world: World<Cue>): void {
  const { place, lanes } = state;
  if (at(lanes, place.row).movers.length === 0) state.refuge = { ...place };
  gather(state, world);
  if (place.row <= state.furthest) return;
  state.furthest = place.row;
  state.score += POINTS.row;
  if (place.row % DISTRICT_ROWS === 0)
    world.cue({ kind: 'entered', at: { ...place }, district: place.row / DISTRICT_ROWS });
  while (lanes.length < place.row + ROWS_IN_SIGHT) layStretch(lanes, world.rng);
}

function recover(state: State): void {
  state.dazed -= 1;
  if (state.dazed > 0 || state.lives === 0) return;
  const { refuge } = state;
  Object.assign(state, { place: { ...refuge }, from: { ...refuge }, isStill: true });
  state.fox = refuge.row - FOX.furthestBehind;
}

function stalk(state: State): void {
  const pace =
    (FOX.rowsATick + FOX.hasteARow * state.furthest) * (state.mother === 'snowdrop' ? 0.85 : 1);
  state.fox = Math.max(state.fox + pace, state.place.row - FOX.furthestBehind);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { options }) {
    const lanes = range(3).map(() => bareLane('grass'));
    at(lanes, 2).hoglet = 0;
    while (lanes.length < ROWS_IN_SIGHT) layStretch(lanes, rng);
    return {
      ...options,
      ticks: 0,
      lanes,
      place: { x: 0, row: 0 },
      from: { x: 0, row: 0 },
      airborne: HOP_TICKS,
      queued: null,
      brood: [],
      refuge: { x: 0, row: 0 },
      furthest: 0,
      fox: -FOX.furthestBehind,
      lives: livesOf(options.mother),
      mishap: null,
      dazed: 0,
      isStill: true,
      rescued: 0,
      score: 0,
    };
  },
  play(state, { hop }, world) {
    if (state.dazed > 0 || state.queued) return false;
    if (state.airborne >= HOP_TICKS) return leap(state, hop, world);
    state.queued = hop;
    return true;
  },
  tick(state, world) {
    state.ticks += 1;
    state.airborne += 1;
    if (state.dazed > 0) return recover(state);
    const { place, airborne, queued } = state;
    const lane = at(state.lanes, place.row);
    place.x = carried(lane, place.x, 1);
    stalk(state);
    mind(state, world);
    // Nothing can touch her in the air.
    if (airborne < HOP_TICKS) return;
    const mishap = state.fox >= place.row ? 'fox' : mishapAt(lane, place.x, state.ticks);
    state.queued = null;
    if (mishap) {
      Object.assign(state, { mishap, dazed: DAZED_TICKS, lives: state.lives - 1, brood: [] });
      return world.cue({ kind: 'mishap', at: { ...place }, mishap });
    }
    if (airborne === HOP_TICKS) land(state, world);
    else if (airborne % HOP_TICKS === 0) follow(state, place);
    if (queued) leap(state, queued, world);
  },
  status({ lives, dazed, isStill, score }) {
    if (lives === 0 && dazed === 0) return { phase: 'lost', score };
    return { phase: isStill ? 'waiting' : 'running', score };
  },
};
