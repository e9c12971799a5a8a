/** Memory Match: turn over cards to find the sets, alone or in turns. */
import {
  at,
  type MatchRules,
  type MoveOf,
  moves,
  placesBy,
  range,
  type World,
} from '@playloft/engine/rules';
import { LEVELS } from './levels';
import { openPlaces } from './recall';
import { type Cue, levelOf, type Played, type Seen, setsOf } from './state';

export const turning = moves.fields({ place: moves.int(0, 35) });
export const peeking = moves.fields({ peek: moves.literal(true) });
const move = moves.union([turning, peeking]);
export type Act = MoveOf<typeof move>;

const MISSES_A_BREEZE = 3;
const MATCHES_A_PEEK = 2;
const CARDS_A_PEEK = 3;

function blow({ cards, turned }: Played, { rng, cue }: World<Cue>): void {
  const loose = range(cards.length).filter(
    (place) => at(cards, place).owner === null && !turned.includes(place),
  );
  const [one, other] = rng.shuffled(loose);
  if (one === undefined || other === undefined) return;
  [cards[one], cards[other]] = [at(cards, other), at(cards, one)];
  cue({ kind: 'breeze' });
}

function award(state: Played, places: readonly number[], { cue }: World<Cue>): void {
  for (const place of places) at(state.cards, place).owner = state.turn;
  state.streak += 1;
  const isUseful = state.cards.some(({ seen }) => !seen);
  if (state.players !== 'one' || state.streak % MATCHES_A_PEEK > 0 || !isUseful) return;
  state.peeks += 1;
  cue({ kind: 'earned' });
}

function miss(state: Played, world: World<Cue>): void {
  state.streak = 0;
  state.misses += 1;
  if (state.players !== 'one') state.turn = 1 - state.turn;
  if (levelOf(state).breezy && state.misses % MISSES_A_BREEZE === 0) blow(state, world);
}

function turnCard(state: Played, place: number, world: World<Cue>): void {
  const card = at(state.cards, place);
  const places = [...(state.missed ? [] : state.turned), place];
  state.missed = at(state.cards, at(places, 0)).picture !== card.picture;
  const matched = !state.missed && places.length === levelOf(state).setSize;
  card.seen = true;
  state.turned = matched ? [] : places;
  state.peeked = [];
  if (matched) world.cue({ kind: 'matched', places, streak: state.streak + 1 });
  else world.cue({ kind: state.missed ? 'missed' : 'turned', places });
  if (matched) award(state, places, world);
  else if (state.missed) miss(state, world);
}

function peek(state: Played, { rng, cue }: World<Cue>): boolean {
  const unseen = openPlaces(state).filter((place) => !at(state.cards, place).seen);
  if (state.peeks === 0 || unseen.length === 0) return false;
  state.peeks -= 1;
  state.peeked = rng.shuffled(unseen).slice(0, CARDS_A_PEEK);
  for (const place of state.peeked) at(state.cards, place).seen = true;
  cue({ kind: 'peeked', places: state.peeked });
  return true;
}

const seatsAt = ({ players }: Played): number[] => (players === 'one' ? [0] : [0, 1]);
const isCleared = ({ cards }: Played): boolean => cards.every(({ owner }) => owner !== null);

export const match: MatchRules<Played, Act, Seen, Cue> = {
  version: 1,
  move,

  start(rng, { seats, level = 1 }) {
    const { pictures, sets, setSize, guises } = at(LEVELS, level - 1);
    const deck = rng
      .shuffled(pictures)
      .slice(0, sets)
      .flatMap((picture) =>
        range(setSize).map((copy) => ({ picture, ...(guises && { guise: at(guises, copy) }) })),
      );
    return {
      level,
      cards: rng.shuffled(deck).map((face, id) => ({ id, ...face, seen: false, owner: null })),
      turned: [],
      missed: false,
      players: seats === 1 ? 'one' : 'two',
      turn: 0,
      peeks: 0,
      peeked: [],
      streak: 0,
      misses: 0,
    };
  },

  toMove: (state) => (isCleared(state) ? [] : [state.turn]),

  play(state, _seat, act, world) {
    if ('peek' in act) return peek(state, world);
    if (!openPlaces(state).includes(act.place)) return false;
    turnCard(state, act.place, world);
    return true;
  },

  seenBy: (state) => ({
    ...state,
    cards: state.cards.map((card) =>
      card.seen ? card : { ...card, picture: null, ...(card.guise && { guise: 'whole' }) },
    ),
  }),

  legal(seen) {
    const turns = openPlaces(seen).map((place) => ({ place }));
    const canPeek = seen.peeks > 0 && seen.cards.some((card) => !card.seen);
    return canPeek ? [...turns, { peek: true }] : turns;
  },

  foresee: (seen, act) =>
    'place' in act
      ? { ...seen, missed: false, turned: [...(seen.missed ? [] : seen.turned), act.place] }
      : seen,

  places: (state) =>
    isCleared(state) ? placesBy(seatsAt(state).map((seat) => setsOf(state, seat))) : undefined,
};
