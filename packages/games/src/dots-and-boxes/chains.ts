/**
 * The ending, when every fence gives something away. Whoever takes a long chain may leave its last
 * two pens, or a loop's last four, so that her rival has to open the next one too.
 */
import { at, flood, range, sum } from '@playloft/engine/rules';
import { closedBy, type Field, gapsIn, openFences } from './fields';

export interface Gift {
  /** The fence that opens it. */
  fence: number;
  pens: number;
  /** What it costs the taker to keep control, or nothing if she cannot. */
  toll: 0 | 2 | 4;
}

/** Builds every fence that closes a pen, until none is left, and gives them in order. */
export function harvest(field: Field, built: boolean[]): { fence: number; pens: number }[] {
  const taken = [];
  for (let pen = 0; pen < field.pens.length; pen += 1) {
    if (gapsIn(field, built, pen) !== 1) continue;
    const fence = at(field.fencesOf, pen).find((one) => !built[one]) ?? 0;
    taken.push({ fence, pens: closedBy(field, built, fence).length });
    built[fence] = true;
    pen = -1;
  }
  return taken;
}

function giftBy(field: Field, before: readonly boolean[], fence: number): Gift {
  const built = before.map((isBuilt, index) => isBuilt || index === fence);
  const taken = harvest(field, built);
  const pens = sum(taken.map((one) => one.pens));
  const isSplitPair =
    pens === 2 &&
    at(field.fences, fence).pens.filter((pen) => gapsIn(field, before, pen) === 2).length === 2;
  if (pens < 2 || isSplitPair) return { fence, pens, toll: 0 };
  return { fence, pens, toll: pens >= 4 && taken.some((one) => one.pens === 2) ? 4 : 2 };
}

/** The least that can be given away. One fence speaks for each chain, but for a chain of two. */
export function smallestGift(field: Field, built: readonly boolean[]): Gift | undefined {
  const chainAt = (pen: number): number[] =>
    at(field.fencesOf, pen)
      .filter((fence) => !built[fence])
      .flatMap((fence) => at(field.fences, fence).pens)
      .filter((next) => gapsIn(field, built, next) === 2);
  const judged = new Set<number>();
  let least: Gift | undefined;
  const cost = ({ pens, toll }: Gift): number => pens + (toll === 0 ? 0 : toll === 2 ? 0.5 : -2);
  for (const fence of openFences(built)) {
    const pen = at(field.fences, fence).pens.find((one) => gapsIn(field, built, one) === 2);
    if (pen !== undefined && judged.has(pen)) continue;
    const chain = pen === undefined ? [] : flood(pen, chainAt);
    if (chain.length > 2) for (const one of chain) judged.add(one);
    const gift = giftBy(field, built, fence);
    if (!least || cost(gift) < cost(least)) least = gift;
  }
  return least;
}

/** By how many pens the player who must open next will finish ahead, from here on. */
export function openersLead(field: Field, before: readonly boolean[]): number {
  const gift = smallestGift(field, before);
  if (!gift) return 0;
  const built = range(before.length).map((fence) => at(before, fence) || fence === gift.fence);
  harvest(field, built);
  const rest = openersLead(field, built);
  const takingAll = gift.pens + rest;
  return -(gift.toll === 0 ? takingAll : Math.max(takingAll, gift.pens - 2 * gift.toll - rest));
}
