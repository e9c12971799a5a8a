/** Memory Match as a run: alone, with a friend or against Owl. */
import {
  at,
  type MoveOf,
  moves,
  type Rules,
  seatedRules,
  type World,
} from '@playloft/engine/rules';
import { type Act, match, peeking, turning } from './match';
import type { Options } from './meta';
import { openPlaces, recall } from './recall';
import { type Cue, isRivalsTurn, levelOf, parOf, setsOf, type State } from './state';

const move = moves.union([moves.fields({ seat: moves.int(0, 1), ...turning.shape }), peeking]);
export type Move = MoveOf<typeof move>;

const POINTS = { card: 10, finish: 40, victory: 50 };
const LONGEST_STREAK = 3;
/** Owl waits longer after a miss or a match, so that it can be seen. */
const THINKING_TICKS = { card: 45, try: 95 };
/** The chance that Owl keeps a card in mind, which grows with the level. */
const ATTENTION = { least: 0.35, eachLevel: 0.02 };

/** Owl watches every card that is turned, and the people's sets earn points. */
function playWatched(state: State, seat: number, act: Act, world: World<Cue>): boolean {
  if ('peek' in act) return match.play(state, seat, act, world);
  if (!openPlaces(state).includes(act.place)) return false;
  const card = at(state.cards, act.place);
  if (state.players === 'rival') {
    card.noted ||= world.rng.chance(ATTENTION.least + ATTENTION.eachLevel * state.level);
  }
  match.play(state, seat, act, world);
  const matched = card.owner !== null;
  state.thinkingTicks = matched || state.missed ? THINKING_TICKS.try : THINKING_TICKS.card;
  if (matched && !isRivalsTurn(state)) {
    state.points += POINTS.card * levelOf(state).setSize * Math.min(state.streak, LONGEST_STREAK);
  }
  return true;
}

function prizeOf(state: State): number {
  const { cards, players, misses } = state;
  if (players !== 'rival') {
    return POINTS.finish * cards.length * Math.min(1, parOf(state) / Math.max(1, misses));
  }
  return setsOf(state, 0) > setsOf(state, 1) ? POINTS.victory * cards.length : 0;
}

const seated = seatedRules<State, State, Act, Move, Cue, Options>(
  { ...match, play: playWatched },
  {
    move,
    moveIn: (logged, seat) => ('peek' in logged || logged.seat === seat ? logged : undefined),
    start(rng, { level, options }) {
      const { players } = options;
      const dealt = match.start(rng, { seats: players === 'one' ? 1 : 2, options, level });
      // A golden run's digest depends on the order of the fields.
      const { peeks, peeked, streak, misses, ...table } = dealt;
      const cards = dealt.cards.map(({ owner, ...card }) => ({ ...card, noted: false, owner }));
      return {
        ...table,
        cards,
        players,
        thinkingTicks: 0,
        peeks,
        peeked,
        streak,
        misses,
        points: 0,
      };
    },
    isComputer: ({ players }, seat) => players === 'rival' && seat === 1,
    think(state, seat, rng) {
      state.thinkingTicks -= 1;
      if (state.thinkingTicks > 0) return undefined;
      const isNoted = (place: number): boolean => at(state.cards, place).noted;
      return { place: rng.pick(recall(match.seenBy(state, seat), isNoted)) };
    },
    score: (state) => state.points + (match.places(state) ? prizeOf(state) : 0),
  },
);

export const rules: Rules<State, Move, Cue, Options> = {
  ...seated,
  status(state) {
    const { phase, score } = seated.status(state);
    // Two friends who clear a level have won it, even with as many sets each.
    return { phase: phase === 'drawn' && state.players === 'two' ? 'won' : phase, score };
  },
};
