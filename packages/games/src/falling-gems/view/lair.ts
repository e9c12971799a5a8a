import { at, range } from '@playloft/engine/rules';
import {
  box,
  darken,
  downward,
  glow,
  inset,
  lighten,
  line,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { outlined } from '../../kits/arcade/view/toon';
import { CHUTE, COLUMNS } from '../heap';

/** The lair changes every five rivals. */
const HUES = ['#5a3aa8', '#1f6f8f', '#9f3560', '#8f4a22'];

export function hueOf(level: number): string {
  return at(HUES, Math.floor((level - 1) / 5));
}

export function drawLair(pen: Pen, area: Rect, hue: string): void {
  const { width, height } = area;
  box(pen, area, 0, downward(pen, area, [darken(hue, 0.45), hue, darken(hue, 0.2)]));
  sprinkle(rect(0, height * 0.3, width, height * 0.7), 16, (spot, roll) =>
    placed(pen, { ...spot, scale: 1 + roll * 1.6, angle: roll - 0.5 }, () => {
      shape(
        pen,
        'M-16 14L-20-6-12-12-6-2-6-22 2-30 9-21 8-2 17-10 21-2 14 14z',
        lighten(hue, 0.09),
      );
      shape(pen, 'M2-30L9-21 8-2 2 14z', lighten(hue, 0.2));
    }),
  );
  for (const index of range(Math.ceil(width / 34) + 1)) {
    const length = 30 + ((index * 0.618) % 1) * 70;
    polygon(
      pen,
      [xy(index * 34 - 24, 0), xy(index * 34, length), xy(index * 34 + 24, 0)],
      darken(hue, 0.6),
    );
  }
  glow(pen, xy(width / 2, height + 40), width * 0.7, '#ffc82e', 0.4);
  sprinkle(rect(0, height - 22, width, 26), Math.round(width / 3), (spot, roll) =>
    oval(pen, spot, 9, 4.5, outlined(roll > 0.5 ? '#ffcf33' : '#e8a81f', 1)),
  );
}

export function drawShaft(pen: Pen, well: Rect, hue: string): void {
  const cell = well.width / COLUMNS;
  box(pen, inset(well, -cell * 0.14), 9, { fill: '#e8b04a', stroke: '#5a3414', width: 1.5 });
  box(pen, inset(well, -1), 5, downward(pen, well, [darken(hue, 0.86), darken(hue, 0.66)]));
  for (const column of [1, 3, 5])
    box(pen, rect(well.x + column * cell, well.y, cell, well.height), 0, '#ffffff08');
  const [x, y, arm] = [well.x + (CHUTE + 0.5) * cell, well.y + cell / 2, cell * 0.2];
  for (const slant of [-1, 1])
    line(
      pen,
      [xy(x - arm, y - slant * arm), xy(x + arm, y + slant * arm)],
      '#ff4a5a90',
      cell * 0.1,
    );
}
