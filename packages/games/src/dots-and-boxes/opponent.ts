/** The beginner gives pens away, the next takes all that she can, and the champion fights for the long chains. */
import {
  at,
  maxBy,
  type Opponent,
  range,
  type Rng,
  type Strength,
  sum,
} from '@playloft/engine/rules';
import { harvest, openersLead, smallestGift } from './chains';
import { closedBy, type Field, fieldOf, isSafe, openFences } from './fields';
import type { Move, Position, State } from './match';

export interface Plan {
  fence: number;
  why: 'closes' | 'declines' | 'safe' | 'counted' | 'smallest';
}

const CARELESSNESS = 0.14;
/** With this few safe fences left, the champion works out who will run out of them. */
const SAFE_FENCES_COUNTED = 11;
const POSITIONS = 700;

const withFence = (built: readonly boolean[], fence: number): boolean[] =>
  built.map((one, index) => one || index === fence);
const safeFences = (field: Field, built: readonly boolean[]): number[] =>
  openFences(built).filter((fence) => isSafe(field, built, fence));

function createCounter(field: Field): (built: boolean[], safe: number[]) => number {
  const known = new Map<string, number>();
  return function leadOfMover(built, safe): number {
    const key = built.map(Number).join('');
    let lead = known.get(key) ?? (safe.length === 0 ? openersLead(field, built) : -Infinity);
    if (known.size > POSITIONS && lead === -Infinity) return 0;
    for (const fence of known.has(key) ? [] : safe) {
      const next = withFence(built, fence);
      const left = safe.filter((one) => one !== fence && isSafe(field, next, one));
      lead = Math.max(lead, -leadOfMover(next, left));
      if (lead > 2) break;
    }
    known.set(key, lead);
    return lead;
  };
}

/** Her lead if she builds this fence, which closes nothing, and her rival takes all that it leaves. */
function leadByDeclining(field: Field, built: readonly boolean[], fence: number): number {
  const after = withFence(built, fence);
  const taken = harvest(field, after);
  // If her rival could decline in turn, nothing has been gained.
  const isForced = taken.every(({ pens }) => pens === 2);
  return isForced ? -2 * taken.length - openersLead(field, after) : -Infinity;
}

function planToTake(
  field: Field,
  built: readonly boolean[],
  closing: number[],
  isChampion: boolean,
): Plan {
  const after = [...built];
  const pens = sum(harvest(field, after).map((one) => one.pens));
  if (!isChampion || safeFences(field, after).length > 0)
    return { fence: at(closing, 0), why: 'closes' };
  const takingAll = pens + openersLead(field, after);
  const declines = (now: readonly boolean[]): number[] =>
    openFences(now).filter((fence) => after[fence] && closedBy(field, now, fence).length === 0);
  const decline =
    pens <= 4 ? maxBy(declines(built), (fence) => leadByDeclining(field, built, fence)) : undefined;
  // She takes first whatever does not spoil the chance to decline.
  const keeps = closing.find((fence) => declines(withFence(built, fence)).length > 0);
  if (decline !== undefined && leadByDeclining(field, built, decline) > takingAll) {
    const isLoop = pens === 4 && closing.length === 2;
    if (keeps === undefined || isLoop) return { fence: decline, why: 'declines' };
  }
  return { fence: keeps ?? at(closing, 0), why: 'closes' };
}

export function planFor(position: Position, strength: Strength, rng: Rng): Plan {
  const { built, sides } = position;
  const field = fieldOf(position.field);
  const open = openFences(built);
  const isChampion = strength === 'hard' && sides === 2;
  const closing = open.filter((fence) => closedBy(field, built, fence).length > 0);
  if (closing.length > 0) return planToTake(field, built, closing, isChampion);
  const safe = rng.shuffled(safeFences(field, built));
  if (strength === 'easy' && (safe.length === 0 || rng.chance(CARELESSNESS)))
    return { fence: rng.pick(open), why: 'smallest' };
  if (safe.length === 0)
    return { fence: smallestGift(field, built)?.fence ?? at(open, 0), why: 'smallest' };
  if (!isChampion || safe.length > SAFE_FENCES_COUNTED) return { fence: at(safe, 0), why: 'safe' };
  const leadOfMover = createCounter(field);
  const leads = safe.map(
    (fence) => -leadOfMover(withFence(built, fence), safeFences(field, withFence(built, fence))),
  );
  return {
    fence: at(safe, maxBy(range(safe.length), (index) => at(leads, index)) ?? 0),
    why: 'counted',
  };
}

export const opponent: Opponent<State, Move> = ({ position }, strength, rng) => ({
  fence: planFor(position, strength, rng).fence,
});
