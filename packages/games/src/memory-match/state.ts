import { at } from '@playloft/engine/rules';
import type { Sticker } from '../kits/stickers/names';
import { type Guise, type Level, LEVELS } from './levels';
import type { Options } from './meta';

export interface Card {
  id: number;
  picture: Sticker;
  seen: boolean;
  owner: number | null;
  guise?: Guise;
}

export interface Played<Kind = Card> {
  level: number;
  /** In the order of their places. */
  cards: Kind[];
  /** The places turned in this try. After a miss they stay until the next card is turned. */
  turned: number[];
  missed: boolean;
  /** With `one`, a miss passes no turn and a streak earns peeks. */
  players: Options['players'];
  turn: number;
  peeks: number;
  /** The places shown by a peek, until the next card is turned. */
  peeked: number[];
  streak: number;
  misses: number;
}

/** A card that has never been shown has no picture. */
export type Seen = Played<Omit<Card, 'picture'> & { picture: Sticker | null }>;

interface WatchedCard extends Card {
  /** The computer saw it, and has kept it in mind. */
  noted: boolean;
}

/** A run: the match, with Owl's mind and the player's points. */
export interface State extends Played<WatchedCard> {
  /** Until the computer turns its next card. */
  thinkingTicks: number;
  points: number;
}

export type Cue =
  | { kind: 'turned' | 'missed' | 'peeked'; places: number[] }
  | { kind: 'matched'; places: number[]; streak: number }
  | { kind: 'breeze' }
  | { kind: 'earned' };

export const levelOf = ({ level }: Seen): Level => at(LEVELS, level - 1);

export function isRivalsTurn({ players, turn }: State): boolean {
  return players === 'rival' && turn === 1;
}

/** About what a perfect memory misses. */
export function parOf(state: Seen): number {
  const { sets, setSize } = levelOf(state);
  return Math.ceil(sets * (setSize === 2 ? 0.8 : 1.6));
}

/** The most misses that keep the second star, and the third. */
export function allowancesOf(state: Seen): number[] {
  return [2.5, 1.5].map((share) => Math.floor(share * parOf(state)));
}

export function starsOf(state: Seen): number {
  return 1 + allowancesOf(state).filter((most) => state.misses <= most).length;
}

export function setsOf(state: Seen, seat: number): number {
  return state.cards.filter(({ owner }) => owner === seat).length / levelOf(state).setSize;
}
