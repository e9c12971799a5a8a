/** Ball Collector Challenge: pull pins in the right order, to pour the balls into the cup. */
import { at, type MoveOf, moves, type Rules, vec, type World } from '@playloft/engine/rules';
import { type Ball, heapsOf, pour } from './balls';
import { LEVELS } from './levels';
import { CELL, CUP, type Pin, shuttersOf, type Vessel, vesselOf } from './vessel';

const SHARE_NEEDED = 0.8;
const TOUCH_MARGIN = 2.5;
const BLAST_REACH = 80;
/** Two bombs on one floor set each other off, even if they have rolled apart. */
const BOMB_SYMPATHY = 36;
const STILL = { speed: 0.12, ticks: 24 };
const LONGEST_POUR_TICKS = 420;
const POINTS = { ball: 10, win: 500, sparePin: 100 };
const MOST_CELLS = 12;

export interface State {
  vessel: Vessel;
  balls: Ball[];
  pulled: number[];
  total: number;
  collected: number;
  wrecked: boolean;
  pouring: { ticks: number; stillTicks: number } | null;
}

const move = moves.fields({ cell: moves.int(0, MOST_CELLS - 1) });
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'pulled'; pin: Pin }
  | { kind: 'coloured' | 'collected' | 'lost' | 'blast'; ball: Ball };

export const neededOf = ({ total }: State): number => Math.ceil(total * SHARE_NEEDED);
export const pinsLeft = ({ vessel, pulled }: State): Pin[] =>
  vessel.pins.filter(({ cell }) => !pulled.includes(cell));

const touch = (first: Ball, second: Ball): boolean =>
  vec.distance(first, second) < first.radius + second.radius + TOUCH_MARGIN;
const columnOf = ({ x }: Ball): number => Math.floor(x / CELL.width);

function spreadColour({ balls }: State, { cue }: World<Cue>): void {
  const caught = balls.filter(
    (ball) =>
      ball.kind === 'grey' &&
      balls.some((other) => other.kind === 'coloured' && touch(ball, other)),
  );
  for (const ball of caught) {
    ball.kind = 'coloured';
    cue({ kind: 'coloured', ball });
  }
}

function setOffBombs(state: State, { cue }: World<Cue>): void {
  for (const bomb of state.balls.filter(({ kind }) => kind === 'bomb')) {
    const near = state.balls.filter(
      (other) => other !== bomb && columnOf(other) === columnOf(bomb),
    );
    const twin = near.find(
      (other) => other.kind === 'bomb' && Math.abs(other.y - bomb.y) < BOMB_SYMPATHY,
    );
    if (!state.balls.includes(bomb) || (!twin && !near.some((other) => touch(bomb, other))))
      continue;
    const victims = twin
      ? [twin]
      : near.filter((other) => !other.cupped && vec.distance(other, bomb) < BLAST_REACH);
    state.balls = state.balls.filter((other) => other !== bomb && !victims.includes(other));
    cue({ kind: 'blast', ball: bomb });
    for (const ball of victims) cue({ kind: twin ? 'blast' : 'lost', ball });
  }
}

/** False for a ball that is gone. */
function sortFallen(state: State, ball: Ball, { cue }: World<Cue>): boolean {
  const { rows, cup } = state.vessel;
  const depth = ball.y - rows * CELL.height - CUP.gap;
  const isOverCup = columnOf(ball) === cup;
  if (ball.cupped || depth < (isOverCup ? -CUP.gap : CUP.height - ball.radius)) return true;
  ball.cupped = isOverCup && ball.kind === 'coloured';
  if (ball.cupped) state.collected += 1;
  if (isOverCup && ball.kind === 'bomb') state.wrecked = true;
  cue({ kind: ball.cupped ? 'collected' : ball.kind === 'bomb' ? 'blast' : 'lost', ball });
  return ball.cupped;
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(_rng, { level }) {
    const vessel = vesselOf(at(LEVELS, level - 1));
    const balls = heapsOf(vessel);
    const total = balls.filter(({ kind }) => kind !== 'bomb').length;
    return { vessel, balls, pulled: [], total, collected: 0, wrecked: false, pouring: null };
  },

  play(state, { cell }, { cue }) {
    const pin = pinsLeft(state).find((other) => other.cell === cell);
    if (!pin) return false;
    state.pulled.push(cell);
    state.pouring = { ticks: 0, stillTicks: 0 };
    cue({ kind: 'pulled', pin });
    return true;
  },

  tick(state, world) {
    const { vessel, pouring } = state;
    if (!pouring) return;
    pour(state.balls, [
      ...vessel.walls,
      ...vessel.cupWalls,
      ...pinsLeft(state),
      ...shuttersOf(vessel, state.pulled),
    ]);
    spreadColour(state, world);
    setOffBombs(state, world);
    state.balls = state.balls.filter((ball) => sortFallen(state, ball, world));
    const isStill = state.balls.every(
      ({ cupped, vx, vy }) => cupped || Math.abs(vy) + Math.abs(vx) / 2 < STILL.speed,
    );
    pouring.ticks += 1;
    pouring.stillTicks = isStill ? pouring.stillTicks + 1 : 0;
    if (pouring.stillTicks >= STILL.ticks || pouring.ticks >= LONGEST_POUR_TICKS)
      state.pouring = null;
  },

  status(state) {
    const { balls, collected, wrecked, pouring } = state;
    const score = POINTS.ball * collected;
    const held = balls.filter(({ kind, cupped }) => kind !== 'bomb' && !cupped);
    const spare = pinsLeft(state).length;
    if (wrecked) return { phase: 'lost', score };
    if (pouring) return { phase: 'running', score };
    const hope = spare > 0 && held.some(({ kind }) => kind === 'coloured') ? held.length : 0;
    if (collected + hope < neededOf(state)) return { phase: 'lost', score };
    return hope > 0
      ? { phase: 'waiting', score }
      : { phase: 'won', score: score + POINTS.win + POINTS.sparePin * spare };
  },

  undoable: (_move, { pouring }) => pouring === null,
};
