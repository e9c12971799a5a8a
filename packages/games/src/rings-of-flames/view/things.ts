/** Gems, feathers, geysers and thunderclouds. */
import { range } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  fade,
  glow,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  rectAround,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawCloud } from '../../kits/arcade/view/scenery';
import { drawEye, INK, lit, mirrored } from '../../kits/arcade/view/toon';
import { SKY, spotOf, type Thing } from '../course';
import { GEYSER_REACH } from '../things';
import type { FlightStage } from './camera';
import { PALETTE } from './palette';

const VANE = 'M-9 12C-14-2-2-16 13-18Q13-10 9-6L4-5L8-2Q6 4 1 6L-3 6L-1 9Q-5 12-9 12z';

export function drawGem(pen: Pen): void {
  glow(pen, ORIGIN, 20, PALETTE.gem, 0.45);
  shape(pen, 'M-6-8H6L11-2L0 11L-11-2z', lit(pen, PALETTE.gem, 11, 1.5));
  shape(pen, 'M-6-7H2L-3-2H-9zM-3-2H4L0 8z', '#ffffff8c');
}

export function drawFeather(pen: Pen): void {
  shape(pen, VANE, lit(pen, PALETTE.flame, 16, 1.5));
  shape(pen, 'M-12 18Q-6 0 7-12', { stroke: '#d9362e', width: 1.8 });
}

function drawPrize(pen: Pen): void {
  glow(pen, ORIGIN, 36, PALETTE.flame, 0.9);
  disc(pen, ORIGIN, 21, { fill: '#c4203c', stroke: '#fff3b8', width: 2.4 });
  placed(pen, { scale: 0.85 }, () => drawFeather(pen));
}

function drawStorm(pen: Pen): void {
  glow(pen, ORIGIN, 56, '#ffe95e', 0.5);
  shape(pen, 'M-3 10H9L3 21H10L-6 40L-2 26H-9z', lit(pen, '#ffe23d', 30, 1.5));
  drawCloud(pen, { y: 5, scale: xy(0.88, 0.98) }, '#fff3a8');
  drawCloud(pen, { y: 4, scale: xy(0.82, 0.88) }, '#4a3f75');
  mirrored(pen, (side) => {
    drawEye(pen, xy(8, -3), 4.6, xy(-side, 0.2));
    shape(pen, 'M2-6L14-11', { stroke: INK, width: 3 });
  });
  shape(pen, 'M-6 9Q0 3 6 9', { stroke: INK, width: 2.2 });
}

/** Its vent is at the origin. It lifts all the way to the top of the sky. */
function drawGeyser(pen: Pen, timeMs: number): void {
  const column = rect(-GEYSER_REACH, -SKY - 60, 2 * GEYSER_REACH, SKY + 60);
  box(pen, column, 0, downward(pen, column, ['#ffffff00', [0.3, '#ffffff26'], '#e6fffb80']));
  for (const puff of range(22)) {
    const risen = (timeMs / 2100 + puff / 22) % 1;
    const spot = xy(Math.sin(puff * 2.4) * (6 + 20 * risen), -20 - SKY * risen);
    disc(pen, spot, 13 + 9 * risen + 3 * (puff % 3), fade('#ffffff', 0.6 * (1 - risen)));
    if (puff % 5 === 0)
      placed(pen, { y: spot.y, opacity: 1 - risen }, () =>
        shape(pen, 'M-10 5L0-5L10 5', { stroke: '#178a9c', width: 3.5 }),
      );
  }
  shape(pen, 'M-48 12Q-26-2-19-30H19Q26-2 48 12z', lit(pen, '#e0a86b', 40, 2));
  shape(pen, 'M-22-16Q0-10 22-16M-30-3Q0 4 30-3', { stroke: '#a8653c', width: 2 });
  oval(pen, xy(0, -30), 19, 5, { fill: '#d6fff5', stroke: '#7a4a30', width: 2 });
}

const SPRITES = {
  gem: { paint: drawGem, size: 42 },
  feather: { paint: drawPrize, size: 74 },
  storm: { paint: drawStorm, size: 114 },
};

export function drawThing(stage: FlightStage, pen: Pen, thing: Thing, tick: number): void {
  const { kind, x, y } = thing;
  if (kind === 'geyser') return placed(pen, { x, y }, () => drawGeyser(pen, stage.timeMs));
  const { paint, size } = SPRITES[kind];
  placed(pen, spotOf(thing, tick), () => stage.cached(pen, kind, rectAround(ORIGIN, size), paint));
}
