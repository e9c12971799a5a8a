/** Diamond Haunters: gather every diamond in a dark maze, and reach the stairs. */
import {
  at,
  type MoveOf,
  moves,
  type Rules,
  sum,
  TICKS_PER_SECOND,
  vec,
  type Vec,
  type World,
} from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { type ExplorerId, knackOf, type Options } from './explorers';
import { type Ghost, haunt, type Hero, isHarmful, placeOf } from './ghosts';
import { LEVELS, QUEEN } from './levels';
import { digMaze, isOpen, type Item, type Maze, stepFrom, stepsFrom } from './maze';

export const LANTERN = { fullTicks: 480, frightTicks: 260 };
const BANISHED_TICKS = 420;
const SAFE_TICKS = 120;
const TOUCH = 0.55;
const GHOST_HEAD_START = 8;
const POINTS = { gem: 50, key: 100, oil: 10, ghost: 150, candle: 300, heart: 200, spareSecond: 10 };
const PAR_SECONDS_A_TILE = 0.32;

export interface State {
  level: number;
  explorer?: ExplorerId;
  maze: Maze;
  hero: Hero;
  /** The turn that the hero will take as soon as it can. */
  wanted: number | null;
  ghosts: Ghost[];
  keys: number[];
  opened: number[];
  light: number;
  hearts: number;
  safeTicks: number;
  ticks: number;
  escaped: boolean;
  score: number;
}

const move = moves.union([
  moves.fields({ heading: moves.int(0, 3) }),
  moves.fields({ flash: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'found'; item: Item; points: number }
  | { kind: 'caught'; points: number }
  | { kind: 'snuffed'; spot: Vec; candles: number }
  | { kind: 'flash' | 'hurt' | 'unlocked' | 'locked' };

export const gemsLeft = ({ maze }: State): number =>
  maze.items.filter(({ kind }) => kind === 'gem').length;
export const candlesLeft = ({ ghosts }: State): number =>
  sum(ghosts.map(({ candles = 0 }) => candles));

export const areStairsOpen = (state: State): boolean => gemsLeft(state) + candlesLeft(state) === 0;

export const lockedDoors = ({ maze, keys }: State): number[] =>
  maze.doors.filter((_door, lock) => !keys.includes(lock));
export const parTicksOf = ({ maze }: State): number =>
  maze.tiles.length * PAR_SECONDS_A_TILE * TICKS_PER_SECOND;

function arrive(state: State, cell: number, { cue }: World<Cue>): void {
  const { maze } = state;
  const item = maze.items.find((other) => other.cell === cell);
  if (cell === maze.stairs && areStairsOpen(state)) {
    const spareSeconds = Math.max(0, parTicksOf(state) - state.ticks) / TICKS_PER_SECOND;
    state.score += POINTS.heart * state.hearts + POINTS.spareSecond * Math.floor(spareSeconds);
    state.escaped = true;
  }
  if (!item) return;
  maze.items = maze.items.filter((other) => other !== item);
  state.score += POINTS[item.kind];
  if (item.kind === 'key') state.keys.push(item.lock);
  if (item.kind === 'oil') state.light = LANTERN.fullTicks;
  cue({ kind: 'found', item, points: POINTS[item.kind] });
}

function setOut(state: State, { cue }: World<Cue>): void {
  const { maze, hero, wanted } = state;
  const canGo = (heading: number): boolean => {
    const ahead = stepFrom(maze, hero.cell, heading);
    return isOpen(maze, ahead) && !lockedDoors(state).includes(ahead);
  };
  if (wanted !== null && canGo(wanted)) hero.heading = wanted;
  if (!canGo(hero.heading)) return;
  hero.next = stepFrom(maze, hero.cell, hero.heading);
  const lock = maze.doors.indexOf(hero.next);
  if (lock < 0 || state.opened.includes(lock)) return;
  state.opened.push(lock);
  cue({ kind: 'unlocked' });
}

function walk(state: State, world: World<Cue>): void {
  const { maze, hero, wanted } = state;
  if (hero.cell === hero.next) setOut(state, world);
  else if (wanted === (hero.heading + 2) % 4)
    Object.assign(hero, {
      cell: hero.next,
      next: hero.cell,
      share: 1 - hero.share,
      heading: wanted,
    });
  if (hero.cell === hero.next) return;
  hero.share += knackOf(state.explorer).speed;
  if (hero.share < 1) return;
  Object.assign(hero, { cell: hero.next, share: 0 });
  arrive(state, hero.cell, world);
  if (lockedDoors(state).includes(stepFrom(maze, hero.cell, hero.heading)))
    world.cue({ kind: 'locked' });
}

export function gapTo({ maze, hero }: State, ghost: Ghost): number {
  return vec.distance(placeOf(maze, hero), placeOf(maze, ghost));
}

function banish(ghost: Ghost, goneTicks: number): void {
  Object.assign(ghost, { cell: ghost.home, next: ghost.home, share: 0, frightTicks: 0, goneTicks });
}

function dazzle(state: State, ghost: Ghost, { cue }: World<Cue>): void {
  if (ghost.candles === undefined) ghost.frightTicks = LANTERN.frightTicks;
  else if (ghost.goneTicks === 0) {
    ghost.candles -= 1;
    state.score += POINTS.candle;
    cue({ kind: 'snuffed', spot: placeOf(state.maze, ghost), candles: ghost.candles });
    banish(ghost, QUEEN.goneTicks);
  }
}

function meet(state: State, ghost: Ghost, { cue }: World<Cue>): void {
  if (ghost.goneTicks > 0 || gapTo(state, ghost) > (ghost.candles ? QUEEN.touch : TOUCH)) return;
  if (isHarmful(ghost)) {
    if (state.safeTicks > 0) return;
    state.hearts -= 1;
    state.safeTicks = SAFE_TICKS;
    cue({ kind: 'hurt' });
  } else {
    const points = ghost.caught ? 0 : POINTS.ghost;
    ghost.caught = true;
    state.score += points;
    cue({ kind: 'caught', points });
  }
  banish(ghost, BANISHED_TICKS);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { level, options }) {
    const plan = at(LEVELS, level - 1);
    const maze = digMaze(plan, rng);
    const lairs = rng.shuffled(
      [...stepsFrom(maze, maze.start)].filter(([, steps]) => steps >= GHOST_HEAD_START),
    );
    const ghosts = plan.ghosts.map((habit, index) => {
      const [home] = at(lairs, index);
      return {
        habit,
        home,
        cell: home,
        next: home,
        share: 0,
        frightTicks: 0,
        goneTicks: 0,
        caught: false,
        candles: habit === 'queen' ? QUEEN.candles : undefined,
      };
    });
    const hero = { cell: maze.start, next: maze.start, share: 0, heading: 1 };
    return {
      level,
      explorer: unlessUsual(options.explorer, 'wren'),
      maze,
      hero,
      wanted: null,
      ghosts,
      keys: [],
      opened: [],
      light: LANTERN.fullTicks,
      hearts: knackOf(options.explorer).hearts,
      safeTicks: 0,
      ticks: 0,
      escaped: false,
      score: 0,
    };
  },

  play(state, played, world) {
    if ('heading' in played) {
      if (played.heading === state.wanted) return false;
      state.wanted = played.heading;
      return true;
    }
    if (state.wanted === null || state.light < LANTERN.fullTicks) return false;
    state.light = 0;
    for (const ghost of state.ghosts)
      if (gapTo(state, ghost) < knackOf(state.explorer).reach) dazzle(state, ghost, world);
    world.cue({ kind: 'flash' });
    return true;
  },

  tick(state, world) {
    state.ticks += 1;
    state.light = Math.min(LANTERN.fullTicks, state.light + knackOf(state.explorer).recovery);
    state.safeTicks = Math.max(0, state.safeTicks - 1);
    walk(state, world);
    if (state.escaped) return;
    for (const ghost of state.ghosts) {
      haunt(state.maze, ghost, state.hero, world.rng);
      meet(state, ghost, world);
    }
  },

  status({ escaped, hearts, wanted, score }) {
    if (escaped || hearts <= 0) return { phase: escaped ? 'won' : 'lost', score };
    return { phase: wanted === null ? 'waiting' : 'running', score };
  },
};
