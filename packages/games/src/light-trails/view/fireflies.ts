import {
  disc,
  glow,
  lighten,
  line,
  oval,
  type Pen,
  placed,
  shape,
  star,
  xy,
  ORIGIN,
  arc,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored } from '../../kits/arcade/view/toon';
import type { Character } from '../../kits/couch/view/scoreboard';
import { NAMES } from '../meta';
import { FIREFLIES, type Firefly } from '../state';

export const COLORS: Record<Firefly, string> = {
  flick: '#ffd93b',
  rosa: '#ff6fae',
  dew: '#52d8ff',
  moss: '#8cf25b',
};

/** The tips of their feelers tell them apart, as well as their colours. */
const TIPS: Record<Firefly, (pen: Pen, color: string) => void> = {
  flick: (pen, color) => star(pen, ORIGIN, 4.2, color),
  rosa: (pen, color) => shape(pen, 'M0 4C-7-1-3-6 0-2C3-6 7-1 0 4z', color),
  dew: (pen, color) => shape(pen, 'M0-5Q7 3 0 3.5Q-7 3 0-5z', color),
  moss: (pen, color) => shape(pen, 'M-2 4Q-5-4 4-5Q6 3-2 4z', color),
};

/** Seen from above, flying up the page, about 52 units long. `flap` runs from 0 to 1. */
export function drawFirefly(pen: Pen, firefly: Firefly, flap: number): void {
  const color = COLORS[firefly];
  glow(pen, xy(0, 12), 28, color, 0.7);
  oval(pen, xy(0, 12), 8, 11, lit(pen, lighten(color, 0.25), 11, 1.2, xy(0, 12)));
  oval(pen, xy(-1, 14), 4, 6, '#fffef0');
  mirrored(pen, () => {
    placed(pen, { x: 3, y: -1, angle: 0.15 + flap * 0.55 }, () => {
      shape(pen, 'M0 0Q10-9 21-3Q24 3 16 5Q6 6 0 0z', {
        fill: '#e6f6ff99',
        stroke: '#ffffffd0',
        width: 0.9,
      });
      line(pen, [xy(2, 0), xy(16, -1)], '#ffffff90', 0.7);
    });
    shape(pen, 'M3-14Q4-21 9-22', { stroke: '#cfc6ff', width: 1.3 });
    placed(pen, { x: 10, y: -23 }, () => TIPS[firefly](pen, color));
  });
  oval(pen, xy(0, 2), 7.5, 6, lit(pen, '#6653b8', 7, 1.2));
  disc(pen, xy(0, -8), 9.5, lit(pen, color, 9.5, 1.2, xy(0, -8)));
  for (const x of [-4, 4]) drawEye(pen, xy(x, -10), 3.4, xy(0, -0.6));
  arc(pen, xy(0, -5.2), 2.8, [0.4, Math.PI - 0.4], { stroke: INK, width: 1 });
}

export function drawPortrait(pen: Pen, value: string): void {
  const firefly = FIREFLIES.find((name) => name === value) ?? 'flick';
  placed(pen, { y: 3, scale: 1.85 }, () => drawFirefly(pen, firefly, 0.2));
}

export function characterOf(firefly: Firefly): Character {
  return {
    name: NAMES[firefly],
    color: COLORS[firefly],
    draw: (pen) => drawPortrait(pen, firefly),
  };
}
