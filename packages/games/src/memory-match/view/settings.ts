/** Where each picnic is spread: the ground, what lies about on it, and the backs of its cards. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  clipped,
  darken,
  disc,
  downward,
  fade,
  inset,
  lighten,
  line,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  shifted,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit } from '../../kits/arcade/view/toon';
import type { Setting } from '../levels';

const PARTY = ['#ffd23f', '#ff5d8f', '#3ddc97', '#4cc9f0'];
const SHELL = 'M0 9L-12-3Q-12-10-6-10Q0-15 6-10Q12-10 12-3zM0 9L-5-9M0 9L5-9';

interface Look {
  ground: string;
  cloth: string;
  back: string;
  /** What the backs of the cards carry. None means a daisy. */
  emblem?: string;
  /** Lies under the litter. */
  texture?(pen: Pen, area: Rect): void;
  /** Paints one thing that lies about, round the origin. `roll` runs from 0 to 1. */
  litter(pen: Pen, roll: number): void;
}

function drawLawnLitter(pen: Pen, roll: number): void {
  if (roll > 0.35) return shape(pen, 'M-5 4L-8-5M0 4V-9M5 4L8-4', { stroke: '#3f9445', width: 2 });
  star(
    pen,
    xy(0, 0),
    8,
    { fill: '#ffffff', stroke: '#ffffff', width: 3 },
    { points: 7, waist: 0.3 },
  );
  disc(pen, xy(0, 0), 3.5, '#ffc21f');
}

function drawPlanks(pen: Pen, area: Rect): void {
  for (const plank of range(area.height / 46 + 1)) {
    const board = rect(area.x, area.y + 46 * plank, area.width, 44);
    box(pen, board, 0, downward(pen, board, [plank % 2 ? '#d19a5b' : '#c68c50', '#b87c44']));
    box(pen, rect(area.x + ((plank * 237) % area.width), board.y, 2, 44), 0, '#8a5a30');
  }
}

function drawFarmLitter(pen: Pen, roll: number): void {
  if (roll < 0.12) return oval(pen, xy(0, 0), 8, 10.5, lit(pen, '#fff1d6', 10));
  shape(pen, 'M-14 3L13-4M-9-6L10 5', { stroke: '#f7d56b', width: 1.8 });
}

function drawSurf(pen: Pen, area: Rect): void {
  ['#dcb877', '#ffffff', '#6fdcea', '#2bb3dd'].forEach((color, wave) => {
    for (const crest of range(area.width / 70 + 2))
      oval(pen, xy(70 * crest - 20 * wave, area.y), 62, 84 - 9 * wave - wave * wave * 2, color);
  });
}

function drawBeachLitter(pen: Pen, roll: number): void {
  if (roll < 0.12) star(pen, xy(0, 0), 13, lit(pen, '#ff8a5c', 13), { waist: 0.42 });
  else if (roll < 0.24) shape(pen, SHELL, lit(pen, '#ffd9e8', 12));
  else disc(pen, xy(0, 0), 1.6, '#c9a062');
}

function drawBunting(pen: Pen, area: Rect): void {
  const hooks = range(area.width / 30 + 2).map((flag) =>
    xy(30 * flag - 15, 54 + 16 * Math.abs(Math.sin(flag * 0.52))),
  );
  line(pen, hooks, '#ffffffa0', 1.5);
  hooks.forEach((hook, flag) =>
    placed(pen, hook, () => shape(pen, 'M-11 0H11L0 24z', lit(pen, at(PARTY, flag % 4), 20, 1))),
  );
}

function drawConfetti(pen: Pen, roll: number): void {
  const color = at(PARTY, Math.floor(roll * 97) % PARTY.length);
  if (roll < 0.25) shape(pen, 'M-12 0q4-9 8 0t8 0t8 0', { stroke: color, width: 2.5 });
  else box(pen, rect(-4, -2, 8, 4), 1, color);
}

function drawTwinkle(pen: Pen, roll: number): void {
  star(pen, xy(0, 0), 2 + 6 * roll * roll, fade('#fff3b8', 0.8), { points: 4, waist: 0.3 });
}

export const LOOKS: Record<Setting, Look> = {
  garden: { ground: '#68bf55', cloth: '#2fbfae', back: '#ff6b5e', litter: drawLawnLitter },
  farm: {
    ground: '#8a5a30',
    cloth: '#e8504a',
    back: '#3d9be9',
    texture: drawPlanks,
    litter: drawFarmLitter,
    emblem: 'M0-12C22-26 30 22 6 22Q0 19-6 22C-30 22-22-26 0-12zM1-16Q2-28 13-27Q11-17 1-16z',
  },
  beach: {
    ground: '#f5d999',
    cloth: '#3d9be9',
    back: '#ff9433',
    texture: drawSurf,
    litter: drawBeachLitter,
    emblem: 'M-24-12L-13-4Q8-26 26 0Q8 26-13 4L-24 12Q-20 0-24-12z',
  },
  party: {
    ground: '#7a4fd1',
    cloth: '#ff7ab0',
    back: '#22b596',
    texture: drawBunting,
    litter: drawConfetti,
    emblem: 'M-20 16L-24-14L-10-3L0-21L10-3L24-14L20 16z',
  },
  fair: {
    ground: '#232a73',
    cloth: '#f5b02e',
    back: '#8a5cf0',
    texture: drawBunting,
    litter: drawTwinkle,
    emblem: 'M0-24L7-8L24-7L11 5L15 22L0 13L-15 22L-11 5L-24-7L-7-8z',
  },
};

function drawBlanket(pen: Pen, blanket: Rect, color: string): void {
  box(pen, shifted(blanket, 3, 5), 14, '#120a2e40');
  box(pen, blanket, 14, lighten(color, 0.72));
  clipped(pen, blanket, 14, () => {
    for (const band of range(Math.max(blanket.width, blanket.height) / 44 + 1)) {
      box(pen, { ...blanket, x: blanket.x + 44 * band, width: 22 }, 0, fade(color, 0.4));
      box(pen, { ...blanket, y: blanket.y + 44 * band, height: 22 }, 0, fade(color, 0.4));
    }
  });
  box(pen, blanket, 14, { stroke: darken(color, 0.15), width: 4 });
  box(pen, blanket, 14, { stroke: '#ffffffc0', width: 1.2, dash: [4, 5] });
}

/** The blanket is spread under `cards`. */
export function drawSetting(pen: Pen, area: Rect, cards: Rect, setting: Setting): void {
  const look = LOOKS[setting];
  box(pen, area, 0, downward(pen, area, [lighten(look.ground, 0.1), darken(look.ground, 0.1)]));
  look.texture?.(pen, area);
  sprinkle(shifted(area, 0, 80), Math.round((area.width * area.height) / 2600), (spot, roll) =>
    placed(pen, { ...spot, angle: Math.sin(roll * 90) * 0.6 }, () => look.litter(pen, roll)),
  );
  drawBlanket(pen, inset(cards, -6), look.cloth);
}
