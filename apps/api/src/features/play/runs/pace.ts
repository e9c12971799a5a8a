/** A player has one pair of hands: her runs take turns in time, and so do the coins that they earn. */
import { SECOND_MS } from '../../../platform/clock';

type Spell = [fromMs: number, untilMs: number];

export interface Pace {
  /** The time that her latest runs needed, in order. */
  busy: Spell[];
  /** The time that her coins have used up. */
  paidUntil: number;
}

export const FRESH_PACE: Pace = { busy: [], paidUntil: 0 };

/** Forgetting older ones can only favour a player. */
const SPELLS_KEPT = 20;
export const PLAY_MS_A_PAYMENT = 20 * SECOND_MS;
/** So that a few quick wins, or early losses, in a row are all paid. */
const PAYMENTS_AHEAD = 4;

/**
 * Fits a run into the earliest free time after its ticket, in pieces if need be. If that ends in the
 * future, no order of play could have finished all her runs by now.
 */
export function fitRun(
  busy: Spell[],
  startMs: number,
  neededMs: number,
): { busy: Spell[]; endMs: number } {
  let [from, until] = [startMs, startMs + neededMs];
  const apart: Spell[] = [];
  for (const [otherFrom, otherUntil] of busy) {
    if (otherUntil <= startMs || otherFrom >= until) {
      apart.push([otherFrom, otherUntil]);
    } else {
      from = Math.min(from, otherFrom);
      until += otherUntil - Math.max(otherFrom, startMs);
    }
  }
  const spells = [...apart, [from, until] satisfies Spell].sort(([one], [other]) => one - other);
  return { busy: spells.slice(-SPELLS_KEPT), endMs: until };
}

/** The new `paidUntil`, or undefined while coins come too quickly. */
export function fitPayment(
  paidUntil: number,
  startMs: number,
  arrivalMs: number,
): number | undefined {
  const from = Math.max(paidUntil, startMs - PAYMENTS_AHEAD * PLAY_MS_A_PAYMENT);
  return from > arrivalMs ? undefined : from + PLAY_MS_A_PAYMENT;
}
