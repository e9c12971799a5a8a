/** Spades for two partnerships: bid, play out the tricks, score, and deal again up to the target. */
import { at, type MatchRules, placesBy, range, type Rng, type World } from '@playloft/engine/rules';
import { holds } from '../kits/cardroom/ladder';
import { answer, enter, heldBy, isPauseOver, toMove } from '../kits/cardroom/turns';
import {
  beginHand,
  dealHands,
  foresee,
  gather,
  placeBid,
  playable,
  playCard,
  SEATS,
  takenIn,
  TRICKS,
} from '../kits/tricks/tricks';
import { bagsOf, scoreOf, teamOf, TEAMS, totalOf } from './scoring';
import { type Cue, move, type Move, type Options, type Seen, type State } from './state';

const BLIND_DEFICIT = 100;
/** A side that sinks to this has lost. */
const FLOOR = -200;
const MOST_HANDS = 20;

export const isBlindfolded = (
  { blind, bids }: Pick<State, 'blind' | 'bids'>,
  seat: number,
): boolean => blind[seat] === true && bids[seat] === null;

function deal(state: State, rng: Rng): void {
  const { sheet, house } = state;
  const deficitOf = (team: number): number => totalOf(sheet, 1 - team) - totalOf(sheet, team);
  state.blind = range(SEATS).map(
    (seat) => house.blindNil && deficitOf(teamOf(seat)) >= BLIND_DEFICIT,
  );
  beginHand(state, dealHands(rng));
}

function scoreHand(state: State, { cue }: World<Cue>): void {
  const taken = takenIn(state.tricks);
  const scores = TEAMS.map((team) => scoreOf(state, taken, team, bagsOf(state.sheet, team)));
  state.sheet.push(scores);
  state.bids.forEach((bid, seat) => {
    if (bid === 0 && taken[seat] === 0) cue({ kind: 'nil', seat, isBlind: at(state.blind, seat) });
  });
  scores.forEach(({ made, bags, penalty }, team) =>
    cue({ kind: 'scored', team, isMade: made >= 0, bags, isBagged: penalty < 0 }),
  );
  const totals = TEAMS.map((team) => totalOf(state.sheet, team));
  const isDecided =
    totals[0] !== totals[1] &&
    totals.some((total) => total >= state.house.target || total <= FLOOR);
  if (isDecided || state.sheet.length === MOST_HANDS) enter(state, 'over');
  else enter(state, 'scoring', range(SEATS));
}

export const placesIn = ({ step, sheet }: Pick<State, 'step' | 'sheet'>): number[] | undefined =>
  step === 'over' ? placesBy(range(SEATS).map((seat) => totalOf(sheet, teamOf(seat)))) : undefined;

export const match: MatchRules<State, Move, Seen, Cue, Options> = {
  version: 1,
  move,
  toMove,
  foresee,
  places: placesIn,

  start(rng, { options, level = 1 }) {
    const state: State = {
      level,
      house: {
        target: Number(options.target),
        tenForTwo: holds(options.tenForTwo, level, 1),
        blindNil: holds(options.blindNil, level, 2),
        board: holds(options.board, level, 3),
      },
      duties: { partners: true, mustBeat: false, mustTrump: false, spadesLocked: true },
      step: 'bidding',
      awaited: [],
      pauseTicks: 0,
      // The first deal moves on to the last seat, so that the first seat opens.
      dealer: SEATS - 2,
      sheet: [],
      blind: [],
      bids: [],
      hands: [],
      tricks: [],
      trick: [],
    };
    deal(state, rng);
    return state;
  },

  play(state, seat, played, world) {
    if ('card' in played) return playCard(state, seat, played.card, world);
    if (state.step !== ('ready' in played ? 'scoring' : 'bidding')) return false;
    if ('bid' in played) {
      if (played.bid > 0 && isBlindfolded(state, seat)) return false;
      placeBid(state, seat, played.bid, world);
    } else if ('look' in played) {
      if (!isBlindfolded(state, seat)) return false;
      state.blind[seat] = false;
      world.cue({ kind: 'looked', seat });
    } else if (answer(state, seat)) {
      deal(state, world.rng);
      world.cue({ kind: 'dealt' });
    }
    return true;
  },

  tick(state, world) {
    if (isPauseOver(state) && gather(state, world)) scoreHand(state, world);
  },

  seenBy(state, seat) {
    const { level, house, duties, step, awaited, dealer, sheet, blind, bids, tricks, trick } =
      state;
    const held = heldBy(state.hands, seat);
    const hand = seat !== null && isBlindfolded(state, seat) ? [] : held.hand;
    return {
      level,
      house,
      duties,
      step,
      awaited,
      dealer,
      sheet,
      blind,
      bids,
      tricks,
      trick,
      ...held,
      hand,
    };
  },

  legal(seen) {
    if (seen.step === 'scoring') return [{ ready: true }];
    if (seen.step !== 'bidding') return playable(seen.hand, seen).map((card) => ({ card }));
    return seen.hand.length === 0
      ? [{ bid: 0 }, { look: true }]
      : range(TRICKS + 1).map((bid) => ({ bid }));
  },
};
