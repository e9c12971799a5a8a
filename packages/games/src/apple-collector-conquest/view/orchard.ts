/** The great tree and its country, in each season's palette. */
import { createRng, range } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  downward,
  inset,
  lighten,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  shadow,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawHills, drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { outlined } from '../../kits/arcade/view/toon';
import { ORCHARD, type Season } from '../days';

export const PALETTES: Record<
  Season,
  { sky: string[]; hills: string; grass: string; leaves: string; tips: string; flurry: string }
> = {
  spring: {
    sky: ['#7fd4ff', '#f0fbff'],
    hills: '#aee0a0',
    grass: '#7fd14f',
    leaves: '#35a852',
    tips: '#6fcf55',
    flurry: '#ffd0e4',
  },
  summer: {
    sky: ['#2fa8f5', '#fff3c4'],
    hills: '#d9dc7a',
    grass: '#5fbf3f',
    leaves: '#17804a',
    tips: '#3fae45',
    flurry: '#fff8b0',
  },
  autumn: {
    sky: ['#58b8c9', '#fff3d0'],
    hills: '#e6b078',
    grass: '#bfae45',
    leaves: '#e8801f',
    tips: '#ffc53d',
    flurry: '#f0602b',
  },
  winter: {
    sky: ['#6f86d9', '#dfe9ff'],
    hills: '#c9d6f7',
    grass: '#f4f9ff',
    leaves: '#2f6f85',
    tips: '#4f9fa0',
    flurry: '#ffffff',
  },
};
const CLUMP =
  'M-38-10a15 15 0 0 1 16-20a17 17 0 0 1 28-6a16 16 0 0 1 26 12a15 15 0 0 1 9 26a14 14 0 0 1-14 22a15 15 0 0 1-26 8a15 15 0 0 1-27-8a17 17 0 0 1-12-34z';
const TRUNK =
  'M-58 4Q-26-16-24-90Q-22-170-70-230L-140-290-120-300-50-252-14-206-16-300H12L18-200 60-256 126-300 144-288 78-230Q24-170 26-90Q28-16 62 4Q0 14-58 4z';

function drawCrown(pen: Pen, season: Season, top: number): void {
  const { leaves, tips, flurry } = PALETTES[season];
  const rng = createRng(5);
  for (let y = Math.max(top, -520); y <= ORCHARD.branches; y += 10) {
    const reach = 225 - Math.max(0, ORCHARD.branches - 60 - y) * 0.55;
    for (const clump of range(4)) {
      const centre = { x: reach * ((clump + rng.next()) / 2 - 1), y };
      placed(pen, centre, () => {
        const shade = blend(leaves, tips, rng.next());
        placed(pen, { x: 2, y: 5 }, () => shape(pen, CLUMP, darken(leaves, 0.3)));
        shape(
          pen,
          CLUMP,
          linear(pen, { x: -20, y: -42 }, { x: 14, y: 36 }, [lighten(shade, 0.22), shade]),
        );
        shape(pen, 'M-18 10q2-10 12-9q-1 10-12 9zM8-8q10-2 13 7q-10 3-13-7z', lighten(shade, 0.25));
        if (season === 'spring') star(pen, { x: -16, y: -14 }, 5, flurry, { waist: 0.7 });
        if (season === 'winter')
          shape(pen, 'M-36-22A42 42 0 0 1 36-22Q26-12 16-22Q4-12-8-22Q-22-12-36-22z', '#f4f9ff');
      });
    }
  }
}

export function drawOrchard(pen: Pen, area: Rect, season: Season): void {
  const { sky, hills, grass, leaves, flurry } = PALETTES[season];
  const { x, width } = area;
  const field = rect(x, -34, width, area.y + area.height + 34);
  box(pen, area, 0, downward(pen, area, sky));
  for (const [across, y] of [
    [-310, -230],
    [-130, -190],
    [150, -160],
    [320, -270],
  ] as const)
    drawCloud(pen, { x: across, y, opacity: 0.85 });
  drawHills(pen, rect(x, -130, width, 130), hills, 50, 1);
  for (const across of [-330, -262, -135, 120, 270, 340])
    drawTree(
      pen,
      { x: across, y: -40, scale: Math.abs(across) / 260 + 0.25 },
      blend(leaves, hills, 0.45),
      season === 'winter' ? 'fir' : 'round',
    );
  for (let post = x; post < x + width; post += 22)
    placed(pen, { x: post, y: -30 }, () =>
      shape(pen, 'M-5 0V-26L0-32 5-26V-21H17V-16H5V0z', lighten(hills, 0.7)),
    );
  box(pen, field, 0, downward(pen, field, [lighten(grass, 0.15), darken(grass, 0.16)]));
  shadow(pen, { x: 20, y: -10 }, 230, 22, 0.16);
  sprinkle(inset(field, 6), 46, (spot, roll) =>
    placed(pen, spot, () =>
      roll < 0.25
        ? star(pen, ORIGIN, 4, flurry, { waist: 0.65 })
        : shape(pen, 'M-4-5L-2 0 0-7 2 0 5-5', { stroke: darken(grass, 0.2), width: 1.3 }),
    ),
  );
  placed(pen, { y: -24 }, () => {
    shape(pen, TRUNK, linear(pen, xy(-40, 0), xy(50, 0), ['#8a5a3c', '#5c3a2c']));
    shape(pen, 'M-10-20Q-4-60-10-96M10-50Q6-100 12-130', { stroke: '#4f3226', width: 2 });
    oval(pen, { x: 0, y: -150 }, 8, 12, outlined('#3d2620', 2));
  });
  drawCrown(pen, season, area.y - 20);
}
