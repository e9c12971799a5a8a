/** The dumpling and the gadgets, each drawn round the origin. */
import { range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  disc,
  fade,
  glow,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  rect,
  rectAround,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { HOOK_REACH } from '../gadgets';
import type { Anchor, Gadget } from '../state';
import { drawSteamer, drawTeaSet, drawTrolley, drawWok } from './crockery';

export function drawDumpling(pen: Pen): void {
  shape(
    pen,
    'M-5-19Q-8-26-2-24Q0-28 3-24Q9-26 6-19Q24-12 23 5Q22 19 0 19Q-22 19-23 5Q-24-12-5-19z',
    lit(pen, '#fff0d2', 26, 1.8),
  );
  shape(pen, 'M-4-18Q-11-13-13-6M0-18V-8M5-18Q11-13 13-6', { stroke: '#d2a873', width: 1.6 });
  mirrored(pen, () => {
    disc(pen, xy(8, 4), 2.2, INK);
    oval(pen, xy(14, 8), 3.5, 2.2, '#ff9d9d');
  });
  shape(pen, 'M-3 8q3 4 6 0', { stroke: INK, width: 1.4 });
}

export function drawRope(pen: Pen, path: readonly Vec[], isNoodle = false): void {
  line(pen, path, '#3a1a1c', 6.5);
  line(pen, path, isNoodle ? '#ffd95e' : '#e9a45c', 4);
  if (!isNoodle) line(pen, path, '#a9562c', 3, [1, 6]);
}

export function drawStar(pen: Pen): void {
  glow(pen, ORIGIN, 30, '#ffd23f', 0.5);
  star(pen, ORIGIN, 16, lit(pen, '#ffd23f', 16, 1.8));
  disc(pen, xy(-3, -4), 2.2, '#fffbe0');
}

export function drawBubble(pen: Pen): void {
  const film = radial(pen, ORIGIN, 32, ['#b5f0ff08', [0.7, '#b5f0ff25'], '#d9b8ff90']);
  disc(pen, ORIGIN, 32, { fill: film, stroke: '#e4faff', width: 1.6 });
  arc(pen, ORIGIN, 25, [3.5, 4.4], { stroke: '#ffffff', width: 3.5 });
}

function drawFan(pen: Pen): void {
  shape(pen, 'M-20 0L6-28Q32 0 6 28z', lit(pen, '#4fd6c0', 28, 1.8));
  shape(pen, 'M1-22Q20 0 1 22', { stroke: '#fff6d8', width: 4 });
  shape(pen, 'M-26 3L15-15M-26 0H19M-26-3L15 15', { stroke: '#17695f', width: 1.4 });
  disc(pen, xy(-20, 0), 4.5, outlined('#ffd23f', 1.4));
  shape(pen, 'M28-10h9M31 0h13M28 10h9', { stroke: '#ffffff70', width: 2 });
}

function drawDrum(pen: Pen): void {
  shape(pen, 'M-43 2Q-50 16-40 30H40Q50 16 43 2z', lit(pen, '#e8402f', 46, 2));
  shape(pen, 'M-38 7L-26 27L-13 7L0 27L13 7L26 27L38 7', { stroke: '#ffd23f', width: 2 });
  box(pen, rect(-46, -2, 92, 9), 4, lit(pen, '#fff0d2', 46, 2));
}

function drawBurr(pen: Pen): void {
  star(pen, ORIGIN, 24, lit(pen, '#8fc93a', 24, 1.5), { points: 15, waist: 0.62 });
  oval(pen, ORIGIN, 11, 10, lit(pen, '#9c4f24', 11, 1.4));
  mirrored(pen, () =>
    shape(pen, 'M7-4L2-1L6 1z', { fill: '#ffffff', stroke: '#ffffff', width: 1.4 }),
  );
}

function drawPulley(pen: Pen, { toHoist, isUsed }: Anchor): void {
  const drop = isUsed ? 84 - toHoist / 4 : 30;
  drawRope(pen, [xy(-19, 0), xy(-25, drop)]);
  placed(pen, { x: -25, y: drop }, () =>
    shape(pen, 'M-5 0H5L3 5Q14 12 12 24H-12Q-14 12-3 5z', lit(pen, '#8d93b8', 24, 1.8)),
  );
  placed(pen, { angle: toHoist / 20 }, () => {
    disc(pen, ORIGIN, 20, lit(pen, '#4fd6c0', 20, 2));
    disc(pen, ORIGIN, 14, '#173a4a');
    for (const spoke of range(6))
      line(pen, [ORIGIN, vec.fromAngle((spoke * TAU) / 6, 15)], '#4fd6c0', 3);
    disc(pen, ORIGIN, 5, outlined('#ffd23f', 1.4));
  });
}

function drawHook(pen: Pen, isFree: boolean, isInReach: boolean): void {
  const color = isInReach ? '#7dffd4' : '#9fd8ff';
  if (isFree)
    disc(pen, ORIGIN, HOOK_REACH, {
      fill: fade(color, isInReach ? 0.12 : 0.04),
      stroke: fade(color, 0.6),
      width: 2,
      dash: [3, 9],
    });
  disc(pen, ORIGIN, 18, lit(pen, isFree ? '#2f9fe0' : '#5c6390', 18, 2));
  shape(pen, 'M1-11V-3A7 7 0 1 1-7 4', { stroke: '#ffffff', width: 3.4 });
}

export function drawGadget(pen: Pen, gadget: Gadget, dumpling: Vec, timeMs: number): void {
  switch (gadget.kind) {
    case 'steamer':
      return drawSteamer(pen, timeMs);
    case 'teacup':
    case 'teapot':
      return drawTeaSet(pen, gadget);
    case 'wok':
      return drawWok(pen, gadget);
    case 'trolley':
      return drawTrolley(pen, gadget);
    case 'roller': {
      const home = gadget.home - gadget.x;
      line(pen, [xy(home, 0), xy(home + gadget.span, 0)], '#b8e86a90', 4, [2, 9]);
      return placed(pen, { angle: gadget.x / 20 }, () => drawBurr(pen));
    }
    case 'bubble':
      return gadget.isUsed ? undefined : drawBubble(pen);
    case 'fan':
      return placed(pen, { angle: gadget.angle }, () => drawFan(pen));
    case 'drum':
      return placed(pen, { angle: gadget.angle }, () => drawDrum(pen));
    case 'burr':
      return drawBurr(pen);
    case 'pulley':
      return drawPulley(pen, gadget);
    case 'hook':
      return drawHook(pen, !gadget.isUsed, vec.distance(gadget, dumpling) <= HOOK_REACH);
    default:
      disc(pen, ORIGIN, 11, lit(pen, '#f0b23e', 11, 1.8));
      box(pen, rectAround(ORIGIN, 7), 1, '#5b3020');
  }
}
