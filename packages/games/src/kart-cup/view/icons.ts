/** Flat pictures of the items and the drivers. Each fills about 48 units round the origin. */
import { TAU } from '@playloft/engine/rules';
import {
  arc,
  box,
  disc,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  rectAround,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import type { DriverId } from '../drivers';
import type { Item } from '../state';
import { CAST } from './cast';

export const INK = '#1b1640';
const inked = (fill: string): { fill: string; stroke: string; width: number } => ({
  fill,
  stroke: INK,
  width: 2,
});

export const ITEM_ICONS: Record<Item, (pen: Pen) => void> = {
  chilli(pen) {
    shape(pen, 'M4-14C20-16 20 6 6 15C-2 20-13 21-21 16C-6 12-6-10 4-14Z', inked('#f2384a'));
    shape(
      pen,
      'M1-12C4-19 9-18 10-18L13-24L17-22L14-16C17-14 18-10 16-7C11-12 7-12 1-12Z',
      inked('#4fc95a'),
    );
    line(pen, [xy(4, -6), xy(0, 4)], '#ffffffb0', 3);
  },
  honey(pen) {
    shape(pen, 'M-12-12C-25 0-18 19-9 19H9C18 19 25 0 12-12Z', inked('#d9822b'));
    shape(
      pen,
      'M-14-18H14C18-14 16-9 13-8C13 0 6 0 6-6C4 9-5 9-5-5C-8-1-13-3-13-8C-16-9-18-14-14-18Z',
      inked('#ffd23f'),
    );
  },
  rocket(pen) {
    placed(pen, { angle: 0.7 }, () => {
      shape(pen, 'M-5 14L0 27L5 14Z', inked('#ffc233'));
      shape(pen, 'M-7 2L-15 17L0 12L15 17L7 2Z', inked('#f2384a'));
      shape(pen, 'M0-25C11-15 10 4 7 14H-7C-10 4-11-15 0-25Z', inked('#ffffff'));
      shape(pen, 'M0-25C4-21 6-17 7-13H-7C-6-17-4-21 0-25Z', inked('#f2384a'));
      disc(pen, xy(0, -3), 4, inked('#3fc8ff'));
    });
  },
  bubble(pen) {
    disc(pen, ORIGIN, 20, { fill: '#5fd8ffb0', stroke: '#e0faff', width: 3 });
    arc(pen, ORIGIN, 13, [0.55 * TAU, 0.72 * TAU], { stroke: '#ffffff', width: 4 });
  },
  comet(pen) {
    ['#ff5d8f', '#3fc8ff', '#5fe07a'].forEach((color, ray) => {
      line(pen, [xy(5 * ray - 5, 5 * ray - 5), xy(6 * ray - 22, 6 * ray + 9)], color, 5);
    });
    star(pen, xy(5, -5), 18, inked('#ffe14a'));
  },
  storm(pen) {
    shape(pen, 'M-13 4C-26 2-22-13-12-11C-10-24 10-24 12-12C25-13 25 4 13 4Z', inked('#aab4e6'));
    shape(pen, 'M0-6L-9 10H-1L-4 24L10 4H2L7-6Z', inked('#ffe14a'));
  },
};

export function drawGem(pen: Pen): void {
  shape(pen, 'M0-22L17 0L0 22L-17 0Z', { fill: '#2ff0c0', stroke: INK, width: 4 });
  shape(pen, 'M0-18L0 0L-13 0Z', '#c8fff0');
}

/** The head's own model, seen from the front. */
export function drawFace(pen: Pen, driver: DriverId): void {
  const farToNear = [...CAST[driver].head].sort((one, other) => one.at[0] - other.at[0]);
  for (const { form, color, size, at, turn } of farToNear) {
    const [width, height] = [size[2] * 38, size[1] * 38];
    placed(pen, { x: at[2] * 38, y: 4 - at[1] * 38, angle: turn?.[0] }, () => {
      if (form === 'cone') {
        polygon(
          pen,
          [xy(0, -height / 2), xy(width / 2, height / 2), xy(-width / 2, height / 2)],
          color,
        );
      } else if (form === 'box' || form === 'cushion') {
        box(pen, rectAround(ORIGIN, width, height), 7, color);
      } else {
        oval(pen, ORIGIN, width / 2, height / (form === 'dome' ? 3 : 2), color);
      }
    });
  }
}
