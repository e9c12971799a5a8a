import { at, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  darken,
  disc,
  downward,
  fade,
  formatScore,
  glow,
  inset,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  rectAround,
  shape,
  shifted,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Fraction } from '../../kits/puzzles/fractions';
import { drawFraction } from '../../kits/puzzles/view/fraction';
import { drawWash } from '../../kits/sports/view/horizons';

const VELVETS: Record<string, string> = { red: '#c02848', blue: '#2f48b8', green: '#1f8f60' };
const SUITS = ['#e8354a', '#3572e0', '#2a9e58', '#9548d8'];
export const CARD = rectAround(ORIGIN, 110, 124);

export function drawCard(pen: Pen, number: Fraction, place: number, working = ''): void {
  const color = at(SUITS, place);
  box(pen, shifted(CARD, 3, 5), 14, '#10082850');
  box(pen, CARD, 14, {
    fill: downward(pen, CARD, ['#ffffff', '#fff0d6']),
    stroke: '#e0b050',
    width: 2,
  });
  box(pen, inset(CARD, 7), 9, { stroke: fade(color, 0.5), width: 1.5 });
  star(pen, xy(-36, -43), 7, color);
  drawFraction(pen, number, xy(0, working ? -9 : 2), 60, color);
  if (!working) return star(pen, xy(36, 43), 7, color);
  box(pen, rectAround(xy(0, 42), 96, 24), 8, color);
  text(pen, working, xy(0, 42), { size: 17, maxWidth: 90 });
}

/** The number to make, ringed with bulbs that `chase` moves round. */
export function drawSign(pen: Pen, goal: number, chase: number): void {
  oval(pen, ORIGIN, 54, 39, lit(pen, '#f0b030', 50, 2));
  oval(pen, ORIGIN, 42, 28, outlined('#38103f', 1.5));
  for (const bulb of range(18)) {
    const { x, y } = vec.fromAngle((bulb * TAU) / 18);
    disc(pen, xy(48 * x, 33.5 * y), 3.2, (bulb + Math.floor(chase)) % 3 ? '#fff8d0' : '#c9701a');
  }
  text(pen, formatScore(goal), ORIGIN, { size: 46, weight: 700, color: '#ffe14d' });
}

export function drawShelf(pen: Pen, left: Vec, right: Vec): void {
  const shelf = rect(left.x - 30, left.y, right.x - left.x + 60, 8);
  for (const x of [shelf.x + 3, shelf.x + shelf.width - 3])
    line(pen, [xy(x, 0), xy(x, shelf.y)], '#e8c070', 1.5);
  box(pen, shelf, 4, {
    fill: downward(pen, shelf, ['#ffe08a', '#c9801a']),
    stroke: '#5a3410',
    width: 1.2,
  });
}

/** It stands on the origin. The rabbit is out by `rise`, from 0 to 1. */
export function drawHat(pen: Pen, rise: number): void {
  clipped(pen, rect(-40, -130, 80, 96), 0, () =>
    placed(pen, { y: -2 - 50 * rise }, () => {
      mirrored(pen, () =>
        placed(pen, { x: 7, y: -24, angle: 0.15 }, () => {
          oval(pen, ORIGIN, 6, 18, outlined('#ffffff', 1.4));
          oval(pen, ORIGIN, 2.8, 13, '#ffb8cc');
        }),
      );
      oval(pen, ORIGIN, 17, 15, lit(pen, '#ffffff', 26, 1.4));
      mirrored(pen, () => drawEye(pen, xy(7, -2), 3.2));
      shape(pen, 'M-2.5 3h5L0 6z', '#f0608a');
      shape(pen, 'M-5 8q3 2 5-2q2 4 5 2', { stroke: INK, width: 1.1 });
    }),
  );
  shape(pen, 'M-22-34H22L19 0H-19z', lit(pen, '#6a5cb8', 24, 1.5, xy(0, -18)));
  box(pen, rect(-21, -29, 42, 8), 0, '#ffc21f');
  box(pen, rectAround(xy(0, -35), 62, 7), 3.5, outlined('#8578d0', 1.4));
}

/** It hangs from the origin, and is tied back to the left. */
function drawCurtain(pen: Pen, velvet: string, width: number, height: number): void {
  placed(pen, { scale: xy(width / 100, height / 100) }, () => {
    for (const fold of range(4))
      placed(pen, { scale: xy(1 - fold / 4, 1) }, () =>
        shape(
          pen,
          'M0 0H100C96 34 70 56 42 66C52 78 58 88 60 100H0z',
          linear(pen, xy(30, 0), xy(100, 0), [darken(velvet, 0.55), velvet]),
        ),
      );
  });
  drawLimb(pen, [xy(0, height * 0.69), xy(width * 0.42, height * 0.66)], '#ffc21f', 5);
}

export function drawTheatre(
  pen: Pen,
  area: Rect,
  look: string,
  floor = area.y + area.height * 0.8,
): void {
  const velvet = VELVETS[look] ?? '#c02848';
  const [middle, drop] = [centreOf(area).x, floor - area.y];
  drawWash(pen, area, ['#1a0f40', '#4a2478']);
  sprinkle({ ...area, height: drop }, Math.round(area.width / 9), (spot, roll) =>
    star(pen, spot, 2 + 5 * roll, '#ffd95e50', { points: 4, waist: 0.4 }),
  );
  for (const side of [-1, 1])
    polygon(
      pen,
      [
        xy(middle + side * area.width * 0.4, area.y),
        xy(middle - side * 170, floor),
        xy(middle + side * 110, floor),
      ],
      '#fff0b818',
    );
  const boards = { ...area, y: floor };
  box(pen, boards, 0, downward(pen, boards, ['#d9985a', [0.04, '#a8683a'], [0.3, '#4a2814']]));
  for (let x = -area.width; x < area.width; x += 44)
    line(pen, [xy(middle + x, floor), xy(middle + 1.5 * x, floor + 160)], '#3a1c0850', 1.2);
  glow(pen, xy(middle, floor - drop * 0.35), drop * 0.6, '#ffe9b0', 0.3);
  placed(pen, { x: middle, y: area.y }, () =>
    mirrored(pen, () =>
      placed(pen, { x: -area.width / 2 }, () =>
        drawCurtain(pen, velvet, area.width * 0.2, drop + 6),
      ),
    ),
  );
  for (let x = area.x; x < area.x + area.width + 60; x += 60)
    oval(pen, xy(x, area.y + 4), 36, 22, { fill: velvet, stroke: '#ffc21f', width: 3 });
}

export function drawLookPortrait(pen: Pen, value: string): void {
  clipped(pen, rectAround(ORIGIN, 90), 12, () => drawTheatre(pen, rectAround(ORIGIN, 90), value));
  placed(pen, { y: 40, scale: 0.8 }, () => drawHat(pen, 1));
}
