/** A bat knocks crystals from the roof of a cave. Whatever it cuts loose falls, and can be caught. */
import {
  approach,
  at,
  clamp,
  DEGREE,
  type MoveOf,
  moves,
  PI,
  type Rules,
  TICKS_PER_SECOND,
  vec,
  type World,
} from '@playloft/engine/rules';
import { brickAt, drift, isBreakable, strike } from './bricks';
import { bricksOf, caveAt } from './caves';
import { fly, halfBatOf } from './flight';
import { HURT_TICKS, SPIDER_RADIUS, sting, swing } from './spider';
import {
  BALL_RADIUS,
  BAT_Y,
  type Cue,
  type Falling,
  FLOOR_Y,
  HALF_WIDTH,
  type Options,
  type State,
} from './state';

const move = moves.fields({ x: moves.int(-HALF_WIDTH, HALF_WIDTH) });
export type Move = MoveOf<typeof move>;

export const LIVES = 3;
export const SPELL_TICKS = { wide: 840, laser: 420, fire: 300, web: 150 };
const BAT_SPEED = { free: 20, webbed: 4 };
const MOST_BALLS = 9;
const BEAM = { everyTicks: 26, speed: 10 };
const GEM_WEIGHT = 0.07;
const POINTS = { gem: 50, power: 25, life: 300, parSeconds: 150, second: 5 };

function serve(state: State, { rng, cue }: World<Cue>): void {
  const way = vec.fromAngle(rng.range(-20, 20) * DEGREE - PI / 2);
  state.balls.push({ x: state.x, y: BAT_Y - BALL_RADIUS, way });
  cue({ kind: 'served' });
}

function take(state: State, { thing, x }: Falling, { cue }: World<Cue>): void {
  if (thing === 'multi') {
    const twins = state.balls.flatMap((ball) =>
      [-0.5, 0.5].map((turn) => ({ ...ball, way: vec.rotate(ball.way, turn) })),
    );
    state.balls = [...state.balls, ...twins].slice(0, MOST_BALLS);
  } else if (thing !== 'gem') {
    state.spells[thing] = SPELL_TICKS[thing] * (state.bat === 'ember' && thing !== 'web' ? 1.5 : 1);
  }
  if (thing !== 'web') state.score += POINTS[thing === 'gem' ? 'gem' : 'power'];
  cue({ kind: 'caught', at: { x, y: BAT_Y }, thing });
}

function fall(state: State, world: World<Cue>): void {
  state.falling = state.falling.filter((one) => {
    if (one.thing === 'gem') one.speed += GEM_WEIGHT;
    one.y += one.speed;
    const reach = halfBatOf(state) + (one.thing === 'web' ? 0 : 18);
    const isCaught = Math.abs(one.y - BAT_Y) < 14 && Math.abs(one.x - state.x) < reach;
    if (isCaught) take(state, one, world);
    return !isCaught && one.y < FLOOR_Y + 40;
  });
}

function shoot(state: State, world: World<Cue>): void {
  if (state.spells.laser % BEAM.everyTicks === 1) {
    for (const side of [-1, 1])
      state.beams.push({ x: state.x + side * (halfBatOf(state) - 8), y: BAT_Y });
    world.cue({ kind: 'fired' });
  }
  state.beams = state.beams.filter((beam) => {
    beam.y -= BEAM.speed;
    const brick = brickAt(state, beam, 0);
    const { boss } = state;
    if (brick) strike(state, brick, world);
    else if (boss && vec.distance(boss, beam) < SPIDER_RADIUS) sting(state, boss, world);
    else return beam.y > 0;
    return false;
  });
}

function isCleared({ bricks, boss }: State): boolean {
  return !boss && !bricks.some(isBreakable);
}

function settle(state: State, { cue }: World<Cue>): void {
  if (isCleared(state)) {
    if (state.falling.some(({ thing }) => thing === 'gem')) return;
    const spareSeconds = Math.max(
      0,
      POINTS.parSeconds - Math.floor(state.ticks / TICKS_PER_SECOND),
    );
    state.score += POINTS.life * state.lives + POINTS.second * spareSeconds;
    state.ending = 'cleared';
    return;
  }
  const { x } = at(state.balls, 0);
  state.balls = state.balls.filter(({ y }) => y < FLOOR_Y);
  if (state.balls.length > 0) return;
  state.lives -= 1;
  Object.assign(state, {
    falling: [],
    beams: [],
    combo: 0,
    spells: { wide: 0, laser: 0, fire: 0, web: 0 },
  });
  cue({ kind: 'missed', at: { x, y: FLOOR_Y } });
  if (state.lives === 0) state.ending = 'dropped';
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 3,
  move,
  start(_rng, { level, options }) {
    const cave = caveAt(level);
    const hits = cave.bossHits;
    return {
      ...options,
      level,
      ticks: 0,
      x: 0,
      target: 0,
      balls: [],
      bricks: bricksOf(cave),
      falling: [],
      beams: [],
      boss: hits > 0 ? { x: 0, y: 46, hits, mostHits: hits, hurtAt: -HURT_TICKS } : null,
      spells: { wide: 0, laser: 0, fire: 0, web: 0 },
      lives: LIVES,
      combo: 0,
      hitAt: 0,
      score: 0,
      ending: null,
    };
  },
  play(state, { x }, world) {
    state.target = x;
    if (state.balls.length === 0) serve(state, world);
    return true;
  },
  tick(state, world) {
    state.ticks += 1;
    const room = HALF_WIDTH - halfBatOf(state);
    const speed = BAT_SPEED[state.spells.web > 0 ? 'webbed' : 'free'];
    state.x = clamp(approach(state.x, state.target, speed), -room, room);
    for (const spell of ['wide', 'laser', 'fire', 'web'] as const)
      state.spells[spell] = Math.max(0, state.spells[spell] - 1);
    drift(state);
    if (state.boss) swing(state, state.boss);
    for (const ball of state.balls) fly(state, ball, world);
    shoot(state, world);
    fall(state, world);
    settle(state, world);
  },
  status({ ending, balls, score }) {
    if (ending) return { phase: ending === 'cleared' ? 'won' : 'lost', score };
    return { phase: balls.length > 0 ? 'running' : 'waiting', score };
  },
};
