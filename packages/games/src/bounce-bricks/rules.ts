/** An elephant hoses fire imps, who step down a house. She can swing her trunk while it sprays. */
import { type MoveOf, moves, range, type Rules, type World } from '@playloft/engine/rules';
import { stepDown } from './fire';
import { type Cue, GRID, isImp, type Options, type State, WIDTH } from './state';
import { dropFrom, flow, WIDEST_ANGLE } from './water';

const move = moves.union([
  moves.fields({ angle: moves.int(-WIDEST_ANGLE, WIDEST_ANGLE) }),
  moves.fields({ hurry: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

const STRIDES_A_DROP = 5;
/** A long spray speeds up by itself, a stride a tick for each of these. */
const PATIENCE_TICKS = 150;
const HURRIED_STRIDES = 6;
const ROWS_REPRIEVED = 4;
const FIRST_ROWS = 2;
const POINTS_A_CLEAR = 100;

export function isSpraying({ unsent, drops }: State): boolean {
  return unsent > 0 || drops.length > 0;
}

export function stridesOf({ isHurried, sprayTicks, unsent }: State): number {
  if (isHurried) return HURRIED_STRIDES;
  return unsent > 0 ? 1 : Math.min(HURRIED_STRIDES, 2 + Math.floor(sprayTicks / PATIENCE_TICKS));
}

function endTurn(state: State, { rng, cue }: World<Cue>): void {
  if (!state.cells.some(isImp)) {
    state.score += POINTS_A_CLEAR;
    cue({ kind: 'cleared' });
  }
  Object.assign(state, {
    x: state.nextX ?? state.x,
    nextX: null,
    sprayTicks: 0,
    isHurried: false,
    doused: 0,
  });
  const isDown = stepDown(state, rng);
  cue({ kind: 'stepped', turn: state.turn });
  if (!isDown) return;
  state.isLost = state.reprieves === 0;
  if (state.isLost) return;
  state.reprieves -= 1;
  state.cells.fill(null, -ROWS_REPRIEVED * GRID.columns);
  cue({ kind: 'reprieved' });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { options }) {
    const state: State = {
      ...options,
      turn: 0,
      cells: range(GRID.columns * GRID.rows).map(() => null),
      nextId: 0,
      x: WIDTH / 2,
      nextX: null,
      angle: 0,
      drops: [],
      tank: options.elephant === 'jumbo' ? 8 : 4,
      unsent: 0,
      sprayTicks: 0,
      isHurried: false,
      doused: 0,
      reprieves: options.elephant === 'tusk' ? 2 : 1,
      score: 0,
      isLost: false,
    };
    for (const _ of range(FIRST_ROWS)) stepDown(state, rng);
    return state;
  },
  play(state, chosen) {
    if ('hurry' in chosen) {
      if (!isSpraying(state) || state.isHurried) return false;
      state.isHurried = true;
      return true;
    }
    if (!isSpraying(state)) state.unsent = state.tank;
    if (state.unsent === 0) return false;
    state.angle = chosen.angle;
    return true;
  },
  tick(state, world) {
    const strides = stridesOf(state);
    if (state.unsent > 0 && (state.isHurried || state.sprayTicks % STRIDES_A_DROP === 0)) {
      state.unsent -= 1;
      state.drops.push(dropFrom(state.x, state.angle));
      world.cue({ kind: 'spurt' });
    }
    state.sprayTicks += 1;
    for (let stride = 0; stride < strides; stride += 1) flow(state, world);
    if (!isSpraying(state)) endTurn(state, world);
  },
  status: (state) => ({
    phase: state.isLost ? 'lost' : isSpraying(state) ? 'running' : 'waiting',
    score: state.score,
  }),
};
