/** An octopus shoots pearls into the chains that crabs roll towards an eel. */
import {
  at,
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  TICKS_PER_SECOND,
  vec,
  type World,
} from '@playloft/engine/rules';
import { roll, shareCovered, threadChain } from './chain';
import { reefOf } from './levels';
import { CHARGES, match, placedPearls, takeOut } from './matches';
import { directionOf, firstInLine, flyShots, SHOT_SPEEDS } from './shots';
import type { Cue, Options, State } from './state';

const move = moves.union([
  moves.fields({ angle: moves.int(0, 3599), pluck: moves.flag() }),
  moves.fields({ swap: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

export const RELOAD_TICKS = 14;
const MOST_TICKS = 8 * 60 * TICKS_PER_SECOND;
const POINTS = { cleared: 1000, room: 2000 };

/** Only a colour that is still in play, so that the last pearls can always be cleared. */
function drawHue(state: State, rng: Rng): number {
  const arrived = state.chains.flat().filter(({ along }) => along > 0);
  const pearls = arrived.length > 0 ? arrived : state.chains.flat();
  return pearls.length > 0 ? rng.pick(pearls).hue : 0;
}

export function canPluck({ charge, octopus }: State): boolean {
  return charge >= CHARGES[octopus];
}

function shoot(state: State, angle: number, world: World<Cue>): boolean {
  const [hue, next] = state.hand;
  state.shots.push({
    ...reefOf(state.level).seat,
    velocity: vec.scale(directionOf(angle), SHOT_SPEEDS[state.octopus]),
    hue,
  });
  state.hand = [next, drawHue(state, world.rng)];
  world.cue({ kind: 'shot' });
  return true;
}

function pluck(state: State, angle: number, world: World<Cue>): boolean {
  const hit = firstInLine(placedPearls(state), reefOf(state.level).seat, directionOf(angle));
  if (!hit || !canPluck(state)) return false;
  const { pearl, x, y } = hit.met;
  takeOut(state, [pearl], 1);
  state.hand = [pearl.hue, state.hand[0]];
  state.charge = 0;
  world.cue({ kind: 'plucked', at: { x, y }, hue: pearl.hue });
  return true;
}

export function isCleared({ chains }: State): boolean {
  return chains.every((chain) => chain.length === 0);
}

function payIfCleared(state: State, world: World<Cue>): void {
  if (!isCleared(state)) return;
  const points = POINTS.cleared + Math.round(POINTS.room * (1 - state.closest));
  state.score += points;
  world.cue({ kind: 'cleared', points });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options: { octopus } }) {
    const state: State = {
      level,
      octopus,
      chains: reefOf(level).tracks.map((track) => threadChain(rng, level, track)),
      shots: [],
      hand: [0, 0],
      angle: 2700,
      reloadTicks: 0,
      ebbTicks: 0,
      charge: 0,
      closest: 0,
      hasStarted: false,
      ticks: 0,
      score: 0,
    };
    // Her first pearl has a pair to go to.
    const pair = placedPearls(state).findLast(
      ({ pearl }, index, all) => pearl.hue === all[index - 1]?.pearl.hue,
    );
    state.hand = [pair?.pearl.hue ?? drawHue(state, rng), drawHue(state, rng)];
    return state;
  },
  play(state, chosen, world) {
    if ('swap' in chosen) {
      state.hand.reverse();
      world.cue({ kind: 'swapped' });
      return true;
    }
    if (state.reloadTicks > 0 || !(chosen.pluck ? pluck : shoot)(state, chosen.angle, world))
      return false;
    Object.assign(state, { angle: chosen.angle, reloadTicks: RELOAD_TICKS, hasStarted: true });
    payIfCleared(state, world);
    return true;
  },
  tick(state, world) {
    state.ticks += 1;
    state.reloadTicks = Math.max(0, state.reloadTicks - 1);
    state.ebbTicks = Math.max(0, state.ebbTicks - 1);
    flyShots(state, world);
    for (const [index, track] of reefOf(state.level).tracks.entries()) {
      const chain = at(state.chains, index);
      for (const pearl of roll(state, chain, track)) match(state, index, pearl, world);
      state.closest = Math.max(state.closest, shareCovered(chain, track));
    }
    const isLeft = (hue: number): boolean =>
      state.chains.some((chain) => chain.some((pearl) => pearl.hue === hue));
    for (const [slot, hue] of state.hand.entries())
      if (!isLeft(hue)) state.hand[slot] = drawHue(state, world.rng);
    payIfCleared(state, world);
  },
  status(state) {
    const { score, closest, ticks, hasStarted } = state;
    if (isCleared(state)) return { phase: 'won', score };
    if (closest >= 1 || ticks >= MOST_TICKS) return { phase: 'lost', score };
    return { phase: hasStarted ? 'running' : 'waiting', score };
  },
};
