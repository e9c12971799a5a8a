/** Paints one of the two pictures: its setting, which never differs, and then its things. */
import { range, TAU } from '@playloft/engine/rules';
import {
  arc,
  box,
  clipped,
  darken,
  disc,
  downward,
  glow,
  inset,
  lighten,
  oval,
  type Pen,
  placed,
  rays,
  rect,
  shadow,
  shifted,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawHills, drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { type Prop, type Theme, THEMES } from '../levels';
import { circleOf, PICTURE, type Thing } from '../picture';
import { CREATURES } from './props/creatures';
import { LANDMARKS } from './props/landmarks';
import { drawSketch, type Sketch } from './props/sketch';
import { THINGS } from './props/things';
import { TRAVELS } from './props/travels';

export const SKETCHES: Record<Prop, Sketch> = { ...CREATURES, ...THINGS, ...LANDMARKS, ...TRAVELS };
export const FRAME = wholeOf(PICTURE);

const SETTINGS: Record<Theme, { sky: string[]; far: string; ground: string }> = {
  farm: { sky: ['#7fd4ff', '#e8f9ff', '#e8f9ff'], far: '#a8dc9a', ground: '#9fdc62' },
  reef: { sky: ['#38c4e8', '#1479c9', '#1479c9'], far: '#1a68b0', ground: '#f0d9a0' },
  space: { sky: ['#14104a', '#6a3aa8', '#6a3aa8'], far: '#4a3690', ground: '#7a62b8' },
  snow: { sky: ['#5f8fe0', '#c4d9ff', '#c4d9ff'], far: '#a9c0f0', ground: '#eef6ff' },
  beach: { sky: ['#8fdcff', '#e8f9ff', '#e8f9ff'], far: '#3fc0e0', ground: '#ffe9b0' },
  wood: { sky: ['#1f6f70', '#8fdcb0', '#8fdcb0'], far: '#3f9c7a', ground: '#5fb86a' },
  town: { sky: ['#9cc8ff', '#ffeef5', '#ffeef5'], far: '#b9b2e0', ground: '#c9ccd9' },
  desert: { sky: ['#ff9f6a', '#ffe9b8', '#ffe9b8'], far: '#e0a05a', ground: '#f7d98f' },
  sweets: { sky: ['#c9b0ff', '#ffe6f4', '#ffe6f4'], far: '#9fe6d2', ground: '#ffc4dc' },
};
const HEAVENS = rect(0, 0, PICTURE.width, PICTURE.horizon - 30);

function drawHeavens(pen: Pen, theme: Theme): void {
  if (theme === 'space')
    return sprinkle(HEAVENS, 40, (spot, roll) => disc(pen, spot, 0.4 + roll, '#ffffffb0'));
  if (theme === 'reef' || theme === 'wood') {
    rays(pen, xy(70, -50), 300, '#ffffff50', 22);
    return sprinkle(HEAVENS, 16, (spot, roll) => disc(pen, spot, 1 + 2 * roll, '#ffffff50'));
  }
  glow(pen, xy(36, 22), 70, '#fff8d0', 0.9);
  sprinkle(HEAVENS, 4, (spot, roll) =>
    drawCloud(pen, { ...spot, scale: 0.5 + 0.3 * roll, opacity: 0.6 }),
  );
}

export function drawSetting(pen: Pen, theme: Theme): void {
  const { sky, far, ground } = SETTINGS[theme];
  const { width, height, horizon } = PICTURE;
  const field = rect(0, horizon - 4, width, height - horizon + 4);
  box(pen, FRAME, 0, downward(pen, FRAME, sky));
  drawHeavens(pen, theme);
  if (theme === 'beach') drawHills(pen, rect(0, 26, width, 100), far, 2, 6);
  else drawHills(pen, rect(0, horizon - 44, width, 80), far, 36);
  if (theme === 'farm' || theme === 'wood' || theme === 'snow') {
    for (const tree of range(8)) {
      const placement = {
        x: 10 + 46 * tree,
        y: horizon + 6,
        scale: (theme === 'wood' ? 1.2 : 0.4) + 0.1 * (tree % 3),
        opacity: 0.55,
      };
      drawTree(pen, placement, darken(far, 0.1), theme === 'snow' ? 'fir' : 'round');
    }
  }
  if (theme === 'beach') drawHills(pen, shifted(field, 0, -4), '#ffffff', 10);
  drawHills(pen, field, ground, 10);
  drawHills(pen, rect(0, horizon + 56, width, 80), lighten(ground, 0.06), 24, 1);
  sprinkle(inset(field, 14), 26, (spot, roll) =>
    oval(pen, spot, 2 + (theme === 'space' ? 9 : 3) * roll, 1 + 1.5 * roll, darken(ground, 0.14)),
  );
}

/** `side` is 0 for the first picture and 1 for its twin. */
export function drawPicture(pen: Pen, theme: Theme, things: readonly Thing[], side: number): void {
  const afloat: readonly Prop[] = THEMES[theme].above;
  clipped(pen, FRAME, 10, () => {
    drawSetting(pen, theme);
    for (const { prop, mirrored, figures } of things) {
      const figure = figures[side];
      if (!figure) continue;
      placed(pen, { x: figure.x, y: figure.y, scale: figure.scale }, () => {
        if (!afloat.includes(prop)) shadow(pen, xy(2, 19), 20, 4.5, 0.3);
        placed(pen, { scale: xy(mirrored ? -1 : 1, 1) }, () =>
          drawSketch(pen, SKETCHES[prop], figure.design),
        );
      });
    }
  });
}

/** `share` is how much of the ring has been drawn. */
export function drawRing(pen: Pen, thing: Thing, color: string, share = 1): void {
  const { radius, ...centre } = circleOf(thing);
  for (const [stroke, width] of [
    ['#ffffff', 6],
    [color, 3.2],
  ] as const)
    arc(pen, centre, radius + 2, [-2, TAU * share - 2], { stroke, width });
}
