/** A match in sets of three arrows: two points for a set and one for a tie, to six. */
import {
  at,
  type MatchRules,
  moves,
  placesWonBy,
  sum,
  vec,
  type World,
} from '@playloft/engine/rules';
import { GIFTS } from '../kits/cups/entrants';
import { missBy } from '../kits/cups/tour';
import {
  courseOf,
  driftOf,
  phaseOnArrival,
  pointsAt,
  RING,
  targetAt,
  WIDEST_AIM,
  windFor,
} from './range';
import type { Arrow, Cue, Duel, Loose, Options } from './state';

export const ARROWS_A_SET = 3;
const WINNING_POINTS = 6;
export const SCORING_TICKS = 48;
/** The wind is never quite steady. */
const GUSTING = 0.045;

export function isShootOff({ setPoints }: Duel): boolean {
  return setPoints.every((points) => points === WINNING_POINTS - 1);
}

export function totalOf(end: readonly Arrow[]): number {
  return sum(end.map(({ points }) => points));
}

function land(duel: Duel, loose: Loose, { rng, cue }: World<Cue>): void {
  const { level, seat } = duel;
  const power = seat === 0 ? GIFTS[duel.athlete].power : 1;
  const drift = vec.scale(driftOf(duel), (1 + missBy(GUSTING, rng)) / (power * power));
  const flutter = 3 + courseOf(level).metres / 7;
  duel.phase = phaseOnArrival(level, loose.phase) % 360;
  const spot = {
    x: loose.x + drift.x + missBy(flutter, rng) - targetAt(level, duel.phase),
    y: loose.y + drift.y + missBy(flutter, rng),
  };
  const points = pointsAt(spot);
  at(duel.ends, seat).push({ ...spot, points });
  at(duel.cards, seat).push(points);
  cue({
    kind: 'hit',
    seat,
    points,
    isInner: vec.length(spot) < RING / 2,
    isMoving: courseOf(level).swing > 0,
    wind: vec.length(duel.wind),
  });
  // The judge takes her own time, which ties a log to its ticket.
  duel.step = { kind: 'scoring', ticks: rng.int(-8, 4) };
}

/** In a shoot-off, the arrow nearer the centre wins. */
function closeSet(duel: Duel, { cue }: World<Cue>): void {
  const [own = 0, rival = 0] = duel.ends.map((end) =>
    isShootOff(duel) ? -vec.length(at(end, 0)) : totalOf(end),
  );
  const winner = own === rival && !isShootOff(duel) ? null : Number(rival > own);
  const prize = isShootOff(duel) ? 1 : 2;
  cue({ kind: 'set', own: totalOf(at(duel.ends, 0)), winner });
  duel.setPoints = duel.setPoints.map(
    (points, seat) => points + (winner === null ? 1 : winner === seat ? prize : 0),
  );
  const champion = duel.setPoints.findIndex((points) => points >= WINNING_POINTS);
  if (champion >= 0) duel.step = { kind: 'over', winner: champion };
  else duel.ends = [[], []];
}

function nextArrow(duel: Duel, world: World<Cue>): void {
  duel.step = { kind: 'aiming' };
  duel.wind = windFor(duel.level, world.rng);
  if (at(duel.ends, duel.seat).length < (isShootOff(duel) ? 1 : ARROWS_A_SET)) return;
  if (duel.seat === 1) closeSet(duel, world);
  duel.seat = 1 - duel.seat;
}

export const match: MatchRules<Duel, Loose, Duel, Cue, Options> = {
  version: 1,
  move: moves.fields({
    x: moves.int(-WIDEST_AIM, WIDEST_AIM),
    y: moves.int(-WIDEST_AIM, WIDEST_AIM),
    phase: moves.int(0, 359),
  }),

  start: (rng, { options, level = 1 }) => ({
    level,
    athlete: options.athlete,
    seat: 0,
    step: { kind: 'aiming' },
    wind: windFor(level, rng),
    phase: 0,
    ends: [[], []],
    setPoints: [0, 0],
    cards: [[], []],
  }),

  toMove: ({ step, seat }) => (step.kind === 'aiming' ? [seat] : []),

  play(duel, _seat, loose, { cue }) {
    duel.step = { kind: 'flying', loose, ticks: 0 };
    cue({ kind: 'loosed' });
    return true;
  },

  tick(duel, world) {
    const { step } = duel;
    if (!('ticks' in step)) return;
    step.ticks += 1;
    if (step.kind === 'flying' && step.ticks >= courseOf(duel.level).flightTicks)
      land(duel, step.loose, world);
    if (step.kind === 'scoring' && step.ticks >= SCORING_TICKS) nextArrow(duel, world);
  },

  seenBy: (duel) => duel,
  places: ({ step }) => (step.kind === 'over' ? placesWonBy(step.winner, 2) : undefined),
};
