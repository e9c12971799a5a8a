/** Moving the pegs, and the show. */
import { at, type World } from '@playloft/engine/rules';
import { enter } from '../kits/cardroom/turns';
import { inOrder } from '../kits/cards/deck';
import { type Kind, showPoints } from './counting';
import { BEST_HAND, type Cue, SEATS, type Show, type State } from './state';

export const SKUNK_MARGIN = 31;

/** True when that ends the game. */
function advance(state: State, seat: number, points: number, { cue }: World<Cue>): boolean {
  const { scores, house } = state;
  if (points === 0) return false;
  state.backPegs[seat] = at(scores, seat);
  scores[seat] = Math.min(house.target, at(scores, seat) + points);
  if (scores[seat] !== house.target) return false;
  if (!house.lowball && house.target - at(scores, 1 - seat) >= SKUNK_MARGIN)
    cue({ kind: 'skunked', seat: 1 - seat });
  enter(state, 'over');
  return true;
}

export function peg(
  state: State,
  seat: number,
  scored: readonly { kind: Kind; points: number }[],
  world: World<Cue>,
): boolean {
  for (const { kind, points } of scored) world.cue({ kind: 'pegged', seat, for: kind, points });
  return advance(
    state,
    seat,
    scored.reduce((total, { points }) => total + points, 0),
    world,
  );
}

/** Under muggins, what its owner misses goes to the other. */
export function settle(state: State, show: Show, claim: number, world: World<Cue>): void {
  const worth = showPoints(show.cards, state.starter ?? 0, show.isCrib);
  // In lowball nobody may gain by counting short.
  const points = state.house.lowball ? worth : Math.min(claim, worth);
  show.claimed = points;
  world.cue({ kind: 'shown', seat: show.seat, points, isCrib: show.isCrib });
  enter(state, 'showing', [...SEATS]);
  if (advance(state, show.seat, points, world) || points === worth) return;
  peg(state, 1 - show.seat, [{ kind: 'muggins', points: worth - points }], world);
}

/** The dealer's rival counts first, then the dealer, and last the crib. */
export function showNext(state: State, world: World<Cue>): void {
  const isCrib = state.show?.seat === state.dealer;
  const seat = state.show ? state.dealer : 1 - state.dealer;
  state.show = {
    seat,
    isCrib,
    cards: inOrder(isCrib ? state.given.flat() : at(state.played, seat)),
    claimed: null,
  };
  if (state.house.muggins) enter(state, 'claiming', [seat]);
  else settle(state, state.show, BEST_HAND, world);
}
