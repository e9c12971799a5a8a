/** The four grounds, one for each kind of weather, and what can be seen over their stands. */
import { range } from '@playloft/engine/rules';
import { box, disc, glow, type Pen, placed, type Rect, shape, xy } from '@playloft/engine/stage';
import { drawCloud, drawHills, drawTree } from '../../kits/arcade/view/scenery';
import {
  drawCity,
  drawFloodlight,
  drawPeaks,
  drawSea,
  drawStars,
  drawSun,
  footing,
  footOf,
} from '../../kits/sports/view/horizons';
import type { Weather } from '../cup';
import { t } from '../messages';

export interface Venue {
  name: string;
  advice: string;
  sky: readonly string[];
  grass: string;
  chalk: string;
  stand: string;
  /** The share of the height above the hoardings that the stand takes. */
  standShare: number;
  paint(this: void, pen: Pen, sky: Rect): void;
}

const across = (sky: Rect, share: number): number => sky.x + sky.width * share;

function drawMeadow(pen: Pen, sky: Rect): void {
  drawSun(pen, xy(across(sky, 0.12), footOf(sky) * 0.42), 16, '#fff3b0');
  for (const share of [0.3, 0.62, 0.9])
    drawCloud(pen, { x: across(sky, share), y: footOf(sky) * (0.75 - 0.35 * share), scale: 0.7 });
  drawHills(pen, footing(sky, 66), '#8fd6a0', 30);
  drawHills(pen, footing(sky, 36), '#5fc06e', 17, 3);
  for (const tree of range(Math.ceil(sky.width / 46))) {
    const scale = 0.62 + 0.2 * Math.sin(tree * 2.3);
    drawTree(pen, { x: tree * 46 + 12 * Math.sin(tree), y: footOf(sky) + 10, scale }, '#2f9e55');
  }
}

function drawHarbour(pen: Pen, sky: Rect): void {
  const sea = footing(sky, 36);
  drawSun(pen, xy(across(sky, 0.24), sea.y - 10), 26, '#ffd76b');
  for (const share of [0.08, 0.55, 0.8])
    drawCloud(
      pen,
      { x: across(sky, share), y: sea.y * (0.5 + 0.2 * share), scale: xy(1, 0.4) },
      '#ffc2b0',
    );
  drawSea(pen, sea, '#7a5cc0', '#ffe0a0');
  for (const share of [0.1, 0.45, 0.62]) {
    placed(
      pen,
      { x: across(sky, share), y: sea.y + 10 + 14 * share, scale: 0.7 + share / 2 },
      () => {
        shape(pen, 'M-1-3V-30Q-8-14-15-3zM2-3V-24Q12-14 12-3z', '#fff1e0');
        shape(pen, 'M-16 0H16L11 6H-12z', '#43266b');
      },
    );
  }
  placed(pen, { x: across(sky, 0.88), y: footOf(sky) }, () => {
    shape(pen, 'M-50 0L-30-18-12-24H20L44-12 60 0z', '#4a2c70');
    shape(pen, 'M-10-23L-6-76H6L10-23z', '#fff1e0');
    shape(
      pen,
      'M-9-35l1-11H8l1 11zM-7.5-57l1-10h13l1 10zM-8-86L0-95 8-86zM-10-78H10v3H-10z',
      '#e63950',
    );
    glow(pen, xy(0, -82), 34, '#fff3b0', 0.9);
    disc(pen, xy(0, -82), 4.5, '#fffbe0');
  });
}

function drawAlps(pen: Pen, sky: Rect): void {
  drawPeaks(pen, footing(sky, sky.height * 0.72), '#9db4e6', '#f4f9ff');
  drawPeaks(pen, footing(sky, sky.height * 0.45), '#6f8bd0', '#ffffff');
  for (const tree of range(Math.ceil(sky.width / 26))) {
    const scale = 0.45 + 0.14 * Math.sin(tree * 2.1);
    drawTree(pen, { x: tree * 26, y: footOf(sky) + 8, scale }, '#2c7f86', 'fir');
  }
  box(pen, footing(sky, 5), 0, '#ffffff');
}

function drawArena(pen: Pen, sky: Rect): void {
  drawStars(pen, sky);
  drawCity(pen, footing(sky, 46), '#141d55', '#ffe9a080');
  for (const side of [-1, 1])
    drawFloodlight(pen, {
      x: across(sky, 0.5 + 0.37 * side),
      y: footOf(sky) - 22,
      scale: xy(side, 1),
    });
}

export const VENUES: Record<Weather, Venue> = {
  fair: {
    name: t('Meadow Park'),
    advice: t('Fine and still. Hit the targets to build a fireball.'),
    sky: ['#2fa8f0', '#d6f4ff'],
    grass: '#45c455',
    chalk: '#ffffffe0',
    stand: '#5f7fb8',
    standShare: 0.25,
    paint: drawMeadow,
  },
  wind: {
    name: t('Lighthouse Road'),
    advice: t('The sea wind carries every shot. Aim into it.'),
    sky: ['#5a3aa8', '#ff7a85', '#ffc65c'],
    grass: '#6aab45',
    chalk: '#fff1d8e0',
    stand: '#6b3f80',
    standShare: 0.28,
    paint: drawHarbour,
  },
  snow: {
    name: t('Glacier Bowl'),
    advice: t('Both keepers are slow on the snow. Dive early.'),
    sky: ['#5b84dc', '#e2eeff'],
    grass: '#dcebfa',
    chalk: '#e6533fd0',
    stand: '#53689f',
    standShare: 0.28,
    paint: drawAlps,
  },
  rain: {
    name: t('Crown Arena'),
    advice: t('Low shots skid off the wet grass, and arrive sooner.'),
    sky: ['#0b1440', '#27409a'],
    grass: '#1f9e52',
    chalk: '#f2fff4d8',
    stand: '#161e52',
    standShare: 0.58,
    paint: drawArena,
  },
};
