/** The taker walks on, runs up, strikes, and then turns to celebrate or holds his head. */
import { at, TAU } from '@playloft/engine/rules';
import {
  easeIn,
  easeInOut,
  easeOut,
  type Pen,
  placed,
  progress,
  pulse,
  shadow,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { drawAthlete, type Strip, UNITS_A_METRE } from '../../kits/sports/view/athlete';
import { mixPoses, perform, type Pose, POSES, running } from '../../kits/sports/view/poses';
import { between, type Point } from '../../kits/perspective/space';
import type { Lens } from '../../kits/perspective/view/lens';
import { arrivalTickOf, FEINT_TICKS, STRIKE_TICK } from '../kick';
import { GOAL } from '../shot';
import type { Moment } from './keeper';

const WINGS: Point = { x: -4.2, y: 0, z: -0.5 };
const MARK: Point = { x: -1.1, y: 0, z: -0.5 };
const PLANT: Point = { x: -0.34, y: 0, z: 0.05 };
const REST: Point = { x: -0.8, y: 0, z: 0.25 };
const CENTRE: Point = { x: 0.1, y: 0, z: -0.45 };
const RUN_UP_TICKS = 30;
const TAKER_METRES = 2;

interface Flourish {
  pose: Pose;
  lift: number;
  angle: number;
}

/** A slide on the knees, a somersault and a jump for joy, by the ticks since the goal. */
const CELEBRATIONS: readonly ((ticks: number) => Flourish)[] = [
  (ticks) => ({
    pose: perform(running(ticks / 2.5), [[POSES.roaring, 34, 8]], ticks),
    lift: 0,
    angle: -0.25 * thereAndBack(progress(ticks, 34, 40)),
  }),
  (ticks) => ({
    pose: perform(
      running(ticks / 2.5),
      [
        [POSES.leaping, 28, 8],
        [POSES.cheering, 56, 8],
      ],
      ticks,
    ),
    lift: 46 * thereAndBack(progress(ticks, 28, 34)),
    angle: TAU * easeInOut(progress(ticks, 28, 34)),
  }),
  (ticks) => ({
    pose: mixPoses(POSES.crouching, POSES.cheering, Math.abs(Math.sin(ticks / 9))),
    lift: 24 * Math.abs(Math.sin(ticks / 9)),
    angle: 0.12 * Math.sin(ticks / 9),
  }),
];

/** How much of the run-up is done. A feint starts early and stops halfway, to dance on the spot. */
function runOf({ kick, ticks }: Moment): number {
  const strike = STRIKE_TICK[kick.taker];
  const length = Math.min(RUN_UP_TICKS, strike);
  if (!kick.feint) return progress(ticks, strike - length, length);
  const first = progress(ticks, strike - FEINT_TICKS.from - 14, 14);
  return (first + progress(ticks, strike - FEINT_TICKS.to, FEINT_TICKS.to)) / 2;
}

function kickingPose(moment: Moment, run: number): Pose {
  const { kick, ticks, timeMs } = moment;
  const strike = STRIKE_TICK[kick.taker];
  const waiting = mixPoses(POSES.poised, POSES.standing, 0.35 * pulse(timeMs, 1700));
  const stutter = { ...running(ticks / 1.3), lean: 0.3 * Math.sin(ticks / 4) };
  const moving = kick.feint && run === 0.5 ? stutter : running(ticks / 2.2);
  const arrival = kick.result ? arrivalTickOf(kick) : Infinity;
  return perform(
    mixPoses(waiting, moving, Math.min(1, run * 8)),
    [
      [POSES.windingUp, strike - 9, 6],
      [POSES.followingThrough, strike - 2, 5],
      [POSES.standing, strike + 12, 12],
      [POSES.despairing, arrival + 4, 12],
      [{ ...POSES.slumped, arms: POSES.despairing.arms }, arrival + 45, 16],
    ],
    ticks,
  );
}

export interface Taker {
  strip: Strip;
  /** Which of his side's kicks this is. */
  turn: number;
  /** From 0 to 1 as he comes on, and as he goes off. */
  entered: number;
  gone: number;
}

export function drawTaker(
  pen: Pen,
  lens: Lens,
  moment: Moment,
  { strip, turn, entered, gone }: Taker,
): void {
  const { kick, ticks, timeMs } = moment;
  const run = runOf(moment);
  const cheered = kick.result === 'goal' ? Math.max(0, ticks - arrivalTickOf(kick)) : 0;
  const kicking = mixPoses(
    running(timeMs / 45),
    kickingPose(moment, run),
    progress(entered, 0.85, 0.15),
  );
  const { pose, lift, angle } = at(CELEBRATIONS, turn % CELEBRATIONS.length)(cheered);
  const turned = progress(cheered, 2, 10);
  const approach = between(between(WINGS, MARK, entered), PLANT, run);
  const aside = between(approach, REST, easeOut(progress(ticks, STRIKE_TICK[kick.taker] + 2, 34)));
  // At his true size he would hide the goal, so he stands only as tall as the grass before it.
  const grass = lens.project(PLANT).y - lens.project({ ...PLANT, z: GOAL.z }).y;
  const scale = Math.min(0.66, grass / lens.scaleAt(PLANT.z) / TAKER_METRES) / UNITS_A_METRE;
  const place = between(aside, CENTRE, easeInOut(progress(cheered, 4, 62)));
  const shown = mixPoses(
    mixPoses(kicking, pose, turned),
    running(ticks / 2),
    progress(gone, 0, 0.3),
  );
  lens.at(pen, between(place, WINGS, easeIn(gone)), () =>
    placed(pen, { scale }, () => {
      shadow(pen, xy(5, 0), 28, 7, 0.5);
      placed(pen, { y: -lift * turned, scale: xy(1 - 0.6 * thereAndBack(turned), 1) }, () =>
        drawAthlete(pen, strip, shown, turned > 0.5 ? 'glad' : 'away', angle * turned),
      );
    }),
  );
}
