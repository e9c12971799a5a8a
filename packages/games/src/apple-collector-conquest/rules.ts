/** Apple Collector Conquest: run under the tree, and catch what three customers have ordered. */
import {
  approach,
  at,
  clamp,
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  TICKS_PER_SECOND,
  vec,
  type World,
} from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { type BasketId, basketOf, type Options } from './baskets';
import {
  BUMPER_DAYS,
  CUSTOMERS,
  type Day,
  DAYS,
  dayTicksOf,
  type Fruit,
  MARKET_LEVEL,
  marketDayAfter,
  ORCHARD,
  SEASONS,
} from './days';
import { crowAt, type Drop, fall, grow, hasClimbedAway, isPest, windAt } from './drops';

/** Either side of the basket's middle. Pests must fall well inside it. */
export const CATCH = { fruit: 44, pest: 27, depth: 14 };
const GROW_EVERY_TICKS = 38;
const SAFE_TICKS = 70;
const CROW_REACH = 26;
const POINTS = { spare: 5, wanted: 20, streak: 5, order: 100, heart: 100, second: 10 };
const LONGEST_STREAK = 8;
const CLOCK_TICKS = 5 * TICKS_PER_SECOND;
/** At the market each order served buys time, and each buys less than the last. */
const MARKET_TICKS = { first: 700, less: 22 };

export interface Line {
  fruit: Fruit;
  left: number;
}

export interface State {
  level: number;
  carrying?: BasketId;
  isBumper?: true;
  /** How long the sunset has been held back. */
  gainedTicks?: number;
  ticks: number;
  x: number;
  speed: number;
  target: number | null;
  drops: Drop[];
  order: Line[];
  served: number;
  /** The latest fruits in the basket. */
  basket: Drop['kind'][];
  hearts: number;
  safeTicks: number;
  streak: number;
  score: number;
}

const move = moves.fields({ x: moves.int(-ORCHARD.halfWidth, ORCHARD.halfWidth) });
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'caught'; drop: Drop; points: number; wanted: boolean }
  | { kind: 'hurt' | 'splat' | 'stolen'; drop: Drop }
  | { kind: 'served' }
  | { kind: 'clock'; drop: Drop };

type Occasion = Pick<State, 'level' | 'isBumper' | 'served'>;

export const isMarket = ({ level }: Occasion): boolean => level === MARKET_LEVEL;

export const dayOf = (occasion: Occasion): Day =>
  isMarket(occasion)
    ? marketDayAfter(occasion.served)
    : at(occasion.isBumper ? BUMPER_DAYS : DAYS, occasion.level - 1);

export const ticksLeftIn = ({ level, ticks, gainedTicks = 0 }: State): number =>
  dayTicksOf(at(DAYS, level - 1)) + gainedTicks - ticks;

function gain(state: State, ticks: number): void {
  state.gainedTicks = (state.gainedTicks ?? 0) + ticks;
}

export function lineFor({ order }: State, { kind }: Drop): Line | undefined {
  return order.find(({ fruit, left }) => left > 0 && (fruit === kind || kind === 'golden'));
}

function takeOrder({ season, order, kinds }: Day, rng: Rng): Line[] {
  const fruits = rng
    .shuffled(SEASONS[season].fruits.slice(0, kinds === 1 ? 1 : undefined))
    .slice(0, kinds);
  return fruits.map((fruit, index) => ({ fruit, left: Math.ceil((order - index) / kinds) }));
}

function serve(state: State, { rng, cue }: World<Cue>): void {
  state.served += 1;
  state.score += POINTS.order;
  state.basket = [];
  cue({ kind: 'served' });
  if (isMarket(state))
    gain(state, Math.max(0, MARKET_TICKS.first - MARKET_TICKS.less * state.served));
  if (state.served < CUSTOMERS || isMarket(state)) state.order = takeOrder(dayOf(state), rng);
  else
    state.score +=
      POINTS.heart * state.hearts +
      POINTS.second * Math.floor(ticksLeftIn(state) / TICKS_PER_SECOND);
}

function take(state: State, drop: Drop, world: World<Cue>): void {
  if (isPest(drop)) {
    Object.assign(state, { hearts: state.hearts - 1, safeTicks: SAFE_TICKS, streak: 0 });
    return world.cue({ kind: 'hurt', drop });
  }
  if (drop.kind === 'clock') {
    gain(state, CLOCK_TICKS);
    return world.cue({ kind: 'clock', drop });
  }
  const line = lineFor(state, drop);
  const points = line
    ? POINTS.wanted + POINTS.streak * Math.min(state.streak, LONGEST_STREAK)
    : POINTS.spare;
  state.score += points;
  state.basket = [...state.basket.slice(-4), drop.kind];
  world.cue({ kind: 'caught', drop, points, wanted: line !== undefined });
  if (!line) return;
  line.left -= 1;
  state.streak += 1;
  if (state.order.every(({ left }) => left === 0)) serve(state, world);
}

/** False once the drop is gone. */
function runDrop(state: State, drop: Drop, world: World<Cue>): boolean {
  const day = dayOf(state);
  fall(drop, day, windAt(day, state.ticks), state.x);
  const reach = isPest(drop) ? (state.safeTicks > 0 ? 0 : CATCH.pest) : CATCH.fruit;
  if (
    Math.abs(drop.y - ORCHARD.basket) < CATCH.depth &&
    Math.abs(drop.x - state.x) < reach * basketOf(state.carrying).width
  )
    take(state, drop, world);
  else if (day.crow && !isPest(drop) && vec.distance(crowAt(state.ticks), drop) < CROW_REACH)
    world.cue({ kind: 'stolen', drop });
  else if (drop.y < 0) return !hasClimbedAway(drop);
  else {
    if (lineFor(state, drop)) state.streak = 0;
    world.cue({ kind: 'splat', drop });
  }
  return false;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { level, options }) {
    const isBumper = options.crop === 'bumper' || undefined;
    const order = takeOrder(dayOf({ level, isBumper, served: 0 }), rng);
    const first = {
      id: -1,
      kind: at(order, 0).fruit,
      x: 80,
      y: ORCHARD.branches,
      age: 20,
      speed: 0,
    };
    return {
      level,
      carrying: unlessUsual(options.basket, 'wicker'),
      isBumper,
      ticks: 0,
      x: 0,
      speed: 0,
      target: null,
      drops: [first],
      order,
      served: 0,
      basket: [],
      hearts: basketOf(options.basket).hearts,
      safeTicks: 0,
      streak: 0,
      score: 0,
    };
  },

  play(state, { x }) {
    if (x === state.target) return false;
    state.target = x;
    return true;
  },

  tick(state, world) {
    const day = dayOf(state);
    const { topSpeed } = basketOf(state.carrying);
    const wish = clamp(((state.target ?? 0) - state.x) / 5, -topSpeed, topSpeed);
    state.speed = approach(state.speed, wish, SEASONS[day.season].grip);
    state.x = clamp(state.x + state.speed, -ORCHARD.halfWidth, ORCHARD.halfWidth);
    state.ticks += 1;
    state.safeTicks -= 1;
    if (state.ticks % GROW_EVERY_TICKS === 0) {
      const wanted = state.order.filter(({ left }) => left > 0).map(({ fruit }) => fruit);
      state.drops.push(grow(state.ticks, day, wanted, world.rng));
    }
    state.drops = state.drops.filter((drop) => runDrop(state, drop, world));
  },

  status(state) {
    const { served, hearts, target, score } = state;
    if (served === CUSTOMERS && !isMarket(state)) return { phase: 'won', score };
    if (hearts <= 0 || ticksLeftIn(state) <= 0) return { phase: 'lost', score };
    return { phase: target === null ? 'waiting' : 'running', score };
  },
};
