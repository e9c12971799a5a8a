/** A run along three tracks to the terminus, through districts that she picks at each junction. */
import {
  at,
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  TICKS_PER_SECOND,
  type World,
} from '@playloft/engine/rules';
import { type Errand, nextErrand, type Task } from './errands';
import {
  type Gift,
  GIFTS,
  LANE_METRES,
  layLine,
  type Line,
  placeOf,
  ROOF_METRES,
  type Thing,
} from './line';
import { DISTRICT_IDS, type DistrictId } from './patterns';
import { act, BOOTED_JUMP, DEEDS, JUMP, type Runner, stride } from './runner';

export const HERO_IDS = ['raccoon', 'rabbit', 'cat', 'bear'] as const;
export type HeroId = (typeof HERO_IDS)[number];
export type Options = { hero: HeroId };
export type Perk = 'heart' | 'gift' | 'express';

export interface Branch {
  district: DistrictId;
  perk: Perk;
}

export interface State extends Branch {
  hero: HeroId;
  runner: Runner;
  line: Line;
  /** Districts behind her. */
  leg: number;
  /** One for each lane, at the end of this line. */
  branches: Branch[];
  /** The ticks that each has left. */
  gifts: Record<Gift, number>;
  errand: Errand;
  errandsDone: number;
  hearts: number;
  safeTicks: number;
  coins: number;
  metres: number;
  points: number;
  ticks: number;
  hasBegun: boolean;
}

export type Cue =
  | {
      kind:
        | 'jump'
        | 'slide'
        | 'swerve'
        | 'bump'
        | 'sprung'
        | 'landed'
        | 'crash'
        | 'cleared'
        | 'terminus';
    }
  | { kind: 'coin'; coins: number }
  | { kind: 'gift'; gift: Gift }
  | { kind: 'errand'; done: number }
  | { kind: 'district'; leg: number; perk: Perk };

const move = moves.fields({ deed: moves.oneOf(DEEDS) });
export type Move = MoveOf<typeof move>;

export const LEGS = 10;
export const GIFT_TICKS = 9 * TICKS_PER_SECOND;
const PERKS: readonly Perk[] = ['heart', 'gift', 'express'];

export const mostHearts = (hero: HeroId): number => (hero === 'bear' ? 4 : 3);

export function multiplierOf({ errandsDone, perk, gifts }: State): number {
  return (1 + errandsDone) * (perk === 'express' ? 2 : 1) * (gifts.doubler > 0 ? 2 : 1);
}

function setOut(
  rng: Rng,
  { district, perk }: Branch,
  leg: number,
): Pick<State, 'line' | 'branches'> & { speed: number } {
  const speed = (0.21 + 0.028 * leg) * (perk === 'express' ? 1.18 : 1);
  const cellTicks = (31 - 1.15 * leg) / (perk === 'express' ? 1.1 : 1);
  const others = rng.shuffled(DISTRICT_IDS.filter((other) => other !== district));
  const branches = rng
    .shuffled(PERKS)
    .map((offer, lane) => ({ district: at(others, lane), perk: offer }));
  return { speed, branches, line: layLine(rng, district, leg, speed * cellTicks) };
}

function advance(state: State, task: Task, amount: number, { rng, cue }: World<Cue>): void {
  if (state.errand.task !== task) return;
  state.errand.done += amount;
  if (state.errand.done < state.errand.goal) return;
  state.errandsDone += 1;
  state.errand = nextErrand(rng, state.errandsDone, task);
  cue({ kind: 'errand', done: state.errandsDone });
}

function give(state: State, gift: Gift, world: World<Cue>): void {
  state.gifts[gift] = GIFT_TICKS * (state.hero === 'cat' ? 1.5 : 1);
  world.cue({ kind: 'gift', gift });
  advance(state, 'gifts', 1, world);
}

function collect(state: State, world: World<Cue>): void {
  const { runner, line } = state;
  const near = line.prizes.findIndex(({ x }) => x > runner.x + 0.9);
  const reached = line.prizes.splice(0, near < 0 ? line.prizes.length : near);
  const missed = reached.filter(({ kind, lane, y }) => {
    const isTouched = Math.abs(lane * LANE_METRES - runner.z) < 1.4 && Math.abs(y - runner.y) < 1.5;
    if (!isTouched && !(kind === 'coin' && state.gifts.magnet > 0)) return true;
    if (kind === 'coin') {
      state.coins += 1;
      state.points += 2 * multiplierOf(state);
      world.cue({ kind, coins: state.coins });
      advance(state, 'coins', 1, world);
    } else give(state, kind, world);
    return false;
  });
  line.prizes.unshift(...missed.filter(({ x }) => x > runner.x - 1));
}

/** She scrambles on to what is large, and knocks down what is small. */
function crash(state: State, thing: Thing, { cue }: World<Cue>): void {
  if (state.safeTicks === 0) {
    state.hearts -= 1;
    state.safeTicks = 2 * TICKS_PER_SECOND;
    cue({ kind: 'crash' });
  }
  if (state.hearts === 0) return;
  if (thing.length > 3) Object.assign(state.runner, { y: ROOF_METRES, rise: 0.08 });
  else state.line.things = state.line.things.filter((other) => other !== thing);
}

function noteClearances(state: State, world: World<Cue>): void {
  const { runner, line } = state;
  for (const thing of line.things) {
    if (thing.x > runner.x) break;
    const end = thing.x + thing.length;
    const isJustPast = end < runner.x && end >= runner.x - runner.speed;
    if (!isJustPast || thing.length > 3 || thing.kind === 'spring') continue;
    if (Math.abs(placeOf(thing, runner.x).z - runner.z) > 1.2) continue;
    state.points += 10 * multiplierOf(state);
    world.cue({ kind: 'cleared' });
    advance(state, thing.kind === 'beam' ? 'slides' : 'jumps', 1, world);
  }
  while (line.things[0] && line.things[0].x + line.things[0].length < runner.x - 14)
    line.things.shift();
}

function takeBranch(state: State, world: World<Cue>): void {
  state.leg += 1;
  if (state.leg === LEGS) {
    state.points += 500 * state.hearts * multiplierOf(state);
    return world.cue({ kind: 'terminus' });
  }
  const branch = at(state.branches, state.runner.lane + 1);
  const { speed, ...laid } = setOut(world.rng, branch, state.leg);
  Object.assign(state, branch, laid);
  Object.assign(state.runner, { x: 0, speed });
  world.cue({ kind: 'district', leg: state.leg, perk: branch.perk });
  if (branch.perk === 'heart') state.hearts = Math.min(mostHearts(state.hero), state.hearts + 1);
  if (branch.perk === 'gift')
    for (const gift of ['magnet', 'doubler'] as const) give(state, gift, world);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { options: { hero } }) {
    const branch: Branch = { district: 'town', perk: 'heart' };
    const { speed, ...laid } = setOut(rng, branch, 0);
    return {
      ...branch,
      ...laid,
      hero,
      runner: {
        x: 0,
        y: 0,
        z: 0,
        lane: 0,
        speed,
        rise: 0,
        spring: JUMP,
        airTicks: 0,
        slideTicks: 0,
        eagerTicks: 0,
      },
      leg: 0,
      gifts: { magnet: 0, boots: 0, doubler: 0 },
      errand: nextErrand(rng, 0),
      errandsDone: 0,
      hearts: mostHearts(hero),
      safeTicks: 0,
      coins: 0,
      metres: 0,
      points: 0,
      ticks: 0,
      hasBegun: false,
    };
  },
  play(state, { deed }, { cue }) {
    if (!act(state.runner, deed)) return false;
    state.hasBegun = true;
    if (deed !== 'up') cue({ kind: deed === 'down' ? 'slide' : 'swerve' });
    return true;
  },
  tick(state, world) {
    const { runner, gifts } = state;
    state.ticks += 1;
    state.safeTicks = Math.max(0, state.safeTicks - 1);
    for (const gift of GIFTS) gifts[gift] = Math.max(0, gifts[gift] - 1);
    runner.spring = gifts.boots > 0 || state.hero === 'rabbit' ? BOOTED_JUMP : JUMP;
    const happening = stride(runner, state.line.things);
    if (happening?.kind === 'crash') crash(state, happening.thing, world);
    else if (happening) world.cue(happening);
    state.metres += runner.speed;
    state.points += (runner.speed * multiplierOf(state)) / 2;
    if (runner.y >= ROOF_METRES) advance(state, 'roofs', runner.speed, world);
    collect(state, world);
    noteClearances(state, world);
    if (runner.x >= state.line.metres) takeBranch(state, world);
  },
  status({ hearts, leg, hasBegun, points }) {
    const score = Math.floor(points);
    if (hearts === 0) return { phase: 'lost', score };
    if (leg === LEGS) return { phase: 'won', score };
    return { phase: hasBegun ? 'running' : 'waiting', score };
  },
};
