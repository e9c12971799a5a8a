/** What each round asks for. Distances are in metres. */
import { at } from '@playloft/engine/rules';

export interface Round {
  name: string;
  distance: number;
  /** How far to either side the hoop may stand. */
  spread?: number;
  /** The strongest wind, in metres a second squared. */
  wind?: number;
  /** How far the hoop slides from side to side, and bobs up and down. */
  slide?: number;
  bob?: number;
}

export const BASKETS_PER_ROUND = 4;

export const ROUNDS: readonly Round[] = [
  { name: 'Warm-up', distance: 4.4 },
  { name: 'From the side', distance: 4.6, spread: 1 },
  { name: 'Sea breeze', distance: 4.6, spread: 0.4, wind: 1.2 },
  { name: 'On the move', distance: 4.8, slide: 0.8 },
  { name: 'Long range', distance: 6.6, spread: 1.4 },
  { name: 'Up and down', distance: 5, spread: 0.8, bob: 0.35 },
  { name: 'Gale', distance: 5.8, spread: 0.8, wind: 2.4 },
  { name: 'Moving in the wind', distance: 5.4, slide: 1, wind: 1.4 },
  { name: 'All-star', distance: 6.2, slide: 1.2, bob: 0.3, wind: 2.2 },
];

/** Counts from 0, and goes on past the last round, which repeats ever faster. */
export function roundIndexAt(baskets: number): number {
  return Math.floor(baskets / BASKETS_PER_ROUND);
}

export function roundAt(baskets: number): Round {
  return at(ROUNDS, Math.min(ROUNDS.length - 1, roundIndexAt(baskets)));
}

export function isMoving({ slide, bob }: Round): boolean {
  return slide !== undefined || bob !== undefined;
}
