import { at, type MoveOf, moves, range, type Rules, type World } from '@playloft/engine/rules';
import type { Sticker } from '../kits/stickers/names';
import { type Level, LEVELS } from './levels';
import type { Options } from './meta';

export interface Card {
  id: number;
  picture: Sticker;
  seen: boolean;
  owner: number | null;
}

export interface State {
  level: number;
  /** In the order of their places. */
  cards: Card[];
  /** The places turned in this try. After a miss they stay until the next card is turned. */
  turned: number[];
  missed: boolean;
  players: number;
  turn: number;
  streak: number;
  misses: number;
  points: number;
}

const move = moves.fields({ seat: moves.int(0, 1), place: moves.int(0, 35) });
export type Move = MoveOf<typeof move>;
export type Cue = { kind: 'turned' | 'missed' | 'matched'; places: number[] } | { kind: 'breeze' };

const POINTS = { card: 10, finish: 40 };
const LONGEST_STREAK = 3;
const MISSES_A_BREEZE = 3;

export const levelOf = ({ level }: State): Level => at(LEVELS, level - 1);

/** About what a perfect memory misses. */
export function parOf(state: State): number {
  const { sets, setSize } = levelOf(state);
  return Math.ceil(sets * (setSize === 2 ? 0.8 : 1.6));
}

export function setsOf(state: State, seat: number): number {
  return state.cards.filter(({ owner }) => owner === seat).length / levelOf(state).setSize;
}

function blow({ cards, turned }: State, { rng, cue }: World<Cue>): void {
  const loose = range(cards.length).filter(
    (place) => at(cards, place).owner === null && !turned.includes(place),
  );
  const [one, other] = rng.shuffled(loose);
  if (one === undefined || other === undefined) return;
  [cards[one], cards[other]] = [at(cards, other), at(cards, one)];
  cue({ kind: 'breeze' });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { level, options }) {
    const { pictures, sets, setSize } = at(LEVELS, level - 1);
    const deck = rng
      .shuffled(pictures)
      .slice(0, sets)
      .flatMap((picture) => range(setSize).map(() => picture));
    const cards = rng
      .shuffled(deck)
      .map((picture, id) => ({ id, picture, seen: false, owner: null }));
    return {
      level,
      cards,
      turned: [],
      missed: false,
      players: options.players === 'two' ? 2 : 1,
      turn: 0,
      streak: 0,
      misses: 0,
      points: 0,
    };
  },

  play(state, { seat, place }, world) {
    const card = state.cards[place];
    const earlier = state.missed ? [] : state.turned;
    if (card?.owner !== null || seat !== state.turn || earlier.includes(place)) return false;
    const places = [...earlier, place];
    state.missed = at(state.cards, at(places, 0)).picture !== card.picture;
    const matched = !state.missed && places.length === levelOf(state).setSize;
    card.seen = true;
    state.turned = matched ? [] : places;
    world.cue({ kind: state.missed ? 'missed' : matched ? 'matched' : 'turned', places });
    if (matched) {
      for (const one of places) at(state.cards, one).owner = seat;
      state.streak += 1;
      state.points += POINTS.card * places.length * Math.min(state.streak, LONGEST_STREAK);
    } else if (state.missed) {
      state.streak = 0;
      state.misses += 1;
      state.turn = (seat + 1) % state.players;
      if (levelOf(state).breezy && state.misses % MISSES_A_BREEZE === 0) blow(state, world);
    }
    return true;
  },

  status(state) {
    if (state.cards.some(({ owner }) => owner === null))
      return { phase: 'waiting', score: state.points };
    const sharpness = Math.min(1, parOf(state) / Math.max(1, state.misses));
    return { phase: 'won', score: state.points + POINTS.finish * state.cards.length * sharpness };
  },
};
