/**
 * Easy players call on hope, and medium ones on a count of their hand. Hard ones make the call that
 * scores best over many imagined deals, and play to break whoever leads.
 */
import {
  at,
  maxBy,
  type Opponent,
  range,
  type Rng,
  type Strength,
  sum,
} from '@playloft/engine/rules';
import { chooseCard, countTricks, imagineTricks, type Worth } from '../kits/tricks/foresight';
import { TRICKS } from '../kits/tricks/tricks';
import { tenthsFor, totalsOf } from './match';
import type { Move, Seen } from './state';

/** How much a rival's points count against its own. */
const SPITE = { leader: 0.5, other: 0.2 };

function chooseCall(seen: Seen, strength: Strength, rng: Rng): number {
  if (strength !== 'hard') {
    const { honours, trumps } = countTricks(seen.hand);
    const hope = strength === 'easy' ? rng.range(-0.4, 2.2) : 0;
    return Math.max(1, Math.floor(honours + trumps + hope));
  }
  const tries = imagineTricks(seen, 3, rng);
  const calls = range(TRICKS).map((index) => index + 1);
  return (
    maxBy(calls, (call) => sum(tries.map((taken) => tenthsFor(call, taken, seen.bonusCall)))) ?? 1
  );
}

function worthTo({ sheet, bids, bonusCall, awaited }: Seen): Worth {
  const own = at(awaited, 0);
  const totals = totalsOf(sheet);
  const leader = maxBy(totals.keys(), (seat) =>
    seat === own ? -Infinity : at(totals, seat) + 10 * (bids[seat] ?? 0),
  );
  const weights = totals.map((_total, seat) =>
    seat === own ? 1 : seat === leader ? -SPITE.leader : -SPITE.other,
  );
  return (taken) =>
    sum(
      weights.map(
        (weight, seat) => weight * tenthsFor(bids[seat] ?? 0, at(taken, seat), bonusCall),
      ),
    );
}

export const opponent: Opponent<Seen, Move> = (seen, strength, rng) => {
  if (seen.step === 'bidding') return { bid: chooseCall(seen, strength, rng) };
  return seen.step === 'playing'
    ? { card: chooseCard(seen, strength, rng, worthTo(seen)) }
    : { ready: true };
};
