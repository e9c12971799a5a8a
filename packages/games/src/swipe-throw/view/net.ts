/** The rim and its net, in metres around the middle of the rim. */
import { lerp, range, TAU, type Vec } from '@playloft/engine/rules';
import { darken, finish, line, type Pen, progress } from '@playloft/engine/stage';
import type { Point } from '../../kits/perspective/space';
import { type Attempt, hoopOf } from '../attempt';
import { BALL_RADIUS, NET_DEPTH, RIM_RADIUS } from '../court';
import { PALETTE } from './layout';

const STRANDS = 10;
const KNOTS = 5;
/** How flat the rim looks. */
const TILT = 0.2;
const SETTLE_TICKS = 44;

export interface Net {
  /** How far it is pulled down, or whipped up when negative. */
  tug: number;
  sway: number;
  /** How far below the rim the ball is, while it is inside. */
  ballDepth: number | undefined;
  blazing: boolean;
}

export const SLACK_NET: Net = { tug: 0, sway: 0, ballDepth: undefined, blazing: false };

/** How much the hoop still shudders from a knock, swinging between -1 and 1. */
export function shudderOf({ touched, touchedAt }: Attempt, ticks: number): number {
  const age = progress(ticks, touchedAt, 26);
  const knocked = touched.at(-1) === 'rim' || touched.at(-1) === 'board';
  return knocked ? Math.sin(age * 20) * (1 - age) : 0;
}

/** It trails a moving hoop, leans with the wind, and is dragged down by a ball, then whips back. */
export function netOf(attempt: Attempt, ticks: number, ball: Point, timeMs: number): Net {
  const { outcome, wind, blazing } = attempt;
  const hoop = hoopOf(attempt, ticks);
  const age = outcome?.scored ? progress(ticks, outcome.at, SETTLE_TICKS) : 1;
  const trailing = hoopOf(attempt, ticks - 5).x - hoop.x;
  const swing = 0.2 * Math.sin(age * 15) * (1 - age) + 0.09 * shudderOf(attempt, ticks);
  return {
    tug: 1.5 * Math.sin(age * 9) * (1 - age),
    sway: 0.05 * wind + 0.015 * Math.sin(timeMs / 300) + trailing + swing,
    ballDepth: age < 1 ? hoop.y - ball.y : undefined,
    blazing: blazing && age < 1,
  };
}

export function drawRim(pen: Pen, half: 'far' | 'near', net: Net): void {
  const { tug, sway, ballDepth, blazing } = net;
  const side = half === 'near' ? 1 : -1;
  const knot = (strand: number, row: number): Vec => {
    const share = row / KNOTS;
    const drop = share * NET_DEPTH * (1 + 0.4 * tug);
    const hanging = RIM_RADIUS * lerp(1, 0.54 - 0.2 * tug, Math.sqrt(share));
    const hugging = ballDepth === undefined ? 0 : 1.5 * BALL_RADIUS - 4 * (drop - ballDepth) ** 2;
    const radius = Math.max(hanging, hugging);
    const angle = (strand * TAU) / STRANDS;
    return {
      x: Math.cos(angle) * radius + sway * share * share,
      y: drop + side * Math.sin(angle) * radius * TILT,
    };
  };
  const cord = darken(blazing ? PALETTE.gold : '#ffffff', half === 'near' ? 0 : 0.25);
  for (const strand of range(STRANDS / 2 + 1)) {
    for (const twist of [-0.5, 0.5]) {
      const zigzag = range(KNOTS + 1).map((row) => knot(strand + twist * (row % 2), row));
      if (half === 'near') line(pen, zigzag, '#2c125060', 0.036);
      line(pen, zigzag, cord, 0.02);
    }
  }
  pen.beginPath();
  pen.ellipse(0, 0, RIM_RADIUS, RIM_RADIUS * TILT, 0, 0, Math.PI, half === 'far');
  finish(pen, { stroke: darken(PALETTE.rim, 0.5), width: 0.075 });
  finish(pen, { stroke: half === 'near' ? PALETTE.rim : darken(PALETTE.rim, 0.2), width: 0.05 });
}
