/** Lays a road round the crowd that good play would have, so its sums are always a real choice. */
import { at, lerp, maxBy, range, type Rng, TAU } from '@playloft/engine/rules';
import { onRoad } from './crowd';
import { type Feature, LEVELS, TRAPS } from './levels';
import {
  blowsAt,
  CLASH_TICKS,
  countAfter,
  type Gates,
  GEYSER_TICKS,
  metresOf,
  PACE,
  type Row,
  type Sum,
  takenBy,
} from './rows';

export const FIRST_COUNT = 5;
/** The places across the road that good play is taken to try. */
export const LINES = range(33).map((line) => (line - 16) / 4);

function nearly(rng: Rng, count: number, least: number, most: number): number {
  const wanted = count * rng.range(least, most);
  return wanted < 20 ? Math.max(2, Math.round(wanted)) : 5 * Math.round(wanted / 5);
}

function sumsFor(rng: Rng, count: number, ceiling: number, hasMinus: boolean): Sum[] {
  const plus = (least: number, most: number): Sum => ({
    sign: 'plus',
    by: nearly(rng, Math.max(8, count), least, most),
  });
  const minus: Sum = { sign: 'minus', by: nearly(rng, count, 0.2, 0.7) };
  const over: Sum = { sign: 'over', by: rng.int(2, 3) };
  if (hasMinus && count > ceiling) return [minus, over, { sign: 'minus', by: minus.by + 10 }];
  const bad = hasMinus ? rng.pick([minus, over]) : plus(0.05, 0.1);
  if (count > ceiling / 2) return [plus(0.1, 0.3), bad, minus];
  const times: Sum = { sign: 'times', by: count < ceiling / 6 ? rng.int(2, 4) : 2 };
  return rng.chance(0.65) ? [times, plus(0.5, 1.4), bad] : [plus(0.5, 1), bad, times];
}

function gatesFor(rng: Rng, features: readonly Feature[], count: number, ceiling: number): Gates {
  const has = (feature: Feature): boolean =>
    features.includes(feature) && rng.chance(feature === features[0] ? 0.6 : 0.3);
  const width = has('three') ? 3 : 2;
  const sums = rng.shuffled(
    sumsFor(rng, count, ceiling, features.includes('minus')).slice(0, width),
  );
  if (width === 2 && has('sliding')) return { kind: 'gates', sums, motion: 'sliding' };
  return { kind: 'gates', sums, motion: width === 2 && has('swapping') ? 'swapping' : 'still' };
}

/** `par` is the crowd that good play brings to the troll. */
export function layRoad(rng: Rng, level: number): { rows: Row[]; toll: number; par: number } {
  const { features } = at(LEVELS, level - 1);
  const hardness = (level - 1) / (LEVELS.length - 1);
  const ceiling = lerp(110, 520, hardness);
  const troubles = features.flatMap((feature) =>
    [...TRAPS, 'goblins' as const].filter((kind) => kind === feature),
  );
  const length = Math.round(lerp(8, 21, Math.sqrt(hardness)));
  let par = FIRST_COUNT;
  let fightTicks = 0;
  const rows = range(length).map((index): Row => {
    // She cannot choose when she comes to a row, so it is judged as it will be then.
    const due = Math.ceil(metresOf(index) / PACE) + fightTicks;
    const isTrouble =
      troubles.length > 0 && index > 1 && (index % 2 === 0 || rng.chance(hardness / 4));
    if (!isTrouble) {
      const gates = gatesFor(rng, index === 0 ? [] : features, par, ceiling);
      const after = (z: number): number => countAfter(gates, due, par, onRoad(z, par));
      par = after(maxBy(LINES, after) ?? 0);
      return gates;
    }
    const kind = index === 2 ? at(troubles, 0) : rng.pick(troubles);
    if (kind !== 'goblins') {
      // A geyser never changes sides while the crowd is crossing it.
      const phase =
        kind === 'geyser' ? 1.5 * GEYSER_TICKS - (due % GEYSER_TICKS) : rng.range(0, TAU);
      const trap = { kind, side: rng.pick([-1, 1]), phase };
      par -= Math.floor(Math.min(...LINES.map((z) => takenBy(trap, due, par, onRoad(z, par)))));
      return trap;
    }
    const count = Math.ceil(par * lerp(0.12, 0.3, hardness));
    par -= count;
    for (let left = count; left > 0; left -= blowsAt(left)) fightTicks += CLASH_TICKS;
    return { kind, count };
  });
  return { rows, par, toll: 5 * Math.ceil((par * lerp(0.15, 0.72, hardness)) / 5) };
}
