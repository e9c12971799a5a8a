import { createRng, type MatchRules, type MatchSetup } from '@playloft/engine/rules';

/** For tests: plays legal moves at random, and gives the places. It throws if the game sticks. */
export function randomPlaces<State, Move, Cue, Options>(
  match: MatchRules<State, Move, State, Cue, Options>,
  setup: MatchSetup<Options>,
  seed: number,
): number[] {
  const rng = createRng(seed);
  const state = match.start(rng, setup);
  for (let plies = 0; plies < 2000; plies += 1) {
    while (match.toMove(state).length === 0) {
      const places = match.places(state);
      if (places) return places;
      match.tick?.(state, { rng, cue() {} });
    }
    const move = rng.pick(match.legal?.(match.seenBy(state, rng.pick(match.toMove(state)))) ?? []);
    if (!match.play(state, rng.pick(match.toMove(state)), move, { rng, cue() {} }))
      throw new Error(`A listed move was refused: ${JSON.stringify(move)}`);
  }
  throw new Error('The game does not end');
}
