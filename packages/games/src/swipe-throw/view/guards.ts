/** The drone and the defender, who get between the ball and the hoop. */
import {
  box,
  disc,
  glow,
  ORIGIN,
  oval,
  type Pen,
  placed,
  progress,
  rect,
  shadow,
  shape,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { lit, mirrored } from '../../kits/arcade/view/toon';
import { drawAthlete, type Strip, UNITS_A_METRE } from '../../kits/sports/view/athlete';
import { perform, POSES } from '../../kits/sports/view/poses';
import type { Point } from '../../kits/perspective/space';
import type { Lens } from '../../kits/perspective/view/lens';
import { type Attempt, DEFENDER, leapOf } from '../attempt';
import { GUARD_RADIUS } from '../court';
import { PALETTE } from './layout';

const STRIP: Strip = {
  shirt: '#12b5a8',
  trim: '#ffffff',
  shorts: '#12b5a8',
  pattern: 'sash',
  boots: '#ffffff',
  skin: '#b9784a',
  hair: '#2b1d33',
  cut: 'curls',
};
const REEL_TICKS = 40;

function drawDrone(pen: Pen, timeMs: number): void {
  mirrored(pen, (side) => {
    shape(pen, 'M8 0L19-5V-10M6 8L10 14', { stroke: '#aab4e0', width: 2.4 });
    oval(pen, xy(19, -11), 10, 1.8, '#ffffff50');
    oval(pen, xy(19, -11), 10 * Math.abs(Math.sin(timeMs / 45 + side)), 1.2, '#ffffff');
  });
  oval(pen, ORIGIN, 14, 11.5, lit(pen, PALETTE.gold, 15, 1.2));
  box(pen, rect(-10, -4.5, 20, 9), 4.5, PALETTE.ink);
  glow(pen, ORIGIN, 10, PALETTE.rim, 0.8);
  disc(pen, ORIGIN, 2.6, '#ffd9d9');
}

export function drawGuard(
  pen: Pen,
  lens: Lens,
  attempt: Attempt,
  guard: Point,
  ticks: number,
): void {
  const { ball, blazing, touched, touchedAt, round, outcome } = attempt;
  const blocked = touched.includes('guard');
  // A ball of fire sends the guard reeling as it goes by.
  const scorched = blazing && ball ? progress(ball.z, guard.z - 0.8, 2) : 0;
  const reel = thereAndBack(blocked ? progress(ticks, touchedAt, REEL_TICKS) : scorched);
  if (round.guard === 'drone') {
    const placement = {
      y: -0.6 * reel * Number(blazing),
      angle: 0.9 * reel + 0.12 * Math.cos(ticks / 41),
      scale: GUARD_RADIUS / 14,
    };
    return lens.at(pen, guard, () => placed(pen, placement, () => drawDrone(pen, ticks * 16)));
  }
  const pose = perform(
    POSES.crouching,
    [
      [POSES.spreading, -0.9, 0.3],
      [POSES.crouching, -0.4, 0.3],
      [POSES.stretching, -0.05, 0.2],
      [POSES.crouching, 0.8, 0.2],
    ],
    leapOf(attempt, ticks),
  );
  const face = blocked ? 'glad' : outcome?.scored || scorched > 0 ? 'glum' : 'stern';
  lens.at(pen, { ...guard, y: 0 }, () => {
    shadow(pen, ORIGIN, 0.6, 0.12);
    placed(pen, { y: DEFENDER.reach - guard.y, scale: 1 / UNITS_A_METRE }, () =>
      drawAthlete(pen, STRIP, pose, face, blazing ? 0.6 * reel : 0),
    );
  });
}
