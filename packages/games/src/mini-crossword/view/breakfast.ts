/** The tablecloth, the waffle and Jug, who pours the syrup. */
import { range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  inset,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  type Rect,
  rect,
  scatter,
  shadow,
  shape,
  shifted,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

export const WELLS = {
  plain: ['#f0c880', '#ffe9b8'],
  word: ['#bfe4f7', '#eaf8ff'],
  cursor: ['#4db8f0', '#a8e2ff'],
  syrup: ['#d9730d', '#ffb62e'],
};
export const COCOA = '#4a2410';

export function drawCloth(pen: Pen, area: Rect): void {
  box(pen, area, 0, '#eaf6ff');
  for (let x = area.x; x < area.x + area.width; x += 56)
    box(pen, rect(x, area.y, 28, area.height), 0, '#3a9bdc60');
  for (let y = area.y; y < area.y + area.height; y += 56)
    box(pen, rect(area.x, y, area.width, 28), 0, '#3a9bdc60');
}

export function drawWaffle(pen: Pen, board: Rect): void {
  const plate = inset(board, -17);
  box(pen, shifted(plate, 2, 5), 40, '#1c4a7850');
  box(pen, plate, 40, { fill: '#ffffff', stroke: '#c4d6e8', width: 2 });
  box(pen, shifted(inset(board, -6), 1, 5), 18, '#a85f1c');
  box(pen, inset(board, -6), 18, {
    fill: downward(pen, board, ['#f7c262', '#e09a3a']),
    stroke: '#b8701f',
    width: 1.5,
  });
}

export function drawWell(pen: Pen, square: Rect, colors: readonly string[]): void {
  const well = inset(square, square.width * 0.07);
  box(pen, well, well.width / 6, '#b8701f');
  box(
    pen,
    rect(well.x + 2, well.y + 3, well.width - 2, well.height - 3),
    well.width / 6,
    downward(pen, well, colors),
  );
  if (colors === WELLS.syrup)
    oval(
      pen,
      xy(well.x + well.width * 0.76, well.y + well.height * 0.2),
      well.width / 10,
      well.width / 22,
      '#fff6d0c0',
    );
}

/** It fills a square of 100. */
export function drawTopping(pen: Pen, look: string): void {
  shadow(pen, xy(3, 8), 44, 40, 0.4);
  if (look === 'strawberry') {
    shape(pen, 'M0 40C-52 4-38-38 0-28C38-38 52 4 0 40z', lit(pen, '#f0384a', 40, 2));
    for (const seed of scatter(rect(-20, -16, 40, 36), 11)) oval(pen, seed, 1.6, 2.6, '#ffe9a0');
    placed(pen, { y: -28, scale: xy(1, 0.6) }, () => star(pen, ORIGIN, 22, outlined('#3fb552', 2)));
  } else if (look === 'kiwi') {
    disc(pen, ORIGIN, 38, {
      fill: radial(pen, ORIGIN, 38, ['#ffffe0', '#c8e860', '#68b82c']),
      stroke: '#7a5a2a',
      width: 4,
    });
    for (const pip of range(14))
      disc(pen, vec.fromAngle((pip * TAU) / 14, 17 + 3 * (pip % 2)), 2, INK);
  } else {
    for (const berry of [xy(-17, -14), xy(19, -11), xy(-1, 18)]) {
      sphere(pen, berry, 22, '#4a50b8');
      star(pen, vec.add(berry, xy(3, 2)), 7, '#23235f');
    }
  }
}

/** Jug stands on the origin, 90 units tall, with his spout to the left. */
export function drawJug(pen: Pen, tilt: number): void {
  shadow(pen, xy(4, 0), 40, 9, 0.3);
  placed(pen, { y: -40, angle: -0.5 * tilt }, () => {
    shape(pen, 'M22-24C58-30 54 22 26 22', { stroke: '#a83226', width: 12 });
    shape(pen, 'M22-24C58-30 54 22 26 22', { stroke: '#f26a52', width: 8 });
    shape(
      pen,
      'M-38-44H22Q16-26 28-6C42 22 28 40 0 40S-42 22-28-6Q-18-26-38-44z',
      lit(pen, '#f26a52', 44, 2.4),
    );
    shape(
      pen,
      'M-38-44H22Q21-34 14-35Q8-22 3-34Q-6-28-12-35Q-20-14-26-32Q-42-22-38-44z',
      outlined('#ffae24', 1.5),
    );
    mirrored(pen, () => {
      drawEye(pen, xy(11, 2), 6.5, xy(-0.3, 0.2));
      oval(pen, xy(21, 15), 5, 3.4, '#ffc0b0');
    });
    shape(pen, 'M-8 15Q0 18 8 15Q6 27 0 27T-8 15z', '#6b1c20');
  });
}
