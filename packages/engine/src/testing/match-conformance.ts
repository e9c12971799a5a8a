/** What every game's `match.ts` passes, besides the suite of its run. */
import { describe, expect, it } from 'vitest';
import {
  at,
  createReferee,
  createRng,
  type MatchRules,
  type MatchSetup,
  type Opponent,
  range,
  type Referee,
  resolveSetup,
  type Setup,
  type Strength,
  sum,
} from '../rules';
import type { Game } from '../stage';
import { checkOnlinePlay } from './online-conformance';
import { isResting } from './resting';
import { type Disguise, leaksIn } from './secrets';

interface MatchClaims {
  opponent: Opponent;
  hidden: Disguise | 'nothing';
  /** How many matches it takes for each strength to show that it beats the one below. */
  matchesForStrength?: number;
  /** In place of the default level and options, as for a shorter game. */
  setup?: Partial<Setup>;
}

const MOST_MOVES = 5000;
const LEAST_SHARE_AHEAD = 0.55;
const STEPS_UP = [
  ['medium', 'easy'],
  ['hard', 'medium'],
] as const;

type Watcher = (referee: Referee, seat: number, move: unknown) => void;

/** Computers play a whole match through a referee, as they would on a server. */
function placesAfter(
  referee: Referee,
  opponent: Opponent,
  strengths: readonly Strength[],
  seed: number,
  beforeMove?: Watcher,
): number[] {
  const rng = createRng(~seed);
  for (const _move of range(MOST_MOVES)) {
    const { toMove, places } = referee.reportTo(null);
    if (places) return places;
    const seat = rng.pick(toMove);
    const move = opponent(referee.reportTo(seat).seen, at(strengths, seat), rng);
    beforeMove?.(referee, seat, move);
    const judgement = referee.judge(seat, move);
    if (!judgement.ok) throw new Error(`${judgement.refusal}: ${JSON.stringify(move)}`);
  }
  throw new Error('The match does not end');
}

export function describeMatch(game: Game, match: MatchRules, claims: MatchClaims): void {
  const { meta } = game;
  const { opponent, hidden, matchesForStrength } = claims;
  if (!meta.seats) throw new Error(`${meta.slug} has a match, so its meta must declare its seats`);
  const { least, most } = meta.seats;
  const setupFor = (seats: number): MatchSetup => ({ ...resolveSetup(meta, claims.setup), seats });
  const refereeOf = (seats: number, seed: number): Referee =>
    createReferee(match, setupFor(seats), createRng(seed));

  if (isResting(meta.slug)) return;

  describe(`${meta.slug} is a match`, { timeout: 120_000 }, () => {
    it.each([...new Set([least, most])])('is held by a referee for %i seats', (seats) => {
      const again = refereeOf(seats, 1);
      const strengths = range(seats).map(() => 'medium' as const);
      const places = placesAfter(
        refereeOf(seats, 1),
        opponent,
        strengths,
        1,
        (referee, seat, move) => {
          const report = referee.reportTo(seat);
          if (report.legal)
            expect(report.legal.map((one) => JSON.stringify(one))).toContain(
              JSON.stringify(match.move.parse(move)),
            );
          for (const other of range(seats + 1).filter((one) => !report.toMove.includes(one))) {
            expect(referee.judge(other, move)).toEqual({ ok: false, refusal: 'out-of-turn' });
          }
          expect(referee.judge(seat, { ...(move as object), seat }).ok).toBe(false);
          expect(JSON.stringify(again.reportTo(seat))).toBe(JSON.stringify(report));
          again.judge(seat, move);
        },
      );
      expect(places).toHaveLength(seats);
      expect(places).toContain(1);
      expect(again.reportTo(null)).toMatchObject({ toMove: [], places });
    });

    it('is shown online to every seat and an onlooker as the referee has it', () => {
      checkOnlinePlay(game, setupFor(most), opponent);
    });

    if (hidden !== 'nothing') {
      it('hides from each seat what it cannot see, in cues too', () => {
        expect(leaksIn(match, setupFor(most), opponent, hidden)).toEqual([]);
      });
    }

    if (matchesForStrength === undefined) return;
    it.each(STEPS_UP)('has %s finish ahead of %s in most matches', (stronger, weaker) => {
      const leads = range(matchesForStrength).flatMap((seed) => {
        const own = seed % least;
        const strengths = range(least).map((seat) => (seat === own ? stronger : weaker));
        const places = placesAfter(refereeOf(least, seed), opponent, strengths, seed);
        const rivals = places.filter((_place, seat) => seat !== own);
        return rivals.map((place) => (1 + Math.sign(place - at(places, own))) / 2);
      });
      expect(sum(leads) / leads.length).toBeGreaterThan(LEAST_SHARE_AHEAD);
    });
  });
}
