/** What the places beyond the factory have in place of its deck and its reactors. */
import { clamp, range, TAU } from '@playloft/engine/rules';
import {
  blend,
  disc,
  glow,
  ORIGIN,
  type Pen,
  placed,
  radial,
  shape,
  star,
} from '@playloft/engine/stage';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { heatOf, type PlaceId, VENT, VENTS } from '../places';

interface Ground {
  deck: string;
  rim: string;
  /** About 30 in radius. */
  drawCover(pen: Pen): void;
  drawLitter(pen: Pen, roll: number): void;
}

export const GROUNDS: Record<Exclude<PlaceId, 'factory'>, Ground> = {
  depot: {
    deck: '#5a8fc4',
    rim: '#d9efff',
    drawCover(pen) {
      star(pen, ORIGIN, 32, lit(pen, '#bfeaff', 30, 2), { points: 4, waist: 0.92 });
      shape(pen, 'M-12-18L14-14 18 10-6 18-19 0z', '#f0fbff');
      shape(pen, 'M-8 4L6-8M0 9L9 1', { stroke: '#8fcdf2', width: 2.4 });
    },
    drawLitter: (pen, roll) =>
      shape(pen, roll > 0.5 ? 'M-16 10L10-14M-4 14L14-2' : 'M-20 0L-6 4 4-6 20-2M-6 4L-2 16', {
        stroke: '#ffffff50',
        width: 2.4,
      }),
  },
  greenhouse: {
    deck: '#3f6b4a',
    rim: '#9fe0c9',
    drawCover(pen) {
      disc(pen, ORIGIN, 30, lit(pen, '#d17a4a', 30, 2));
      disc(pen, ORIGIN, 23, '#4a2f24');
      for (const leaf of range(7))
        placed(pen, { angle: (leaf * TAU) / 7 }, () =>
          shape(pen, 'M0 0Q14-13 31 0Q14 13 0 0z', outlined(leaf % 2 ? '#5fd35a' : '#36a852', 1.2)),
        );
      star(pen, ORIGIN, 10, '#fff1a0', { waist: 0.65 });
    },
    drawLitter: (pen, roll) =>
      shape(
        pen,
        'M0 0Q6-10 18-6Q12 3 0 0Q-10-10-16 0Q-8 5 0 0z',
        roll > 0.5 ? '#5fa85a90' : '#2a523a',
      ),
  },
  furnace: {
    deck: '#523a44',
    rim: '#a8563a',
    drawCover(pen) {
      glow(pen, ORIGIN, 80, '#ff8a2b', 0.35);
      disc(pen, ORIGIN, 30, lit(pen, '#6b6078', 30, 2));
      disc(pen, ORIGIN, 21, radial(pen, ORIGIN, 21, ['#fff3b0', '#ffb02e', '#d9401f']));
      shape(pen, 'M-30 0Q0-14 30 0', { stroke: '#2b2038', width: 4 });
    },
    drawLitter: (pen, roll) =>
      shape(pen, 'M-20 0L-6 4 4-6 20-2M-6 4L-2 16', {
        stroke: roll > 0.6 ? '#ff7a2b90' : '#2b1a28',
        width: 2.2,
      }),
  },
};

export function drawVents(pen: Pen, ticks: number, timeMs: number): void {
  VENTS.forEach((vent, index) => {
    const heat = heatOf(index, ticks);
    disc(pen, vent, VENT.radius, {
      fill: blend('#1f1424', '#e8541f', clamp(heat, 0, 1)),
      stroke: '#8a7a8f',
      width: 4,
    });
    placed(pen, vent, () => {
      shape(pen, 'M-30-26H30M-40-9H40M-40 9H40M-30 26H30', { stroke: '#6b5c72', width: 5 });
      if (heat < 1) return;
      ['#ff5a1f', '#ffb02e', '#fff3b0'].forEach((color, layer) =>
        placed(pen, { angle: timeMs / (layer % 2 ? 300 : -400) }, () =>
          star(pen, ORIGIN, VENT.radius + 8 - 15 * layer, color, { points: 9, waist: 0.72 }),
        ),
      );
    });
  });
}
