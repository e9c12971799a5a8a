/** The backboard and what holds it up, in metres around the point level with the rim. */
import {
  box,
  darken,
  disc,
  downward,
  inset,
  lighten,
  type Pen,
  placed,
  pulse,
  rect,
  shadow,
  shape,
  shifted,
  star,
  xy,
} from '@playloft/engine/stage';
import { BOARD } from '../court';
import { drawFlames } from './ball';
import type { Court } from './courts';
import { PALETTE } from './layout';

const FACE = rect(-BOARD.halfWidth, -BOARD.above, 2 * BOARD.halfWidth, BOARD.above + BOARD.below);

function drawMount(pen: Pen, { mount, trim }: Court, height: number, timeMs: number): void {
  const casing = { fill: trim, stroke: PALETTE.ink, width: 0.03 };
  shadow(pen, xy(0.2, height), 0.8, 0.12);
  if (mount === 'jets') {
    for (const x of [-0.75, 0.75]) {
      placed(pen, { x, y: 0.45, scale: xy(0.11, -0.2) }, () => drawFlames(pen, timeMs + 99 * x));
      placed(pen, { x }, () => shape(pen, 'M-.1.1H.1L.17.44H-.17z', casing));
    }
    return;
  }
  box(pen, rect(-0.07, 0, 0.14, height - 0.1), 0, PALETTE.ink);
  box(pen, rect(-0.06, 0, 0.04, height - 0.1), 0, '#9a8bd0');
  box(pen, rect(-0.15, height - 0.95, 0.3, mount === 'post' ? 0.95 : 0.8), 0.07, casing);
  box(pen, rect(-0.11, height - 0.88, 0.06, 0.62), 0.03, lighten(trim, 0.5));
  if (mount === 'post') return;
  placed(pen, { y: height }, () => {
    shape(pen, 'M-.75-.14Q-.75 0-.6 0H.6Q.75 0 .75-.14M-.4 0v-.16M.4 0v-.16', {
      stroke: PALETTE.ink,
      width: 0.05,
    });
    box(pen, rect(-0.55, -0.27, 1.1, 0.14), 0.06, { ...casing, fill: PALETTE.rim });
  });
}

export function drawBackboard(pen: Pen, court: Court, height: number, timeMs: number): void {
  const fill = downward(pen, FACE, ['#ffffff', court.board, darken(court.board, 0.08)]);
  drawMount(pen, court, height, timeMs);
  box(pen, shifted(FACE, 0.02, 0.04), 0.16, PALETTE.ink);
  box(pen, FACE, 0.16, { fill, stroke: PALETTE.ink, width: 0.035 });
  box(pen, inset(FACE, 0.08), 0.1, { stroke: court.trim, width: 0.06 });
  box(pen, rect(-0.36, -0.56, 0.72, 0.5), 0.04, { stroke: PALETTE.rim, width: 0.06 });
  box(pen, rect(-0.13, -0.03, 0.26, 0.18), 0.03, darken(PALETTE.rim, 0.35));
}

export function drawBankTarget(pen: Pen, timeMs: number): void {
  placed(pen, { y: -0.5, scale: 0.4 + 0.03 * pulse(timeMs, 900) }, () => {
    disc(pen, xy(0, 0), 1, { fill: '#19b5e8', stroke: PALETTE.ink, width: 0.08 });
    disc(pen, xy(0, 0), 0.68, { stroke: '#ffffff', width: 0.16 });
    star(pen, xy(0, 0), 0.48, PALETTE.gold);
  });
}

/** A border of bulbs, which chase each other round after a basket. */
export function drawBulbs(pen: Pen, timeMs: number): void {
  const dash = [0.001, 0.2];
  pen.lineDashOffset = timeMs / 1500;
  box(pen, inset(FACE, 0.08), 0.1, { stroke: PALETTE.gold, width: 0.15, dash });
  box(pen, inset(FACE, 0.08), 0.1, { stroke: '#ffffff', width: 0.07, dash });
  pen.lineDashOffset = 0;
}
