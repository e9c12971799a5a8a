/** The metalwork of each tier, in a box 120 units square around a window at (60, 54). */
import type { Tier } from '@playloft/contracts';

interface Medal {
  /** From the lit side to the shaded one, and then its outline. */
  metal: [light: string, base: string, shade: string, edge: string];
  /** What shows behind it: a ribbon, laurels or wings. The left half, which is mirrored. */
  trim: {
    path: string;
    veins: string;
    /** Without one, it is a ribbon in the badge's own colour. */ fill?: string;
  };
  body: string;
  window: string;
}

function starPath(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [radius, angle] = [index % 2 ? inner : outer, (index * Math.PI) / points];
    return `${(60 + radius * Math.sin(angle)).toFixed(1)} ${(54 - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}z`;
}

const circlePath = (radius: number): string =>
  `M60 ${54 - radius}a${radius} ${radius} 0 1 0 .01 0z`;

export const MEDALS: Record<Tier, Medal> = {
  bronze: {
    metal: ['#ffd3a3', '#e08a45', '#a2531f', '#5e2c10'],
    trim: { path: 'M36 72 20 108l14-2 8 12 18-36z', veins: 'M47 78 34 106' },
    body: circlePath(42),
    window: circlePath(32),
  },
  silver: {
    metal: ['#ffffff', '#c9d4ea', '#8494b8', '#3b4570'],
    trim: {
      path: 'M40 30H5l8 11-8 11 8 11-6 11h33z',

      veins: 'M13 41h20M13 63h20',
    },
    body: 'M60 6Q80 18 101 16V54Q101 88 60 106 19 88 19 54V16Q40 18 60 6z',
    window: 'M60 17Q76 26 92 25V54Q92 81 60 96 28 81 28 54V25Q44 26 60 17z',
  },
  gold: {
    metal: ['#fff7c2', '#ffd23f', '#e08a00', '#7a4500'],
    trim: {
      path: 'M50 104Q28 116 14 104q8-6 16-5Q10 98 4 84q9-2 17 3Q4 76 2 60q9 2 14 11Q4 54 8 38q8 6 10 20L40 80z',
      fill: '#3fbf5f',
      veins: 'M50 102Q18 92 16 62',
    },
    body: starPath(14, 48, 41),
    window: circlePath(32),
  },
  diamond: {
    metal: ['#ffffff', '#9ff0ff', '#9a7bff', '#35208f'],
    trim: {
      path: 'M36 40Q14 36 3 12-1 30 7 41l-4 2q2 13 10 18l-3 4q6 13 16 14l-1 5q9 7 19 4z',
      fill: '#f4eaff',
      veins: 'M7 41q8 7 18 8M13 61q7 4 14 4',
    },
    body: 'M60 4 100 27V80L60 104 20 80V27z',
    window: 'M60 16 90 33V74L60 92 30 74V33z',
  },
};
