/** Takes the best lane through the next row with a human's reactions, and shoots for a corner. */
import { type Bot, minBy, sum } from '@playloft/engine/rules';
import { sweepAt, WIND_UP_TICKS } from './chance';
import { speedOf } from './journey';
import type { Move } from './rules';
import type { State } from './state';
import { covers, isPrize, LANE_WIDTH, type Thing, wayPast } from './things';

const SIGHT_METRES = 11;
const LEAP_TICKS = 15;
/** Its chance of reacting in any one tick. */
const ALERTNESS = 0.16;
/** It shoots once the keeper is this far to one side. */
const OPENING_METRES = 0.8;

const costOf = (thing: Thing): number => (isPrize(thing.kind) ? -2 : wayPast(thing) ? 3 : 100);

export const bot: Bot<State, Move> = (state, rng) => {
  const { begun, chance, shot, attack, lane, z, spells } = state;
  if (!begun) return { step: 'up' };
  if (chance !== null) {
    const { keeper } = sweepAt(attack, chance);
    const isOpen = Math.abs(keeper) > OPENING_METRES && !shot && chance >= WIND_UP_TICKS;
    return isOpen ? { aim: keeper > 0 ? -300 : 300, height: 170, power: 65, bend: 0 } : undefined;
  }
  if (!rng.chance(ALERTNESS)) return undefined;
  const ahead = state.things.filter((thing) => thing.z > z && thing.z < z + SIGHT_METRES);
  const inLane = (way: number): Thing[] => ahead.filter((thing) => covers(thing, way * LANE_WIDTH));
  const best =
    minBy([-1, 0, 1], (way) => Math.abs(way - lane) + sum(inLane(way).map(costOf))) ?? lane;
  if (best !== lane && spells.skid === 0) return { step: best < lane ? 'left' : 'right' };
  const next = inLane(lane).find(
    (thing) => wayPast(thing) && thing.z - z < LEAP_TICKS * speedOf(attack),
  );
  const step = next && wayPast(next);
  return step && spells[step === 'up' ? 'air' : 'slide'] === 0 ? { step } : undefined;
};
