/** The ball, of radius 1, and the hoop, in metres around the middle of its rim. */
import { lerp, range, TAU, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  downward,
  fade,
  finish,
  inset,
  line,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  shifted,
} from '@playloft/engine/stage';
import { drawBall } from '../../kits/swipe/view/ball';
import { BOARD, NET_DEPTH, RIM_RADIUS } from '../court';
import { PALETTE } from './seafront';

const SEAMS = 'M-1 0Q0 .22 1 0M0-1Q.2 0 0 1M-.78-.7Q-.18 0-.78.7M.78-.7Q.36 0 .78.7';
const FLAME =
  'M-1 .2C-1.4-.8-.8-1-.9-1.8-.5-1.5-.4-1.3-.3-1.2-.3-1.8 0-2.2.2-2.7.3-2 .7-1.7.6-1.2.8-1.3.9-1.5 1-1.7 1.2-1 1.3-.6 1 .2A1.02 1.05 0 0 1-1 .2z';
const STRANDS = 10;
const KNOTS = 4;
/** How flat the rim looks. */
const TILT = 0.2;

export function drawBasketball(pen: Pen, angle: number, gold: boolean): void {
  drawBall(pen, gold ? PALETTE.gold : PALETTE.ball, angle, () => {
    shape(pen, SEAMS, { stroke: gold ? '#8a5a0c' : '#5a2110', width: 0.065 });
  });
}

export function drawFlames(pen: Pen, timeMs: number): void {
  ['#ff3d3d', '#ff9a1f', '#ffe97a'].forEach((color, layer) => {
    const size = 1.2 - 0.14 * layer;
    const lick = 0.8 - 0.1 * layer + 0.07 * Math.sin(timeMs / 90 + 2 * layer);
    const placement = {
      scale: { x: layer === 1 ? -size : size, y: size * lick },
      angle: 0.06 * Math.sin(timeMs / 140 + layer),
    };
    placed(pen, placement, () => shape(pen, FLAME, color));
  });
}

/** The backboard and its post, around the point of the board level with the rim. */
export function drawBackboard(pen: Pen, heightMetres: number): void {
  const board = rect(
    -BOARD.halfWidth,
    -BOARD.above,
    2 * BOARD.halfWidth,
    BOARD.above + BOARD.below,
  );
  shadow(pen, { x: 0.2, y: heightMetres }, 0.8, 0.12);
  box(pen, rect(-0.07, 0, 0.14, heightMetres), 0, PALETTE.ink);
  box(pen, rect(-0.06, 0, 0.04, heightMetres), 0, '#7d5bb5');
  box(pen, rect(-0.15, heightMetres - 0.9, 0.3, 0.9), 0.07, '#18b8b0');
  box(pen, rect(-0.12, heightMetres - 0.85, 0.07, 0.8), 0.03, '#6fe6da');
  box(pen, shifted(board, 0.02, 0.04), 0.16, PALETTE.ink);
  box(pen, board, 0.16, {
    fill: downward(pen, board, ['#ffffff', '#ffd9e3']),
    stroke: PALETTE.ink,
    width: 0.035,
  });
  box(pen, inset(board, 0.08), 0.1, { stroke: '#18b8b0', width: 0.06 });
  box(pen, rect(-0.36, -0.56, 0.72, 0.5), 0.04, { stroke: PALETTE.rim, width: 0.06 });
  box(pen, rect(-0.13, -0.03, 0.26, 0.18), 0.03, darken(PALETTE.rim, 0.35));
}

/** The far half or the near half of the rim and its net. `tug` stretches the net, and `sway` blows it. */
export function drawRim(pen: Pen, half: 'far' | 'near', tug: number, sway: number): void {
  const side = half === 'near' ? 1 : -1;
  const knot = (strand: number, row: number): Vec => {
    const share = row / KNOTS;
    const radius = RIM_RADIUS * lerp(1, 0.56 - 0.12 * tug, Math.sqrt(share));
    const angle = (strand * TAU) / STRANDS;
    const drop = share * NET_DEPTH * (1 + 0.35 * tug);
    return {
      x: Math.cos(angle) * radius + sway * share * share,
      y: drop + side * Math.sin(angle) * radius * TILT,
    };
  };
  const cord = half === 'near' ? '#ffffff' : fade('#d9b8e8', 0.9);
  for (const strand of range(STRANDS / 2 + 1)) {
    for (const twist of [-0.5, 0.5]) {
      const zigzag = range(KNOTS + 1).map((row) => knot(strand + twist * (row % 2), row));
      line(pen, zigzag, cord, 0.02);
    }
  }
  pen.beginPath();
  pen.ellipse(0, 0, RIM_RADIUS, RIM_RADIUS * TILT, 0, 0, Math.PI, half === 'far');
  finish(pen, { stroke: darken(PALETTE.rim, 0.5), width: 0.075 });
  finish(pen, { stroke: half === 'near' ? PALETTE.rim : darken(PALETTE.rim, 0.2), width: 0.05 });
}
