/** The colours and sky of each land. */
import { range, type Vec } from '@playloft/engine/rules';
import {
  disc,
  downward,
  fade,
  glow,
  line,
  oval,
  type Pen,
  type Rect,
  rays,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, sprinkle } from '../../kits/arcade/view/scenery';
import type { LandId } from '../lands';
import { t } from '../messages';
import {
  drawIcePeak,
  drawMesa,
  drawRuin,
  drawSeaStack,
  drawShrine,
  drawVolcano,
  type Landmark,
} from './landmarks';

export interface Look {
  sky: readonly [zenith: string, middle: string, horizon: string];
  /** Paints what hangs in the sky. `light` is where its sun or moon belongs. */
  heavens(this: void, pen: Pen, area: Rect, light: Vec): void;
  landmark: Landmark;
  ranges: readonly [far: string, near: string];
  /** The lava, water or cloud along the bottom, from its crest down. */
  floor: readonly string[];
  /** What drifts in the air. It falls this many skies a second, and rises if that is negative. */
  motes: { color: string; fall: number };
  /** The title of a run that ends in the floor. */
  fall: string;
}

function drawStars(pen: Pen, area: Rect): void {
  sprinkle({ ...area, height: area.height / 2 }, 60, (spot, roll) =>
    disc(pen, spot, 0.5 + 0.8 * roll, fade('#ffffff', 0.2 + 0.6 * roll)),
  );
}

function drawMoon(pen: Pen, area: Rect, light: Vec): void {
  drawStars(pen, area);
  glow(pen, light, 130, '#ffb8d9', 0.35);
  disc(pen, light, 34, '#f7d9ea');
  disc(pen, xy(light.x - 10, light.y - 9), 7, '#8a247229');
  disc(pen, xy(light.x + 12, light.y + 4), 9, '#8a247229');
  disc(pen, xy(light.x - 8, light.y + 16), 4, '#8a247229');
}

function drawAurora(pen: Pen, area: Rect): void {
  drawStars(pen, area);
  ['#9a6bff', '#4dffb8'].forEach((color, veil) => {
    for (const step of range(area.width / 4)) {
      const x = area.x + 4 * step;
      const hem = area.height * (0.24 + 0.12 * veil) + 34 * Math.sin(x / 75 + 2 * veil);
      const height = 110 + 20 * Math.sin(x / 17);
      const fold = { x, y: hem - height, width: 4, height };
      const light = downward(pen, fold, [fade(color, 0), [0.85, fade(color, 0.2)], fade(color, 0)]);
      line(pen, [fold, xy(x, hem)], light, 8);
    }
  });
}

function drawClouds(pen: Pen, area: Rect, color: string, opacity: number): void {
  for (const cloud of range(area.width / 130)) {
    const y = area.height * (0.1 + 0.3 * ((cloud * 0.62) % 1));
    drawCloud(pen, { x: 50 + 140 * cloud, y, scale: 1 + (cloud % 3) * 0.3, opacity }, color);
  }
}

/** Shafts of sun through a roof of leaves, from which creepers hang. */
function drawCanopy(pen: Pen, area: Rect, light: Vec): void {
  rays(pen, xy(light.x, -60), area.height * 1.2, fade('#f1ffc2', 0.3), 22);
  for (const creeper of range(area.width / 70)) {
    const [x, length] = [30 + 70 * creeper, 70 + 90 * ((creeper * 0.62) % 1)];
    line(pen, [xy(x, 0), xy(x, length)], '#1f7a52', 2);
    for (const leaf of range(length / 14))
      oval(pen, xy(x + (leaf % 2 ? 5 : -5), length - 14 * leaf), 6, 3, '#2a9160');
  }
  drawCeiling(pen, area, ['#17694a', '#0a4435']);
}

function sunny(color: string, radius: number): Look['heavens'] {
  return (pen, area, light) => {
    rays(pen, light, area.height * 0.8, fade(color, 0.22));
    glow(pen, light, radius * 3.5, color, 0.6);
    disc(pen, light, radius, color);
    drawClouds(pen, area, '#ffffff', 0.3);
  };
}

function drawOvercast(pen: Pen, area: Rect, light: Vec): void {
  glow(pen, light, 220, '#bcd4f0', 0.35);
  drawCeiling(pen, area, ['#3d4c70', '#232c4d']);
}

function drawCeiling(pen: Pen, area: Rect, banks: readonly string[]): void {
  banks.forEach((color, bank) => {
    for (const cloud of range(area.width / 110 + 1))
      drawCloud(pen, { x: 110 * cloud + 50 * bank, y: 42 - 32 * bank, scale: xy(2, -2) }, color);
  });
}

export const LOOKS: Record<LandId, Look> = {
  peaks: {
    sky: ['#1d0f45', '#8a2472', '#ff6a2b'],
    heavens: drawMoon,
    landmark: drawVolcano,
    ranges: ['#5f1b5a', '#341142'],
    floor: ['#ffc933', '#ff6a2b', '#d92e2e'],
    motes: { color: '#ffc933', fall: -0.13 },
    fall: t('Into the lava'),
  },
  canyon: {
    sky: ['#14658f', '#58b0b8', '#ffd9a0'],
    heavens: sunny('#fff3cf', 36),
    landmark: drawMesa,
    ranges: ['#d08a68', '#9c4630'],
    floor: ['#d6fff5', '#3fd0c9', '#178a9c'],
    motes: { color: '#fff0d0', fall: -0.04 },
    fall: t('Into the hot springs'),
  },
  fjord: {
    sky: ['#060f35', '#123f73', '#4fa3c7'],
    heavens: drawAurora,
    landmark: drawIcePeak,
    ranges: ['#4a7fb8', '#24508c'],
    floor: ['#f0fbff', '#6cc4ec', '#1c5a9e'],
    motes: { color: '#ffffff', fall: 0.12 },
    fall: t('Into the fjord'),
  },
  jungle: {
    sky: ['#07403f', '#2a8a62', '#d6e87e'],
    heavens: drawCanopy,
    landmark: drawRuin,
    ranges: ['#3b9463', '#14583f'],
    floor: ['#b5ec6b', '#3f9e58', '#14503f'],
    motes: { color: '#eaff7a', fall: -0.05 },
    fall: t('Into the swamp'),
  },
  temple: {
    sky: ['#3d4fc4', '#9a86e8', '#ffc7dc'],
    heavens: sunny('#fff6e0', 44),
    landmark: drawShrine,
    ranges: ['#b9a0ea', '#8f78d6'],
    floor: ['#ffffff', '#f6e3fa', '#d9c2f2'],
    motes: { color: '#ffe3f1', fall: 0.06 },
    fall: t('Lost in the clouds'),
  },
  coast: {
    sky: ['#27335c', '#56709a', '#a3c2c9'],
    heavens: drawOvercast,
    landmark: drawSeaStack,
    ranges: ['#54698c', '#2c3a5c'],
    floor: ['#e3f4f7', '#3f8ba3', '#1b4468'],
    motes: { color: '#d4e8ff', fall: 1.1 },
    fall: t('Into the sea'),
  },
};
