/** Whose turn it is at a card table, and what each seat holds. */
import { at, type MatchRules } from '@playloft/engine/rules';
import type { Card } from '../cards/deck';

export interface Turns<Step extends string = string> {
  level: number;
  step: Step;
  /** The seats that have yet to move. With none, the table pauses so that all can follow. */
  awaited: number[];
}

export interface Dealt {
  /** By seat. */
  hands: Card[][];
  pauseTicks: number;
}

/** What one seat, or an onlooker, knows of the hands. */
export interface Held {
  seat: number | null;
  hand: Card[];
  /** By seat: how many cards it holds. */
  counts: number[];
}

export function enter<Step extends string>(
  state: Turns<Step>,
  step: NoInfer<Step>,
  awaited: number[] = [],
): void {
  state.step = step;
  state.awaited = awaited;
}

export function pause<Step extends string>(
  state: Turns<Step> & Dealt,
  step: NoInfer<Step>,
  ticks: number,
): void {
  enter(state, step);
  state.pauseTicks = ticks;
}

/** Counts one tick of a pause. */
export function isPauseOver(state: Dealt): boolean {
  state.pauseTicks -= 1;
  return state.pauseTicks <= 0;
}

/** Takes one seat's answer to what all were asked. True once nobody else is awaited. */
export function answer(state: Turns, seat: number): boolean {
  state.awaited = state.awaited.filter((other) => other !== seat);
  return state.awaited.length === 0;
}

export const without = (cards: readonly Card[], ...gone: Card[]): Card[] =>
  cards.filter((card) => !gone.includes(card));

export function heldBy(hands: readonly Card[][], seat: number | null): Held {
  return {
    seat,
    hand: seat === null ? [] : at(hands, seat),
    counts: hands.map((hand) => hand.length),
  };
}

/** What a seat sees while its move, which gives up `cards`, is on the way to the referee. */
export function afterSending<Seen extends Turns & Held>(seen: Seen, ...cards: Card[]): Seen {
  const awaited = seen.awaited.filter((other) => other !== seen.seat);
  return { ...seen, awaited, hand: without(seen.hand, ...cards) };
}

export const toMove: MatchRules<Turns>['toMove'] = ({ awaited }) => awaited;
