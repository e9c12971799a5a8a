/**
 * The beginner lays whatever fits. The next sheds heavy tiles and takes what points there are. The
 * champion imagines hands that agree with every pass and draw so far, and plays each of them out.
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
import { isDouble, pipsIn, SET, shows, tileOf } from './line';
import type { Seen } from './match';
import { advance, type Lay, laysOf, type Move, pointsFor, type Round } from './round';

const IMAGINED_DEALS = 24;
const STUCK = { stuck: true } as const;
const quiet = (): void => {};

function greed(round: Round, lay: Lay): number {
  return 3 * pointsFor(round, lay) + pipsIn([lay.tile]) + 5 * Number(isDouble(lay.tile));
}

const greediest = (round: Round): Move => maxBy(laysOf(round), (lay) => greed(round, lay)) ?? STUCK;

function imagined(round: Round, rng: Rng): Round {
  const known = [...at(round.hands, round.side), ...round.line.map(tileOf)];
  let unseen = rng.shuffled(SET.filter((tile) => !known.includes(tile)));
  const hands = round.hands.map((hand, side) => {
    if (side === round.side) return hand;
    const isUnlikely = (tile: number): number =>
      Number(at(round.lacks, side).some((pips) => shows(tile, pips)));
    const guessed = unseen
      .toSorted((one, other) => isUnlikely(one) - isUnlikely(other))
      .slice(0, hand.length);
    unseen = unseen.filter((tile) => !guessed.includes(tile));
    return guessed;
  });
  return { ...round, hands, boneyard: unseen };
}

function leadAfter(start: Round, lay: Lay): number {
  const round = { ...start };
  advance(round, lay, quiet);
  while (!round.ending) advance(round, greediest(round), quiet);
  return at(round.scores, start.side) * round.scores.length - sum(round.scores);
}

export function bestMove(round: Round, strength: Strength, rng: Rng): Move {
  const lays = laysOf(round);
  if (lays.length < 2) return lays[0] ?? STUCK;
  if (strength === 'easy') return rng.pick(lays);
  if (strength === 'medium') return rng.chance(0.2) ? rng.pick(lays) : greediest(round);
  const deals = range(IMAGINED_DEALS).map(() => imagined(round, rng));
  return (
    maxBy(lays, (lay) => greed(round, lay) + sum(deals.map((one) => leadAfter(one, lay)))) ?? STUCK
  );
}

export const opponent: Opponent<Seen, Move> = ({ position }, strength, rng) =>
  bestMove(position, strength, rng);
