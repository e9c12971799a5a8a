/** Memory Match: turn over cards to find the sets, alone, with a friend or against Owl. */
import { at, type MoveOf, moves, range, type Rules, type World } from '@playloft/engine/rules';
import { LEVELS } from './levels';
import type { Options } from './meta';
import { openPlaces, recall } from './recall';
import { type Cue, isRivalsTurn, levelOf, parOf, setsOf, type State } from './state';

const move = moves.union([
  moves.fields({ seat: moves.int(0, 1), place: moves.int(0, 35) }),
  moves.fields({ peek: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

const POINTS = { card: 10, finish: 40, victory: 50 };
const LONGEST_STREAK = 3;
const MISSES_A_BREEZE = 3;
const MATCHES_A_PEEK = 2;
const CARDS_A_PEEK = 3;
/** Owl waits longer after a miss or a match, so that it can be seen. */
const THINKING_TICKS = { card: 45, try: 95 };
/** The chance that Owl keeps a card in mind, which grows with the level. */
const ATTENTION = { least: 0.35, eachLevel: 0.02 };

function blow({ cards, turned }: State, { rng, cue }: World<Cue>): void {
  const loose = range(cards.length).filter(
    (place) => at(cards, place).owner === null && !turned.includes(place),
  );
  const [one, other] = rng.shuffled(loose);
  if (one === undefined || other === undefined) return;
  [cards[one], cards[other]] = [at(cards, other), at(cards, one)];
  cue({ kind: 'breeze' });
}

function award(state: State, places: readonly number[], { cue }: World<Cue>): void {
  for (const place of places) at(state.cards, place).owner = state.turn;
  state.streak += 1;
  if (isRivalsTurn(state)) return;
  state.points += POINTS.card * places.length * Math.min(state.streak, LONGEST_STREAK);
  const isUseful = state.cards.some(({ seen }) => !seen);
  if (state.players !== 'one' || state.streak % MATCHES_A_PEEK > 0 || !isUseful) return;
  state.peeks += 1;
  cue({ kind: 'earned' });
}

function miss(state: State, world: World<Cue>): void {
  state.streak = 0;
  state.misses += 1;
  if (state.players !== 'one') state.turn = 1 - state.turn;
  if (levelOf(state).breezy && state.misses % MISSES_A_BREEZE === 0) blow(state, world);
}

function turnCard(state: State, place: number, world: World<Cue>): void {
  const card = at(state.cards, place);
  const places = [...(state.missed ? [] : state.turned), place];
  state.missed = at(state.cards, at(places, 0)).picture !== card.picture;
  const matched = !state.missed && places.length === levelOf(state).setSize;
  card.seen = true;
  if (state.players === 'rival')
    card.noted ||= world.rng.chance(ATTENTION.least + ATTENTION.eachLevel * state.level);
  state.turned = matched ? [] : places;
  state.peeked = [];
  state.thinkingTicks = matched || state.missed ? THINKING_TICKS.try : THINKING_TICKS.card;
  world.cue({ kind: state.missed ? 'missed' : matched ? 'matched' : 'turned', places });
  if (matched) award(state, places, world);
  else if (state.missed) miss(state, world);
}

function peek(state: State, { rng, cue }: World<Cue>): boolean {
  const unseen = openPlaces(state).filter((place) => !at(state.cards, place).seen);
  if (state.peeks === 0 || unseen.length === 0) return false;
  state.peeks -= 1;
  state.peeked = rng.shuffled(unseen).slice(0, CARDS_A_PEEK);
  for (const place of state.peeked) at(state.cards, place).seen = true;
  cue({ kind: 'peeked', places: state.peeked });
  return true;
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
      .map((picture, id) => ({ id, picture, seen: false, noted: false, owner: null }));
    return {
      level,
      cards,
      turned: [],
      missed: false,
      players: options.players,
      turn: 0,
      thinkingTicks: 0,
      peeks: 0,
      peeked: [],
      streak: 0,
      misses: 0,
      points: 0,
    };
  },

  play(state, played, world) {
    if ('peek' in played) return peek(state, world);
    const { seat, place } = played;
    if (seat !== state.turn || isRivalsTurn(state) || !openPlaces(state).includes(place))
      return false;
    turnCard(state, place, world);
    return true;
  },

  tick(state, world) {
    state.thinkingTicks -= 1;
    if (state.thinkingTicks > 0) return;
    turnCard(state, world.rng.pick(recall(state, ({ noted }) => noted)), world);
  },

  status(state) {
    const { cards, points } = state;
    if (cards.some(({ owner }) => owner === null))
      return { phase: isRivalsTurn(state) ? 'running' : 'waiting', score: points };
    if (state.players === 'rival') {
      const lead = setsOf(state, 0) - setsOf(state, 1);
      if (lead > 0) return { phase: 'won', score: points + POINTS.victory * cards.length };
      return { phase: lead === 0 ? 'drawn' : 'lost', score: points };
    }
    const sharpness = Math.min(1, parOf(state) / Math.max(1, state.misses));
    return { phase: 'won', score: points + POINTS.finish * cards.length * sharpness };
  },
};
