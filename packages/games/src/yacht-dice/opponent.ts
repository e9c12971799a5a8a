/**
 * The beginner chases her commonest face. The others work out the odds of the turn exactly: one for
 * the most points now, and the champion for the most beyond what each box usually brings.
 */
import { at, maxBy, type Opponent, range, type Strength, sum } from '@playloft/engine/rules';
import { ALL_DICE, isKept, type Move, type Position, type State, THROWS } from './match';
import { BONUS, type Card, countsOf, DICE, isJoker, openBoxes, pointsIn, upperOf } from './scoring';

/** About what each box is worth to a good player who still has it open. */
const USUAL = [2, 4.8, 7.8, 10.6, 13.4, 16.4, 17, 10, 16, 24, 22, 13, 21.5];
/** What each point above or below three of a face does for the chance of the bonus. */
const BONUS_A_POINT = 0.9;
const FACES = range(6).map((face) => face + 1);

function boxWorth(card: Card, dice: readonly number[], box: number, strength: Strength): number {
  const points = pointsIn(box, dice, isJoker(card, dice));
  if (strength !== 'hard') return points;
  const turnsLeft = card.boxes.filter((filled) => filled === null).length;
  const progress =
    box < 6 && upperOf(card) < BONUS.least ? BONUS_A_POINT * (points - 3 * (box + 1)) : 0;
  return points + progress - at(USUAL, box) * Math.min(1, 0.55 + turnsLeft / 22);
}

function bestBox(card: Card, dice: readonly number[], strength: Strength): number {
  return maxBy(openBoxes(card, dice), (box) => boxWorth(card, dice, box, strength)) ?? 0;
}

/** The mean worth of the turn, with these dice in hand and that many throws after the next. */
function createOdds(card: Card, strength: Strength): (kept: number[], after: number) => number {
  const known = new Map<number, number>();
  const keyOf = (dice: number[], tag: number): number =>
    dice.reduce((key, face) => key + (8 << (3 * (face - 1))), tag);

  function bestOf(dice: number[], left: number): number {
    const key = keyOf(dice, 4 + left);
    const without = (die: number): number =>
      bestOf(
        dice.filter((_, other) => other !== die),
        left,
      );
    const worth =
      known.get(key) ?? Math.max(meanOf(dice, left - 1), ...range(dice.length).map(without));
    known.set(key, worth);
    return worth;
  }

  function meanOf(kept: number[], after: number): number {
    const key = keyOf(kept, after);
    let worth = known.get(key);
    if (worth === undefined && kept.length < DICE)
      worth = sum(FACES.map((face) => meanOf([...kept, face], after))) / FACES.length;
    worth ??=
      after > 0
        ? bestOf(kept, after)
        : boxWorth(card, kept, bestBox(card, kept, strength), strength);
    known.set(key, worth);
    return worth;
  }
  return meanOf;
}

export function decide({ cards, side, dice, throws }: Position, strength: Strength): Move {
  const card = at(cards, side);
  const box = bestBox(card, dice, strength);
  if (throws === 0) return { keep: 0 };
  if (throws === THROWS) return { box };
  const counts = countsOf(dice);
  const commonest = counts.lastIndexOf(Math.max(...counts)) + 1;
  let keep =
    pointsIn(box, dice) >= 25
      ? ALL_DICE
      : sum(dice.map((face, die) => (face === commonest ? 1 << die : 0)));
  if (strength !== 'easy') {
    const meanOf = createOdds(card, strength);
    const worthOf = (mask: number): number =>
      meanOf(
        dice.filter((_, die) => isKept(mask, die)),
        mask === ALL_DICE ? 0 : THROWS - throws - 1,
      );
    keep = maxBy(range(ALL_DICE + 1).toReversed(), worthOf) ?? 0;
  }
  return keep === ALL_DICE ? { box } : { keep };
}

export const opponent: Opponent<State, Move> = ({ position }, strength) =>
  decide(position, strength);
