/** The garden path that spells a letter, the ladybird on it, and what the letter turns into. */
import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  centreOf,
  chip,
  disc,
  divide,
  downward,
  easeBack,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  pulse,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, INK, lit, outlined } from '../../kits/arcade/view/toon';
import { PAPER } from '../../kits/playroom/view/gallery';
import { type Figure, FIGURES } from '../../kits/storybook/figures';
import type { Setting } from '../../kits/storybook/settings';
import { drawFigure, drawSetting } from '../../kits/storybook/view/ink';
import { FIRST_DIGIT, FIRST_PATTERN, FIRST_SMALL, GLYPHS } from '../glyphs';
import type { Ink, Work } from '../rules';

const RAINBOW = ['#ff5a6a', '#ff9a3a', '#ffd83f', '#5fd870', '#4fb8ff', '#a874f5'];
const WIDTH = 11;
/** By letter, the place where its picture is at home. */
const HOMES: Partial<Record<string, Setting>> = {
  b: 'wood',
  e: 'plain',
  f: 'wood',
  g: 'plain',
  h: 'wood',
  i: 'snow',
  j: 'reef',
  k: 'jungle',
  l: 'plain',
  n: 'snow',
  o: 'night',
  p: 'snow',
  q: 'rainbow',
  t: 'reef',
  u: 'rainbow',
  v: 'jungle',
  w: 'bay',
  x: 'rainbow',
  y: 'bay',
  z: 'plain',
};
const COUNTED: readonly Figure[] = [
  'duck',
  'lion',
  'rabbit',
  'pig',
  'frog',
  'penguin',
  'owl',
  'apple',
  'butterfly',
  'duck',
];

/** By pattern, who moves that way or has that shape, and where. */
const PATTERNED: readonly (readonly [Figure, Setting])[] = [
  ['frog', 'meadow'],
  ['fish', 'reef'],
  ['volcano', 'jungle'],
  ['panda', 'jungle'],
  ['yacht', 'bay'],
  ['castle', 'night'],
  ['cat', 'rainbow'],
  ['butterfly', 'meadow'],
  ['snail', 'wood'],
  ['rocket', 'space'],
];

/** She faces right, and is 16 units long. */
export function drawLadybird(pen: Pen, walk: number): void {
  for (const side of [1, -1])
    placed(pen, { scale: xy(1, side) }, () => {
      for (const leg of [-4, -1, 2])
        line(pen, [xy(leg, 4), xy(leg + Math.sin(walk + leg * side), 8)], INK, 0.9);
      shape(pen, 'M8 1.5Q11 2 11.5 4.5', { stroke: INK, width: 0.6 });
      disc(pen, xy(11.5, 4.5), 0.9, INK);
    });
  disc(pen, xy(5.5, 0), 4.2, INK);
  oval(pen, xy(-1.5, 0), 6.8, 6.4, lit(pen, '#f5384a', 7, 0.6));
  line(pen, [xy(-8, 0), xy(5, 0)], INK, 0.5);
  for (const side of [1, -1]) {
    disc(pen, xy(0.5, 3.2 * side), 1.5, INK);
    disc(pen, xy(-4.2, 2.6 * side), 1.2, INK);
    drawEye(pen, xy(7, 1.9 * side), 1.7, xy(0.7, 0));
  }
}

export function drawInk(pen: Pen, points: readonly Vec[], ink: Ink): void {
  line(
    pen,
    points,
    { rainbow: '#ffffff', flowers: '#2f9a54', candy: '#d9304f', stars: '#3a35a0' }[ink],
    WIDTH + 1.2,
  );
  points.forEach((point, step) => {
    const before = points[step - 1] ?? point;
    if (ink === 'rainbow')
      line(
        pen,
        [before, point],
        blend(
          at(RAINBOW, Math.floor(step / 5) % 6),
          at(RAINBOW, Math.floor(step / 5 + 1) % 6),
          (step % 5) / 5,
        ),
        WIDTH,
      );
    else if (ink === 'candy') disc(pen, point, WIDTH / 2, step % 4 < 2 ? '#ff5f7e' : '#ffffff');
    else if (step % 3 > 0) return;
    else if (ink === 'stars') star(pen, point, 3.2 + (step % 2), '#ffe04f');
    else {
      for (const petal of range(5))
        disc(
          pen,
          vec.add(point, vec.fromAngle(step + (petal * TAU) / 5, 2.6)),
          2,
          at(['#ffffff', '#ff9ac8', '#c9a8ff'], (step / 3) % 3),
        );
      disc(pen, point, 1.6, '#ffd83f');
    }
  });
}

export function drawLawn(pen: Pen, glyph: number): void {
  const isSmall = glyph >= FIRST_SMALL && glyph < FIRST_DIGIT;
  box(pen, PAPER, 0, downward(pen, PAPER, ['#b8ec7a', '#7ed060']));
  sprinkle(PAPER, 34, (spot, roll) =>
    placed(pen, spot, () => {
      if (roll < 0.7)
        return shape(pen, 'M-1 0l-1-2M0 0v-2.6M1 0l1-2', { stroke: '#4fae4a', width: 0.5 });
      star(pen, ORIGIN, 2, '#ffffff', { points: 6, waist: 0.6 });
      disc(pen, ORIGIN, 0.7, '#ffc93c');
    }),
  );
  for (const y of isSmall ? [10, 34, 72] : [16, 50, 84])
    line(pen, [xy(0, y), xy(100, y)], '#ffffff90', 0.5, y > 70 ? undefined : [2, 2]);
}

export function drawLetter(pen: Pen, { glyph, stroke, step, ink }: Work): void {
  const { strokes } = at(GLYPHS, glyph);
  for (const points of strokes) line(pen, points, '#b8894a', WIDTH + 3.4);
  for (const points of strokes) line(pen, points, '#fff3d6', WIDTH + 1.6);
  for (const points of strokes.slice(0, stroke)) drawInk(pen, points, ink);
  if (step > 0) drawInk(pen, (strokes[stroke] ?? []).slice(0, step + 1), ink);
}

export const headingAt = (points: readonly Vec[], step: number): number =>
  vec.angleOf(
    vec.subtract(
      at(points, Math.min(step + 2, points.length - 1)),
      at(points, Math.max(0, step - 1)),
    ),
  );

export function drawWay(pen: Pen, points: readonly Vec[], step: number, timeMs: number): void {
  points.forEach((point, index) => {
    if (index <= step || index > step + 13 || index % 3 > 0 || index > points.length - 3) return;
    const scale = 1 + 0.35 * pulse(timeMs - 45 * index, 1100);
    placed(pen, { ...point, scale, angle: headingAt(points, index) }, () =>
      shape(pen, 'M-1-2L1 0-1 2', { stroke: '#e8632c', width: 1.1 }),
    );
  });
  placed(pen, at(points, points.length - 1), () =>
    shape(pen, 'M-4 4C-6-3 0-5 5-5C5 1 3 6-4 4zM-4 4L2-2', outlined('#3fbf5a', 0.6)),
  );
}

export function figureOf(glyph: number): Figure {
  const initial = at(GLYPHS, glyph).character.toLowerCase();
  return (
    PATTERNED[glyph - FIRST_PATTERN]?.[0] ??
    COUNTED[glyph - FIRST_DIGIT] ??
    at(
      Object.keys(FIGURES).filter((name): name is Figure => name.startsWith(initial)),
      0,
    )
  );
}

/** `grown` runs from 0, when the letter still fills the sheet, to 1. */
export function drawReward(pen: Pen, work: Work, grown: number, timeMs?: number): void {
  const [figure, pattern] = [figureOf(work.glyph), PATTERNED[work.glyph - FIRST_PATTERN]];
  const count = pattern ? -1 : work.glyph - FIRST_DIGIT;
  const home = pattern?.[1] ?? HOMES[at(GLYPHS, work.glyph).character.toLowerCase()];
  placed(pen, { opacity: Math.min(1, 2 * grown) }, () =>
    drawSetting(pen, home ?? 'meadow', PAPER, 0.4),
  );
  const scale = easeBack(grown) + 0.001;
  if (count < 0) drawFigure(pen, figure, { x: 60, y: 54, scale: 0.92 * scale }, timeMs);
  if (count < 0 && !pattern) {
    placed(pen, { x: 50, y: 93, scale: 0.3 * scale }, () =>
      chip(pen, figure.toUpperCase(), ORIGIN, { size: 22, background: '#3a2f58' }),
    );
  }
  if (count === 0) oval(pen, xy(58, 72), 26 * scale, 9 * scale, outlined('#7fd0fa', 0.6));
  const columns = count > 4 ? 3 : Math.min(2, count);
  for (const place of range(Math.max(0, count))) {
    const spot = centreOf(
      at(divide(rect(30, 28, 68, 70), columns, Math.ceil(count / columns), 0), place),
    );
    drawFigure(pen, figure, { ...spot, scale: (0.9 * scale) / columns }, timeMs);
  }
  placed(pen, { scale: 1 - 0.6 * grown, x: -2 * grown }, () => drawLetter(pen, work));
}
