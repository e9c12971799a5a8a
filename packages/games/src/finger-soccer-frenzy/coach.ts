/** The computer's football: which flicks it thinks of, and what it makes of how they turn out. */
import { at, clamp, type Strength, vec } from '@playloft/engine/rules';
import { aimAt, FULL_POWER, ghostFor, type Marksman } from '../kits/table/aiming';
import { type Disc, isLaneClear } from '../kits/table/table';
import { attackOf, BALL, type Flick, launch, PITCH, scorerOf, slide, teamOf } from './pitch';

export const STRENGTHS = {
  easy: { ideas: 2, shake: 1700, worth: 1 },
  medium: { ideas: 9, shake: 380, worth: 2 },
  hard: { ideas: 40, shake: 60, worth: 4 },
} satisfies Record<Strength, Marksman & { worth: number }>;

const GOAL_WORTH = 2000;
/** Points along the goal line to aim for. The far ones are its reflections in the side boards. */
const AIMS = [0, -32, 32, 2 * PITCH.halfWidth, -2 * PITCH.halfWidth];

/** The likeliest first: short, clear runs that meet the ball full in the face. */
export function ideasFor(discs: readonly Disc[], seat: number, count: number): Flick[] {
  const ball = at(discs, BALL);
  const attacks = teamOf(seat).flatMap((disc) => {
    const player = at(discs, disc);
    const others = discs.filter((other) => other !== player && other !== ball);
    const spots = [
      ...AIMS.map((x) =>
        ghostFor(ball, { x, y: attackOf(seat) * PITCH.halfLength }, player.radius),
      ),
      ball,
    ];
    return spots.map((spot) => {
      const fullness =
        spot === ball
          ? 0.2
          : vec.dot(
              vec.normalize(vec.subtract(spot, player)),
              vec.normalize(vec.subtract(ball, spot)),
            );
      const promise =
        fullness -
        vec.distance(player, ball) / 900 +
        (isLaneClear(others, player, spot, player.radius) ? 0.6 : 0);
      return { promise, flick: { disc, angle: aimAt(player, spot), power: FULL_POWER } };
    });
  });
  const cover = vec.mix(ball, { x: 0, y: -attackOf(seat) * PITCH.halfLength }, 0.7);
  const retreats = teamOf(seat).map((disc) => {
    const power = Math.round(clamp(vec.distance(at(discs, disc), cover) / 4.2 + 6, 10, FULL_POWER));
    return { promise: 0, flick: { disc, angle: aimAt(at(discs, disc), cover), power } };
  });
  return [...attacks, ...retreats]
    .sort((one, other) => other.promise - one.promise)
    .slice(0, count)
    .map(({ flick }) => flick);
}

export function worthOf(
  discs: readonly Disc[],
  seat: number,
  flick: Flick,
  isKickOff: boolean,
): number {
  const after = discs.map((disc) => ({ ...disc }));
  launch(after, flick);
  while (slide(after) && scorerOf(after) === undefined);
  const scorer = scorerOf(after);
  if (scorer !== undefined) return scorer === seat && !isKickOff ? GOAL_WORTH : -GOAL_WORTH;
  const ball = at(after, BALL);
  const home = { x: 0, y: -attackOf(seat) * PITCH.halfLength };
  const team = teamOf(seat).map((disc) => at(after, disc));
  const behindBall = team.filter(({ y }) => (ball.y - y) * attackOf(seat) > 0);
  const isExposed = isLaneClear(after.slice(0, BALL), ball, home, ball.radius);
  return ball.y * attackOf(seat) + 25 * behindBall.length - (isExposed ? 160 : 0);
}
