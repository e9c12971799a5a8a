/** The hedged lawn by night, and the moth who keeps it. */
import { range, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  downward,
  glow,
  inset,
  oval,
  type Pen,
  placed,
  type Rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { squaresOf } from '../../kits/puzzles/view/desk';
import { drawStars, drawSun, drawWash } from '../../kits/sports/view/horizons';

const WINGS: Record<string, string> = { luna: '#b8f5c8', rosy: '#ffb0d8', tiger: '#ffb04a' };
const HEDGE_PITCH = 14;

export function drawMoth(pen: Pen, look: string, flap: number): void {
  const wing = WINGS[look] ?? '#b8f5c8';
  mirrored(pen, () => {
    placed(pen, { scale: xy(1 - 0.3 * flap, 1) }, () => {
      shape(pen, 'M3 2Q30 4 26 22q-2 12 2 18Q6 32 3 2z', outlined(darken(wing, 0.08), 1.3));
      shape(pen, 'M3-6Q26-34 46-22Q44 8 3 6z', lit(pen, wing, 30, 1.3, xy(24, -8)));
      disc(pen, xy(28, -11), 4.5, outlined('#ffe98a', 1.2));
    });
    shape(pen, 'M3-22q4-12 14-13', { stroke: '#ffe9b0', width: 3 });
  });
  oval(pen, xy(0, 6), 7.5, 17, outlined('#fff8ea', 1.3));
  disc(pen, xy(0, -14), 11, outlined('#fff8ea', 1.3));
  mirrored(pen, () => drawEye(pen, xy(4.8, -14), 3.6, xy(0, 0.6)));
}

export function drawLookPortrait(pen: Pen, value: string): void {
  drawMoth(pen, value, 0);
}

export function drawNightGarden(pen: Pen, area: Rect, horizon: number): void {
  drawWash(pen, area, ['#141250', '#3a2a88']);
  drawStars(pen, { ...area, height: horizon });
  drawSun(pen, xy(area.x + 62, area.y + 52), 20, '#fff8dc');
  for (let x = area.x; x < area.x + area.width + 40; x += 38) {
    const scale = 0.7 + 0.2 * Math.sin(x);
    drawTree(pen, { x, y: horizon + 16, scale }, '#24407f', x % 3 < 1 ? 'fir' : 'round');
  }
  const lawn = { ...area, y: horizon };
  box(pen, lawn, 0, downward(pen, lawn, ['#1c3f6b', '#0e1c40']));
  sprinkle({ ...lawn, y: horizon + 30 }, 46, (spot, roll) =>
    placed(pen, { ...spot, scale: 0.6 + roll / 2 }, () => {
      shape(pen, 'M0 0q-3-12-12-16M0 0V-20M0 0q3-12 12-14', { stroke: '#2f6a80', width: 2 });
      if (roll > 0.6) glow(pen, xy(0, -22), 9, '#d6ff8a', 0.9);
    }),
  );
}

function drawHedge(pen: Pen, rim: Rect): void {
  const steps = Math.round(rim.width / HEDGE_PITCH);
  const bushes = range(steps + 1).flatMap((step) => {
    const along = (rim.width * step) / steps;
    return [0, rim.width].flatMap((across) => [
      xy(rim.x + along, rim.y + across),
      xy(rim.x + across, rim.y + along),
    ]);
  });
  for (const bush of bushes) disc(pen, bush, 9.5, '#0a2430');
  for (const bush of bushes) disc(pen, bush, 8, '#1f6a5c');
  bushes.forEach((bush, index) => {
    disc(pen, vec.add(bush, xy(-2, -2)), 4.5, '#35907a');
    if (index % 7 === 0) star(pen, bush, 3.4, '#e8f0ff', { points: 5, waist: 0.6 });
  });
}

/** It is kept dark, so that the beams are the brightest thing on it. */
export function drawLawn(pen: Pen, board: Rect, size: number): void {
  squaresOf(board, size).forEach((square, cell) => {
    const isMown = ((cell % size) + Math.floor(cell / size)) % 2 === 0;
    box(pen, inset(square, -0.4), 0, isMown ? '#153650' : '#102b44');
    disc(pen, centreOf(square), square.width * 0.09, '#ffffff12');
  });
  sprinkle(inset(board, 12), 70, (spot, roll) =>
    placed(pen, { ...spot, scale: 0.6 + roll / 2 }, () =>
      shape(pen, 'M-3-4l2 5M0-6v7M4-4l-3 5', { stroke: '#3a8a9048', width: 1.2 }),
    ),
  );
  glow(pen, board, board.width * 0.8, '#b8c8ff', 0.14);
  drawHedge(pen, inset(board, -4));
}
