import { type Bot, maxBy } from '@playloft/engine/rules';
import { isCovered, wayOut } from '../kits/stacks/stack';
import { placesAt } from './levels';
import { after, type Move, movesIn, playable, PUZZLE, type Trail } from './trail';

const BUDGET = 8000;
const STREAK_FORESEEN = 3;

export const winningMove = (trail: Trail): Move | undefined => wayOut(PUZZLE, trail, BUDGET);

/** It knows no card that is face down. */
export const shortSighted: Bot<Trail, Move> = (trail) => {
  const isInSight = (place: number): boolean =>
    !isCovered(placesAt(trail.level), trail.left, place);
  function streakFrom(from: Trail, place: number, depth: number): number {
    const next = after(from, { place });
    return (
      1 +
      Math.max(
        0,
        ...(depth > 1 ? playable(next).filter(isInSight) : []).map((one) =>
          streakFrom(next, one, depth - 1),
        ),
      )
    );
  }
  const place = maxBy(playable(trail), (one) => streakFrom(trail, one, STREAK_FORESEEN));
  return place === undefined ? { draw: true } : { place };
};

export const bot: Bot<Trail, Move> = (trail) => winningMove(trail) ?? movesIn(trail)[0];
