/** One frame of snooker. Seat 0 breaks off. */
import { at, clone, type MatchRules, moves, type World } from '@playloft/engine/rules';
import { roll } from '../kits/billiards/physics';
import { attempt, knockOf, playShot } from '../kits/billiards/shots';
import { CUE } from '../kits/billiards/table';
import { BLACK, inPlay, mayPlaceWhite, rack, respot } from './balls';
import {
  hasFullBall,
  isSnookered,
  judge,
  note,
  openNotes,
  pointsLeft,
  settle,
  targetsOf,
} from './referee';
import type { Contest, Cue, Move, Notes, Options, Position } from './state';

/** Then the frame goes to whoever leads. */
const MOST_SHOTS = 240;
/** A player who trails by this much more than is left has lost. */
const HOPELESS = 16;

/** The third miss at a ball in full sight loses the frame. From a snooker, the fourth is not called. */
const MOST_MISSES = 3;

export function positionOf({ balls, on, isFreeBall, inHand, isBreak }: Position): Position {
  return clone({ balls, on, isFreeBall, inHand, isBreak });
}

/** Failing to hit a ball on is a miss, unless the foul leaves either player needing a snooker. */
function isMissCalled(contest: Contest, notes: Notes, before: Position): boolean {
  const { scores, misses } = contest;
  const isHit = notes.firstHit !== null && targetsOf(before).includes(notes.firstHit);
  return (
    !isHit && misses < MOST_MISSES && Math.abs(at(scores, 0) - at(scores, 1)) <= pointsLeft(contest)
  );
}

function putBack(contest: Contest, position: Position | null, { cue }: World<Cue>): void {
  const misses = position ? contest.misses : 0;
  Object.assign(
    contest,
    { seat: 1 - contest.seat, wasFoul: false, isFreeBall: false, missed: null, misses },
    position,
  );
  cue({ kind: 'put-back', isWarned: misses === MOST_MISSES - 1 && hasFullBall(contest) });
}

function placesOf(contest: Contest, wasLastBlack: boolean): number[] | undefined {
  const { scores, balls, shots } = contest;
  const lead = Math.abs(at(scores, 0) - at(scores, 1));
  const spare = inPlay(balls).length === 1 ? 0 : HOPELESS;
  const isDecided =
    lead > 0 && (wasLastBlack || (contest.run === 0 && lead > pointsLeft(contest) + spare));
  return isDecided || shots >= MOST_SHOTS
    ? scores.map((own) => (own < Math.max(...scores) ? 2 : 1))
    : undefined;
}

export function endShot(
  contest: Contest,
  notes: Notes,
  before: Position,
  { cue }: Pick<World<Cue>, 'cue'>,
): void {
  const { seat, scores, bestRuns } = contest;
  const ruling = judge(contest, notes);
  const { foul, points } = ruling;
  const wasLastBlack = contest.on === 'order' && notes.ballsOn[0] === BLACK && points > 0;
  const gainer = foul ? 1 - seat : seat;
  const staysOn = !foul && points > 0;
  scores[gainer] = at(scores, gainer) + points;
  contest.run = staysOn ? contest.run + points : 0;
  bestRuns[seat] = Math.max(at(bestRuns, seat), contest.run);
  contest.wasFoul = foul !== null;
  settle(contest, ruling);

  const isMiss = isMissCalled(contest, notes, before);
  Object.assign(contest, {
    missed: isMiss ? before : null,
    misses: isMiss ? contest.misses + 1 : 0,
  });

  const isForfeit = contest.misses === MOST_MISSES && hasFullBall(before);
  const places = isForfeit
    ? scores.map((_, one) => (one === seat ? 2 : 1))
    : placesOf(contest, wasLastBlack);
  contest.step = places ? { kind: 'over', places } : { kind: 'aiming' };
  if (!staysOn || (wasLastBlack && !places)) contest.seat = 1 - seat;
  if (wasLastBlack && !places) replayBlack(contest);
  const isSnooker = points === 0 && isSnookered(contest);
  cue({ kind: 'ruled', seat, foul, points, run: contest.run, isSnooker, isMiss });
}

/** Level after the last black, they play for it once more, from the D. */
function replayBlack(contest: Contest): void {
  for (const number of [CUE, BLACK]) at(contest.balls, number).pocket = 0;
  for (const number of [BLACK, CUE]) respot(contest.balls, number);
  Object.assign(contest, { inHand: true, run: 0, wasFoul: false, missed: null });
}

export const match: MatchRules<Contest, Move, Contest, Cue, Options> = {
  version: 2,
  move: moves.union([
    attempt,
    moves.fields({ again: moves.literal(true) }),
    moves.fields({ replace: moves.literal(true) }),
  ]),

  start: (rng, { options, level = 1 }) => ({
    balls: rack(options.reds === 'fifteen' ? 5 : 3, rng),
    on: 'red',
    isFreeBall: false,
    inHand: true,
    isBreak: true,
    level,
    cloth: options.cloth,
    seat: 0,
    step: { kind: 'aiming' },
    scores: [0, 0],
    run: 0,
    bestRuns: [0, 0],
    wasFoul: false,
    missed: null,
    misses: 0,
    shots: 0,
  }),

  toMove: ({ step, seat }) => (step.kind === 'aiming' ? [seat] : []),

  play(contest, _seat, move, world) {
    if ('again' in move || 'replace' in move) {
      if (!('again' in move ? contest.wasFoul : contest.missed)) return false;
      putBack(contest, 'again' in move ? null : contest.missed, world);
      return true;
    }
    const shot = { ...move, from: 'from' in move ? move.from : null };
    if (shot.from && !(contest.inHand && mayPlaceWhite(contest.balls, shot.from))) return false;
    contest.step = { kind: 'rolling', notes: openNotes(contest), before: positionOf(contest) };
    // She has taken the table on, so her rival's misses are forgotten.
    if (contest.missed) Object.assign(contest, { missed: null, misses: 0 });
    contest.inHand = false;
    contest.shots += 1;
    playShot(contest.balls, shot);
    const { x, y } = at(contest.balls, CUE);
    world.cue({ kind: 'struck', shot, at: { x, y } });
    return true;
  },

  tick(contest, world) {
    const { step } = contest;
    if (step.kind !== 'rolling') return;
    const isMoving = roll(contest.balls, (impact) => {
      note(step.notes, impact);
      world.cue(knockOf(impact));
    });
    if (!isMoving) endShot(contest, step.notes, step.before, world);
  },

  seenBy: (contest) => contest,
  places: ({ step }) => (step.kind === 'over' ? step.places : undefined),
};
