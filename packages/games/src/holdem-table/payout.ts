/** The end of a hand: pots are paid, and whoever has nothing left is out. */
import { at, type World } from '@playloft/engine/rules';
import { enter, pause } from '../kits/cardroom/turns';
import { contenders, potsOf, returnUncalled, winningsOf } from './betting';
import { categoryOf, strengthOf } from './hands';
import { type Cue, type Entrant, PLAYER, type State } from './state';

const PAUSE_TICKS = { walkover: 65, showdown: 170 };

export const isLeft = ({ place }: Entrant): boolean => place === null;

/** Of those who go out together, whoever began with more chips places higher. */
function eliminate(state: State, { cue }: World<Cue>): void {
  const { entrants, pots } = state;
  const broke = entrants
    .filter((entrant) => isLeft(entrant) && entrant.stack === 0)
    .sort((a, b) => a.staked - b.staked);
  for (const entrant of broke) {
    entrant.place = entrants.filter(isLeft).length;
    cue({ kind: 'out', seat: entrants.indexOf(entrant), by: at(at(pots, 0).winners, 0) });
  }
}

export function pay(state: State, world: World<Cue>): void {
  const { hands, board, entrants } = state;
  const isContested = contenders(state).length > 1;
  const sevenOf = (seat: number): number[] => [...at(hands, seat), ...board];
  returnUncalled(state);
  state.pots = potsOf(state, (seat) => strengthOf(sevenOf(seat)));
  if (isContested) state.shown = hands.map((hand) => [...hand]);
  entrants.forEach((entrant, seat) => {
    const amount = winningsOf(state.pots, seat);
    entrant.stack += amount;
    if (amount > 0)
      world.cue({
        kind: 'won',
        seat,
        amount,
        with: isContested ? categoryOf(sevenOf(seat)) : null,
      });
  });
  eliminate(state, world);
  const player = at(entrants, PLAYER);
  if (entrants.filter(isLeft).length === 1) player.place ??= 1;
  if (!isLeft(player)) enter(state, 'over');
  else if (isContested && player.isInHand) enter(state, 'showdown', [PLAYER]);
  else pause(state, 'paid', isContested ? PAUSE_TICKS.showdown : PAUSE_TICKS.walkover);
}
