/** Ball Collector Challenge: pull pins in the right order, to pour the balls into the cups. */
import { type MoveOf, moves, type Rules, sum } from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { heapsOf, pour } from './balls';
import { passFittings, setOffBombs, spreadColour } from './meetings';
import { isBall, isColour } from './plan';
import {
  countIn,
  type Cue,
  isFilled,
  isLocked,
  neededIn,
  type Options,
  pinsLeft,
  rodsOf,
  type State,
} from './state';
import { FACTORS, vesselOf } from './vessel';

/** A deep heap never stops trembling, so a pour is over once the balls have stopped sinking. */
const STILL = { speed: 0.6, sinking: 2, ticks: 12, lulls: 2 };
const SETTLING_TICKS = 50;
const LONGEST_POUR_TICKS = 600;
const POINTS = { ball: 10, win: 500, sparePin: 100 };
const MOST_STATIONS = 20;

const move = moves.fields({ pin: moves.int(0, MOST_STATIONS - 1) });
export type Move = MoveOf<typeof move>;

export function pullOf({ pinShift = 0 }: State, stationId: number): Move {
  return { pin: (stationId + pinShift) % MOST_STATIONS };
}

const depthOf = ({ balls }: State): number => sum(balls.map(({ y }) => y));

/** Whether the balls that are left could still count, if each took every gate. */
function hasHope(state: State): boolean {
  const { stations, cups } = vesselOf(state);
  const held = state.balls.filter(({ kind }) => isBall(kind));
  const hasColour =
    held.some(({ kind }) => isColour(kind)) || stations.some(({ kind }) => kind === 'dye');
  const most = stations.reduce((count, { kind }) => count * (FACTORS[kind] ?? 1), held.length);
  const short = sum(cups.map((cup) => Math.max(0, neededIn(cup) - countIn(state, cup))));
  const canPull = pinsLeft(state).some((pin) => !isLocked(state, pin));
  return canPull && hasColour && most >= Math.max(1, short);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { level, varied, options }) {
    const vessel = vesselOf({ level });
    const balls = heapsOf(vessel);
    const state: State = {
      level,
      pattern: unlessUsual(options.balls, 'candy'),
      balls,
      nextId: balls.length,
      opened: [],
      unlocked: false,
      cupped: [],
      wrecked: false,
      pouring: null,
      ...(varied && { pinShift: rng.int(1, MOST_STATIONS - 1) }),
    };
    const rods = rodsOf(state);
    for (let tick = 0; tick < SETTLING_TICKS; tick += 1) pour(balls, vessel.field, rods);
    return state;
  },

  play(state, { pin }, { cue }) {
    const station = pinsLeft(state).find(({ id }) => pullOf(state, id).pin === pin);
    if (!station || isLocked(state, station)) return false;
    state.opened.push(station.id);
    state.pouring = { ticks: 0, depth: depthOf(state), lulls: 0 };
    cue({ kind: 'pulled', station });
    return true;
  },

  tick(state, world) {
    const { pouring } = state;
    if (!pouring) return;
    pour(state.balls, vesselOf(state).field, rodsOf(state));
    spreadColour(state, world);
    setOffBombs(state, world);
    passFittings(state, world);
    pouring.ticks += 1;
    if (pouring.ticks % STILL.ticks > 0) return;
    const sunk = Math.abs(depthOf(state) - pouring.depth);
    const isSlow = state.balls.every(({ vx, vy }) => Math.abs(vx) + Math.abs(vy) < STILL.speed);
    pouring.depth = depthOf(state);
    pouring.lulls = sunk < STILL.sinking && isSlow ? pouring.lulls + 1 : 0;
    if (pouring.lulls === STILL.lulls || pouring.ticks >= LONGEST_POUR_TICKS) state.pouring = null;
  },

  status(state) {
    const score = POINTS.ball * state.cupped.length;
    if (state.wrecked) return { phase: 'lost', score };
    if (state.pouring) return { phase: 'running', score };
    if (hasHope(state)) return { phase: 'waiting', score };
    if (!isFilled(state)) return { phase: 'lost', score };
    return { phase: 'won', score: score + POINTS.win + POINTS.sparePin * pinsLeft(state).length };
  },

  undoable: (_move, { pouring }) => pouring === null,
};
