/** A room as one long wall of eight bays, the first of which is the door. */
import { at, PI, range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  darken,
  divide,
  lighten,
  type Pen,
  placed,
  rect,
  rectAround,
  shadow,
  xy,
} from '@playloft/engine/stage';
import { dots, drawLayers, ellipse, type Layer, slab } from '../../kits/arcade/view/layers';
import { INK, lit, outlined } from '../../kits/arcade/view/toon';
import type { Curio } from '../../kits/curios/names';
import { drawCurio } from '../../kits/curios/view/art';
import { drawPortrait, type Mood } from '../../kits/rivals/view/portrait';
import { drawSun, drawWash } from '../../kits/sports/view/horizons';
import { isCode, ROOMS, visitOf, VISITS } from '../plans';
import { type Box, CODES, type Tool } from '../state';
import { drawSeal } from './seals';

export const BAY = 180;
export const TALL = 400;
const FLOOR = 330;
/** Through the window, on each visit. */
const SKIES = [
  ['#6cc4ff', '#e6f8ff'],
  ['#7a55c9', '#ffa878'],
  ['#0b0d33', '#3a3590'],
  ['#8fa8e8', '#ffd0b0'],
  ['#252c48', '#66789a'],
];

const DECOR: readonly { wall: string; wood: string; motif: Curio; things: readonly Curio[] }[] = [
  { wall: '#f5c4d0', wood: '#7fb8d9', motif: 'kite', things: ['teddy', 'train', 'ball', 'robot'] },
  {
    wall: '#cfe6b8',
    wood: '#c48a4f',
    motif: 'pear',
    things: ['jar', 'cheese', 'teapot', 'cupcake'],
  },
  { wall: '#4f8a72', wood: '#8a4f2f', motif: 'feather', things: ['book', 'globe', 'lamp', 'owl'] },
  { wall: '#4f7fb5', wood: '#a8703a', motif: 'anchor', things: ['boat', 'bottle', 'shell', 'hat'] },
  {
    wall: '#d9a566',
    wood: '#6a7494',
    motif: 'pencil',
    things: ['robot', 'plane', 'brush', 'camera'],
  },
  { wall: '#b8dcf5', wood: '#6f8fc4', motif: 'gem', things: ['fish', 'bottle', 'mitten', 'jar'] },
  { wall: '#e6c07a', wood: '#b5603a', motif: 'cat', things: ['crown', 'cat', 'jar', 'ring'] },
  {
    wall: '#3f3a85',
    wood: '#8a6fc4',
    motif: 'rocket',
    things: ['globe', 'rocket', 'book', 'hourglass'],
  },
];

const decorOf = (level: number): (typeof DECOR)[number] => at(DECOR, (level - 1) % ROOMS);

export function drawPorter(pen: Pen, pet: string, mood: Mood): void {
  const animal = (['owl', 'tiger'] as const).find((one) => one === pet) ?? 'fox';
  drawLayers(pen, [
    ['M-22 46Q-22 16 0 16T22 46z', '#b02a4a'],
    [dots(2.2, [0, 30], [0, 39]), '#ffd04a'],
  ]);
  drawPortrait(pen, animal, mood);
  drawLayers(pen, [
    [slab(-9, -28, 18, 11), '#b02a4a'],
    ['M-9-19H9', '#ffd04a', 2],
  ]);
}

export function drawPetPortrait(pen: Pen, pet: string): void {
  placed(pen, { y: -8, scale: 1.15 }, () => drawPorter(pen, pet, 'happy'));
}

/** One bay's wall and floor, with ornaments where it has no clue or no box. */
export function drawBay(
  pen: Pen,
  level: number,
  bay: number,
  isBare: { above: boolean; below: boolean },
): void {
  const { wall, wood, motif, things } = decorOf(level);
  const thing = (offset: number, x: number, y: number, scale: number): void =>
    placed(pen, { x, y, scale }, () =>
      drawCurio(pen, at(things, (bay + offset) % things.length), (bay + offset) % 6),
    );
  box(pen, rect(-1, -200, BAY + 2, FLOOR + 200), 0, wall);
  for (const [index, spot] of divide(rect(0, -180, BAY, 420), 3, 7, 0).entries())
    if (index % 2 === bay % 2)
      placed(pen, { ...centreOf(spot), scale: 0.5 }, () =>
        drawCurio(pen, motif, 0, [lighten(wall, 0.22), 1]),
      );
  drawLayers(pen, [
    [slab(-1, 236, BAY + 2, 96), darken(wall, 0.18)],
    [slab(14, 252, 68, 60) + slab(98, 252, 68, 60), darken(wall, 0.1)],
    [slab(-1, 230, BAY + 2, 8) + slab(-1, 322, BAY + 2, 10), wood],
  ]);
  for (const board of range(8))
    box(pen, rect(-1, FLOOR + 26 * board, BAY + 2, 26), 0, {
      fill: board % 2 ? darken(wood, 0.3) : darken(wood, 0.22),
      stroke: darken(wood, 0.45),
      width: 1,
    });
  if (isBare.above && bay % 2 === 0) {
    const pane = rect(36, 44, 108, 140);
    clipped(pen, pane, 50, () => {
      drawWash(pen, pane, at(SKIES, visitOf(level)));
      if (visitOf(level) === VISITS - 1)
        drawLayers(pen, [['M100 44L78 104H94L76 164L116 92H98L118 44z', '#ffe45e']]);
      else drawSun(pen, xy(112, 92), 12, '#fff6d0');
    });
    box(pen, pane, 50, { stroke: wood, width: 7 });
    drawLayers(pen, [['M72 48V180M108 48V180M36 120H144', wood, 4]]);
  } else if (isBare.above) {
    drawLayers(pen, [[slab(18, 150, 144, 8), wood]]);
    for (const place of range(3)) thing(place, 44 + 46 * place, 129, 1.05);
  }
  if (!isBare.below) return;
  drawLayers(pen, [
    ['M56 296V368M124 296V368', darken(wood, 0.1), 7],
    [slab(40, 288, 100, 11), wood],
  ]);
  thing(3, 90, 256, 1.6);
}

export function drawDoor(
  pen: Pen,
  level: number,
  gems: { held: number; needed: number },
  open: number,
): void {
  const { wood } = decorOf(level);
  box(pen, rect(20, 60, 140, 272), [70, 70, 0, 0], {
    fill: '#fff6c8',
    stroke: darken(wood, 0.4),
    width: 9,
  });
  placed(pen, { x: 24, scale: xy(1 - 0.8 * open, 1) }, () => {
    box(pen, rect(0, 64, 132, 266), [66, 66, 0, 0], lit(pen, wood, 200, 2, xy(66, 190)));
    drawLayers(pen, [
      [slab(18, 236, 96, 74), darken(wood, 0.12)],
      [ellipse(114, 214, 7), '#ffd04a'],
    ]);
    for (const gem of range(gems.needed))
      placed(
        pen,
        {
          ...vec.add(
            xy(66, 146),
            vec.fromAngle((gem * TAU) / gems.needed - PI / 2, gems.needed > 1 ? 34 : 0),
          ),
          scale: 0.75,
        },
        () => drawCurio(pen, 'gem', gem % 6, gem < gems.held ? undefined : [darken(wood, 0.55), 1]),
      );
  });
}

const CHEST = (color: string): Layer[] => [
  [slab(-58, -56, 116, 56), color],
  ['M-58-56Q-58-88-30-88H30Q58-88 58-56z', lighten(color, 0.12)],
  ['M-38-87V0M38-87V0', '#ffd04a', 6],
];
const HOLDERS: Record<Tool, (wood: string) => Layer[]> = {
  key: (wood) => [
    ...CHEST(wood),
    ['M-9-56Q0-82 9-56', '#b4bed6', 4],
    [slab(-15, -56, 30, 26), '#ffd04a'],
    [`${ellipse(0, -47, 4)}M-2-45h4l1 9h-6z`, INK],
  ],
  scissors: () => [
    [slab(-50, -76, 100, 76), '#e8c48a'],
    ['M0-76V0M-50-38H50M0-76Q-26-100-16-76M0-76Q26-100 16-76', '#c9304a', 5],
  ],
  screwdriver: () => [
    [slab(-54, -80, 108, 80), '#9aa5c4'],
    ['M-34-60H34M-34-46H34M-34-32H34M-34-18H34', '#4a5274', 5],
    [dots(5.5, [-44, -70], [44, -70], [-44, -10], [44, -10]), '#e6ebf7'],
    ['M-47-70h6M41-70h6M-47-10h6M41-10h6', INK, 1.6],
  ],
  hammer: () => [
    ['M-26-10V0M24-10V0', '#e87f9f', 14],
    ['M18-66L34-82L38-58z', '#e87f9f'],
    [ellipse(0, -40, 48, 34), '#ffa8c0'],
    [ellipse(48, -38, 9, 12), '#e87f9f'],
    ['M28-50h.1M-12-68H8', INK, 4],
    ['M-30-52l10 8-6 8 10 8', '#b0506f', 1.6],
  ],
  magnet: () => [
    ['M-16-110H16V-70Q44-56 36 0H-36Q-44-56-16-70z', '#b8e6e0'],
    [slab(-14, -20, 28, 15), '#8a94b4'],
    ['M-24-54Q-30-36-26-16', '#ffffff', 3],
  ],
  candle: () => [
    ['M-48 0L-52-66L-20-86L44-78L52 0z', '#c4ecff'],
    [slab(-16, -50, 32, 26), '#8fc4e6'],
    ['M-40-60L-22-74M30-66L38-30', '#ffffff', 4],
  ],
};

/** It stands on the origin. */
export function drawHolder(pen: Pen, level: number, { lock, answer, isOpen }: Box): void {
  const { wood } = decorOf(level);
  shadow(pen, xy(6, 0), 72, 14, 0.5);
  if (isOpen)
    return drawLayers(pen, [
      ['M-50-44L-44-84H44L50-44z', darken(wood, 0.45)],
      [slab(-54, -44, 108, 44), wood],
      ['M-36-44V0M36-44V0', '#ffd04a', 6],
    ]);
  if (!isCode(lock)) return drawLayers(pen, HOLDERS[lock](wood));
  drawLayers(
    pen,
    CODES.indexOf(lock) % 2
      ? [
          [slab(-52, -98, 104, 98), '#6a7494'],
          [slab(-43, -89, 86, 80), '#8a94b4'],
        ]
      : CHEST(wood),
  );
  for (const dial of range(answer.length))
    box(
      pen,
      rectAround(xy(15 * (dial - (answer.length - 1) / 2), -30), 13, 19),
      3,
      outlined('#fff6e3', 1.3),
    );
  placed(pen, { y: -64, scale: 1.2 }, () => drawSeal(pen, lock));
}
