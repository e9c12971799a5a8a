/** The laws of snooker. The first ball that the white meets counts as the one nominated. */
import { at, PI, range, sum, vec, type Vec } from '@playloft/engine/rules';
import { type Ball, CUE } from '../kits/billiards/table';
import type { Impact } from '../kits/table/collisions';
import { isLaneClear } from '../kits/table/table';
import { BAULK, BLACK, COLOURS, D_RADIUS, inPlay, isRed, RADIUS, respot, worthOf } from './balls';
import type { Foul, Notes, Position, Ruling } from './state';

const LEAST_PENALTY = 4;

export function ballsOn({ balls, on }: Pick<Position, 'balls' | 'on'>): number[] {
  const left = inPlay(balls);
  if (on === 'order') return left.slice(0, 1);
  return left.filter((number) => isRed(number) === (on === 'red'));
}

export function targetsOf(position: Position): number[] {
  return position.isFreeBall ? inPlay(position.balls) : ballsOn(position);
}

export function openNotes(position: Position): Notes {
  return { ballsOn: ballsOn(position), firstHit: null, potted: [] };
}

export function note(notes: Notes, impact: Impact<Ball>): void {
  if (impact.kind === 'pocket') notes.potted.push(impact.disc.number);
  else if (impact.kind === 'disc') notes.firstHit ??= impact.other.number;
}

export function judge(
  { on, isFreeBall }: Pick<Position, 'on' | 'isFreeBall'>,
  notes: Notes,
): Ruling {
  const { firstHit, potted } = notes;
  const isFairHit = firstHit !== null && (isFreeBall || notes.ballsOn.includes(firstHit));
  const named = isFairHit ? [firstHit] : [];
  const fair = on === 'colour' ? named : [...notes.ballsOn, ...named];
  const worth = worthOf((on === 'colour' ? fair[0] : notes.ballsOn[0]) ?? CUE);
  const colours = potted.filter((number) => COLOURS.includes(number));
  const faults: [Foul, boolean][] = [
    ['in-off', potted.includes(CUE)],
    ['no-hit', firstHit === null],
    ['wrong-hit', !isFairHit],
    ['wrong-pot', potted.some((number) => !fair.includes(number))],
  ];
  const [foul] = faults.find(([, isMade]) => isMade) ?? [];
  if (foul) {
    // A red hit in place of a colour leaves the colour unnamed, which costs the most.
    const unnamed = on === 'colour' && firstHit !== null && !isFairHit ? [BLACK] : [];
    const concerned = [
      isFairHit ? CUE : (firstHit ?? CUE),
      ...unnamed,
      ...potted.filter((number) => !fair.includes(number)),
    ];
    return {
      foul,
      points: Math.max(LEAST_PENALTY, worth, ...concerned.map(worthOf)),
      respotted: colours,
    };
  }
  const points = worth * (on === 'red' ? potted.length : Math.min(1, potted.length));
  return {
    foul: null,
    points,
    respotted: colours.filter((number) => on !== 'order' || !notes.ballsOn.includes(number)),
  };
}

/** Puts balls back, and works out what is on for the next shot. */
export function settle(position: Position, { foul, points, respotted }: Ruling): void {
  const { balls } = position;
  for (const number of respotted.toSorted((a, b) => b - a)) respot(balls, number);
  position.inHand = foul === 'in-off';
  if (position.inHand) respot(balls, CUE);
  if (position.on === 'red' && !foul && points > 0) position.on = 'colour';
  else position.on = inPlay(balls).some(isRed) ? 'red' : 'order';
  position.isBreak = false;
  position.isFreeBall = foul !== null && isSnookered(position);
}

/** No ball on can be struck on both of its edges. In hand, that must hold all over the D. */
export function isSnookered(position: Position): boolean {
  const { balls, inHand } = position;
  const targets = ballsOn(position);
  const blockers = balls.filter(({ number }) => number !== CUE && !targets.includes(number));
  const inD = range(9).map((step) =>
    vec.add({ x: BAULK, y: 0 }, vec.fromAngle(PI / 2 + (PI * step) / 8, D_RADIUS - 1)),
  );
  const isInSight = (from: Vec, ball: Ball): boolean => {
    const edge = vec.rotate(
      vec.scale(vec.normalize(vec.subtract(ball, from)), 2 * RADIUS - 0.05),
      PI / 2,
    );
    return [1, -1].every((side) =>
      isLaneClear(blockers, from, vec.add(ball, vec.scale(edge, side)), RADIUS),
    );
  };
  const places = inHand ? inD : [at(balls, CUE)];
  return (
    targets.length > 0 &&
    !places.some((from) => targets.some((number) => isInSight(from, at(balls, number))))
  );
}

/** Whether the middle of some ball on can be struck in a straight line. */
export function hasFullBall(position: Position): boolean {
  const { balls } = position;
  const targets = ballsOn(position);
  const blockers = balls.filter(({ number }) => number !== CUE && !targets.includes(number));
  return targets.some((number) => isLaneClear(blockers, at(balls, CUE), at(balls, number), RADIUS));
}

/** The most that could still be scored without a foul. */
export function pointsLeft({ balls, on }: Pick<Position, 'balls' | 'on'>): number {
  const withBlacks = inPlay(balls).map(
    (number) => worthOf(number) + (isRed(number) ? worthOf(BLACK) : 0),
  );
  return sum(withBlacks) + (on === 'colour' ? worthOf(BLACK) : 0);
}
