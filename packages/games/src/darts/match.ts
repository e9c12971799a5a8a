/** One leg of darts for two. */
import { at, type MatchRules, moves, placesWonBy, range, type World } from '@playloft/engine/rules';
import { missBy } from '../kits/cups/tour';
import { bedAt } from './board';
import { CRICKET_NUMBERS, GAMES } from './games';
import type { Cue, Leg, Options, Throw } from './state';

export const WIDEST_THROW = 230;
export const FLIGHT_TICKS = 16;
export const DARTS_A_VISIT = 3;
const CHALKING_TICKS = 55;
const MOST_VISITS = 60;
/** No two throws are quite alike, in millimetres. */
const FLUTTER = 2.5;

function placesByStanding({ game, sides }: Leg): number[] {
  const standings = sides.map((side) => GAMES[game].standing(side));
  return standings.map((own) => (own < Math.max(...standings) ? 2 : 1));
}

function land(leg: Leg, { x, y }: Throw, { rng, cue }: World<Cue>): void {
  const spot = { x: x + missBy(FLUTTER, rng), y: y + missBy(FLUTTER, rng) };
  const dart = { ...spot, ...bedAt(spot) };
  const { seat, sides, game, visit } = leg;
  const side = at(sides, seat);
  const verdict = GAMES[game].count(side, at(sides, 1 - seat), dart);
  const [isBust, isWon] = [verdict === 'bust', verdict === 'won'];
  visit.push(dart);
  side.darts += 1;
  if (dart.times === 3) side.trebles += 1;
  if (isBust) side.count = leg.countBefore;
  cue({ kind: 'landed', seat, dart, counts: isWon || verdict === 'counts' });
  leg.step = { kind: 'aiming' };
  if (!isBust && !isWon && visit.length < DARTS_A_VISIT) return;

  cue({ kind: 'visit', seat, total: Math.abs(side.count - leg.countBefore), isBust, isWon, game });
  leg.step = isWon
    ? { kind: 'over', places: placesWonBy(seat, 2) }
    : { kind: 'chalking', ticksLeft: CHALKING_TICKS };
}

function handOver(leg: Leg): void {
  leg.seat = 1 - leg.seat;
  leg.visit = [];
  leg.visits += 1;
  leg.countBefore = at(leg.sides, leg.seat).count;
  leg.step =
    leg.visits < MOST_VISITS ? { kind: 'aiming' } : { kind: 'over', places: placesByStanding(leg) };
}

export const match: MatchRules<Leg, Throw, Leg, Cue, Options> = {
  version: 2,
  move: moves.fields({
    x: moves.int(-WIDEST_THROW, WIDEST_THROW),
    y: moves.int(-WIDEST_THROW, WIDEST_THROW),
  }),

  start(_rng, { options: { game, flights }, level = 1 }) {
    const count = GAMES[game].start;
    const sides = range(2).map(() => ({
      count,
      marks: CRICKET_NUMBERS.map(() => 0),
      darts: 0,
      trebles: 0,
    }));
    return {
      game,
      level,
      flights,
      seat: 0,
      step: { kind: 'aiming' },
      sides,
      visit: [],
      countBefore: count,
      visits: 0,
    };
  },

  toMove: ({ step, seat }) => (step.kind === 'aiming' ? [seat] : []),

  play(leg, _seat, spot, { cue }) {
    leg.step = { kind: 'flying', spot, ticksLeft: FLIGHT_TICKS };
    cue({ kind: 'thrown' });
    return true;
  },

  tick(leg, world) {
    const { step } = leg;
    if (!('ticksLeft' in step)) return;
    step.ticksLeft -= 1;
    if (step.ticksLeft > 0) return;
    if (step.kind === 'flying') land(leg, step.spot, world);
    else handOver(leg);
  },

  seenBy: (leg) => leg,
  places: ({ step }) => (step.kind === 'over' ? step.places : undefined),
};
