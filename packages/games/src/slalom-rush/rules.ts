import { lerp, type Rules, sin, TICKS_PER_SECOND, type World } from '@playloft/engine/rules';
import type { Medal } from '../kits/racing/medals';
import { HALF_WIDTH, isHazard, latenessOf, layPiste } from './piste';
import { carve, descend, fly } from './skier';
import {
  type Cue,
  type Feature,
  type FeatureKind,
  type Move,
  move,
  type Options,
  type State,
} from './state';

/** The avalanche is never further behind than this. */
export const LONGEST_LEAD = 50;
export const TUMBLE_TICKS = 45;
/** The snow surges this far for a missed gate, twice as far for a second in a row, and so on. */
const MISS_METRES = 11;
const LEAP = 12.5;
const RISING_METRES = 18;
/** A landing may be this share of a turn from upright. */
const CROOKED = 0.2;
const POINTS = { gate: 20, spin: 100, flip: 150, chick: 200 };

export function countOf({ piste }: State, kind: FeatureKind): number {
  return piste.features.filter((feature) => feature.kind === kind).length;
}

export function isHome({ skier, piste }: State): boolean {
  return skier.along >= piste.length;
}

export function isIcy({ skier, piste }: State): boolean {
  return piste.ice.some(({ from, to }) => skier.along > from && skier.along < to);
}

/** In metres a second, to her right. It gets up and dies down gradually. */
export function windOn({ skier: { along }, piste }: State): number {
  const gale = piste.gales.find(({ from, to }) => along > from && along < to);
  if (!gale) return 0;
  return gale.wind * Math.min(1, Math.min(along - gale.from, gale.to - along) / RISING_METRES);
}

export function medalOf(state: State): Medal {
  if (!isHome(state)) return 0;
  const share = state.gates / countOf(state, 'gate');
  if (share === 1 && state.chicks === countOf(state, 'chick')) return 3;
  return share >= 0.8 && state.chicks >= 2 ? 2 : 1;
}

/** A snowball rolls across the run, and is at its own place as she passes. */
export function sideOf({ kind, side, along }: Feature, skierAlong: number): number {
  if (kind !== 'snowball') return side;
  return side - Math.sign(side) * HALF_WIDTH * sin(Math.min(3, (along - skierAlong) / 32));
}

function tumble(state: State, world: World<Cue>): void {
  if (state.skier.tumbleTicks > 0) return;
  state.skier.tumbleTicks = TUMBLE_TICKS;
  state.chicks = Math.max(0, state.chicks - 1);
  world.cue({ kind: 'tumble' });
}

function land(state: State, world: World<Cue>): void {
  const { skier } = state;
  const [spins, flips] = [Math.round(Math.abs(skier.spin)), Math.round(skier.flip)];
  const isUpright =
    Math.abs(Math.abs(skier.spin) - spins) <= CROOKED && Math.abs(skier.flip - flips) <= CROOKED;
  Object.assign(skier, { height: 0, rise: 0, spin: 0, flip: 0 });
  if (!isUpright) return tumble(state, world);
  if (spins + flips === 0) return world.cue({ kind: 'land' });
  const points = POINTS.spin * spins + POINTS.flip * flips;
  state.points += points;
  skier.speed += 2.5 * (spins + flips);
  world.cue({ kind: 'trick', spins, flips, points });
}

function pass(state: State, feature: Feature, controls: Move, world: World<Cue>): void {
  const { skier } = state;
  const { kind } = feature;
  const isWithin = Math.abs(skier.side - feature.side) < feature.half;
  feature.isMet = isWithin && (kind === 'gate' || skier.height < 1.5);
  if (kind === 'gate' && isWithin) {
    const points = POINTS.gate * (1 + state.chicks);
    state.points += points;
    state.gates += 1;
    state.misses = 0;
    skier.speed += 1.2;
    world.cue({ kind: 'gate', points });
  } else if (kind === 'gate') {
    state.misses += 1;
    state.front += MISS_METRES * state.misses;
    world.cue({ kind: 'miss' });
  } else if (kind === 'chick' && feature.isMet) {
    state.chicks += 1;
    world.cue({ kind: 'chick', chicks: state.chicks });
  } else if (kind === 'kicker' && feature.isMet) {
    Object.assign(skier, { height: 1.2, rise: LEAP, tumbleTicks: 0, locked: { ...controls } });
    world.cue({ kind: 'jump' });
  } else if (kind === 'crevasse' ? !isWithin : isHazard(kind) && feature.isMet)
    tumble(state, world);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const still = {
      along: 0,
      side: 0,
      height: 0,
      rise: 0,
      heading: 0,
      spin: 0,
      flip: 0,
      tumbleTicks: 0,
    };
    const skier = { id: options.skier, ...still, speed: 8, locked: { steer: 0, tuck: false } };
    const tally = { clock: 0, passed: 0, chicks: 0, gates: 0, misses: 0, points: 0 };
    return { level, piste: layPiste(level, rng), skier, controls: null, front: -40, ...tally };
  },
  play(state, controls) {
    state.controls = { ...controls };
    return true;
  },
  tick(state, world) {
    const { skier, controls, piste } = state;
    if (!controls) return;
    state.clock += 1;
    if (skier.height > 0) {
      fly(skier, controls);
      if (skier.height <= 0) land(state, world);
    } else carve(skier, controls, isIcy(state));
    skier.side += windOn(state) / TICKS_PER_SECOND;
    descend(skier);
    for (
      let next = piste.features[state.passed];
      next && next.along <= skier.along;
      next = piste.features[state.passed]
    ) {
      pass(state, next, controls, world);
      state.passed += 1;
    }
    const speed = lerp(15.5, 27, latenessOf(state.level));
    state.front = Math.max(state.front + speed / TICKS_PER_SECOND, skier.along - LONGEST_LEAD);
    if (isHome(state)) {
      state.points += POINTS.chick * state.chicks;
      world.cue({ kind: 'finish', medal: medalOf(state) });
    } else if (state.front >= skier.along) world.cue({ kind: 'buried' });
  },
  status(state) {
    const score = state.points;
    if (isHome(state)) return { phase: 'won', score };
    if (state.front >= state.skier.along) return { phase: 'lost', score };
    return { phase: state.controls ? 'running' : 'waiting', score };
  },
};
