/** Across islands in the sky to the house at the end, against the clock. A fall costs only time. */
import {
  at,
  type MoveOf,
  moves,
  type Rules,
  sum,
  TICKS_PER_SECOND,
  type World,
} from '@playloft/engine/rules';
import { layCourse, type Pad, type PadKind, placeOf } from './course';
import { control, type Happening, hop, type Hopper, type Knack, STILL } from './hopper';

export const HERO_IDS = ['mouse', 'frog', 'fox', 'girl'] as const;
export type HeroId = (typeof HERO_IDS)[number];
export type Options = { hero: HeroId };
export type Medal = 'gold' | 'silver' | 'bronze';

export interface State {
  level: number;
  hero: HeroId;
  pads: Pad[];
  hopper: Hopper;
  /** The pad that she is put back on. */
  flag: number;
  goldTicks: number;
  stars: number;
  falls: number;
  score: number;
  ticks: number;
  hasBegun: boolean;
}

export type Cue =
  | { kind: Happening | 'flag' | 'fall' | 'drop' }
  | { kind: 'skip'; pads: number }
  | { kind: 'star'; stars: number }
  | { kind: 'home'; medal: Medal; stars: number };

const move = moves.fields({ heading: moves.int(0, STILL), jump: moves.flag() });
export type Move = MoveOf<typeof move>;

const KNACKS: Record<HeroId, Knack> = {
  mouse: { run: 0.11, leap: 0.19, glideTicks: 70 },
  frog: { run: 0.11, leap: 0.225, glideTicks: 55 },
  fox: { run: 0.13, leap: 0.19, glideTicks: 50 },
  girl: { run: 0.105, leap: 0.19, glideTicks: 115 },
};
/** What gold allows for waiting at each of these. */
const WAIT_TICKS: Partial<Record<PadKind, number>> = {
  ferry: 170,
  lift: 130,
  lantern: 60,
  raft: 20,
  sweeper: 20,
};
const FALL_METRES = 9;

/** Five times gold on the first course, and under twice on the last. */
export const limitOf = ({ goldTicks, level }: State): number =>
  Math.round(goldTicks * (1.2 + 15 / (level + 3)));
export const isHome = ({ hopper, pads }: State): boolean => hopper.pad === pads.length - 1;

export function medalOf({ ticks, goldTicks }: State): Medal {
  if (ticks <= goldTicks) return 'gold';
  return ticks <= 1.4 * goldTicks ? 'silver' : 'bronze';
}

function standOn({ x, y, z }: Pad, pad: number, hero: HeroId): Hopper {
  const rest = {
    landedAt: 0,
    airTicks: 0,
    eagerTicks: 0,
    glideLeft: KNACKS[hero].glideTicks,
    isGliding: false,
    dazedTicks: 0,
  };
  return {
    ...KNACKS[hero],
    ...rest,
    x,
    y,
    z,
    pad,
    velocity: { x: 0, y: 0, z: 0 },
    heading: STILL,
    jump: false,
  };
}

function collect(state: State, { cue }: World<Cue>): void {
  const { hopper, pads, ticks } = state;
  for (const pad of pads) {
    if (!pad.prize || Math.abs(pad.x - hopper.x) > 7) continue;
    const { x, y, z } = placeOf(pad, ticks);
    if (
      Math.abs(x - hopper.x) > 1.2 ||
      Math.abs(z - hopper.z) > 1.2 ||
      Math.abs(y + 0.8 - hopper.y) > 1.6
    )
      continue;
    state.stars += Number(pad.prize === 'star');
    state.score += pad.prize === 'star' ? 300 : 20;
    cue(pad.prize === 'star' ? { kind: 'star', stars: state.stars } : { kind: 'drop' });
    delete pad.prize;
  }
}

function arrive(state: State, from: number, { cue }: World<Cue>): void {
  const { hopper, pads } = state;
  const skipped = pads.slice(from + 1, hopper.pad).filter(({ kind }) => kind !== 'stone').length;
  if (skipped > 0) cue({ kind: 'skip', pads: skipped });
  const flag = pads.reduce(
    (last, { kind }, index) => (kind === 'flag' && index <= hopper.pad ? index : last),
    0,
  );
  if (flag > state.flag) {
    state.flag = flag;
    state.score += 100;
    cue({ kind: 'flag' });
  }
  if (!isHome(state)) return;
  state.score += 500 + Math.round((limitOf(state) - state.ticks) / 4);
  cue({ kind: 'home', medal: medalOf(state), stars: state.stars });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options: { hero } }) {
    const pads = layCourse(rng, level);
    const ticks =
      at(pads, pads.length - 1).x / 0.095 + sum(pads.map(({ kind }) => WAIT_TICKS[kind] ?? 0));
    const goldTicks = TICKS_PER_SECOND * Math.ceil(ticks / TICKS_PER_SECOND + 3);
    return {
      level,
      hero,
      pads,
      goldTicks,
      hopper: standOn(at(pads, 0), 0, hero),
      flag: 0,
      stars: 0,
      falls: 0,
      score: 0,
      ticks: 0,
      hasBegun: false,
    };
  },
  play(state, controls) {
    if (controls.heading === state.hopper.heading && controls.jump === state.hopper.jump)
      return false;
    control(state.hopper, controls);
    state.hasBegun = true;
    return true;
  },
  tick(state, world) {
    const { hopper, pads } = state;
    const { pad: from, heading, jump } = hopper;
    state.ticks += 1;
    const happening = hop(hopper, pads, state.ticks);
    if (happening) world.cue({ kind: happening });
    collect(state, world);
    if (hopper.pad !== from) arrive(state, from, world);
    if (hopper.y > at(pads, hopper.pad).y - FALL_METRES) return;
    state.falls += 1;
    // She is held still for a moment, lest a held key run her straight off again.
    state.hopper = {
      ...standOn(at(pads, state.flag), state.flag, state.hero),
      heading,
      jump,
      dazedTicks: 30,
    };
    world.cue({ kind: 'fall' });
  },
  status(state) {
    const { score, ticks, hasBegun } = state;
    if (isHome(state)) return { phase: 'won', score };
    if (ticks >= limitOf(state)) return { phase: 'lost', score };
    return { phase: hasBegun ? 'running' : 'waiting', score };
  },
};
