/** How the computer chooses among the tokens that can move. */
import { at, maxBy, type Rng, type Strength, sum } from '@playloft/engine/rules';
import {
  areAllies,
  destinationOf,
  HOME,
  isSafe,
  LAST_TRACK_PLACE,
  movableTokens,
  type Race,
  squareOf,
  TRACK_SQUARES,
  victimsAt,
  YARD,
} from './track';

/** The chance that a rival so many squares behind lands on a token in one turn. */
function threatFrom(gap: number): number {
  if (gap < 1 || gap > 12) return 0;
  return gap <= 6 ? 1 / 6 : 1 / 24;
}

/** What a token standing at `place` can expect to lose, in steps. */
function riskAt(race: Race, token: number, place: number): number {
  const { tokens, seat } = race;
  const square = squareOf(seat, place);
  const paired = at(tokens, seat).some((other, index) => index !== token && other === place);
  if (square === undefined || isSafe(square) || paired) return 0;
  const threats = tokens.flatMap((places, rival) =>
    places.map((other) => {
      const gap =
        (square - (squareOf(rival, Math.max(other, 0)) ?? square) + TRACK_SQUARES) % TRACK_SQUARES;
      if (areAllies(race, rival, seat) || other + gap > LAST_TRACK_PLACE) return 0;
      return threatFrom(gap) * (other === YARD ? 0.1 : 1);
    }),
  );
  return (place + 12) * Math.min(1, sum(threats));
}

function worthOf(race: Race, token: number, careful: boolean): number {
  const { tokens, seat } = race;
  const from = at(at(tokens, seat), token);
  const to = destinationOf(race, from) ?? from;
  const spoils = sum(
    victimsAt(race, to).map((victim) => 18 + at(at(tokens, victim.seat), victim.token)),
  );
  const greed = spoils + (from === YARD ? 14 : 0) + (to === HOME ? 4 : 0);
  if (!careful) return greed;
  const sheltered = from <= LAST_TRACK_PLACE && to > LAST_TRACK_PLACE ? 8 : 0;
  const lead = from > LAST_TRACK_PLACE ? -3 : to / 12;
  return greed + sheltered + lead + 1.5 * (riskAt(race, token, from) - riskAt(race, token, to));
}

/** Easy picks at random, medium takes what it can, and hard also keeps out of harm's way. */
export function chooseToken(race: Race, strength: Strength, rng: Rng): number {
  const choices = rng.shuffled(movableTokens(race));
  const worth = (token: number): number =>
    strength === 'easy' ? 0 : worthOf(race, token, strength === 'hard');
  return maxBy(choices, worth) ?? 0;
}
