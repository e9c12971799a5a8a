/** How each venue looks: its colours, its horizon, what lines the pitch, and who defends it. */
import { type Pen, type Rect, xy } from '@playloft/engine/stage';
import { drawCloud, drawHills } from '../../kits/arcade/view/scenery';
import type { Strip } from '../../kits/sports/view/athlete';
import {
  drawCity,
  drawFloodlight,
  drawPeaks,
  drawSea,
  drawStars,
  drawSun,
  drawWash,
  footing,
  footOf,
} from '../../kits/sports/view/horizons';
import type { VenueName } from '../journey';
import { t } from '../messages';
import * as props from './props';

export interface Venue {
  name: string;
  sky: readonly string[];
  /** The ground beside the pitch, the pitch itself, and its lines. */
  verge: string;
  pitch: string;
  chalk: string;
  /** Close to the touchline, and further back. */
  props: readonly [props.Prop, props.Prop];
  strip: Pick<Strip, 'shirt' | 'trim' | 'shorts' | 'pattern'>;
  paint(this: void, pen: Pen, sky: Rect): void;
}

export const STAND = { height: 65, color: '#1d2766' };

function drawFairWeather(pen: Pen, sky: Rect): void {
  drawSun(pen, xy(sky.width * 0.38, footOf(sky) * 0.42), 15, '#fff3b0');
  for (const share of [0.14, 0.62, 0.9])
    drawCloud(pen, { x: sky.width * share, y: footOf(sky) * (0.55 - 0.2 * share), scale: 0.7 });
}

export const LOOKS: Record<VenueName, Venue> = {
  street: {
    name: t('Market Street'),
    sky: ['#19b5e8', '#ffeccf'],
    verge: '#d9b99b',
    pitch: '#69709a',
    chalk: '#fff3c4',
    props: [props.drawLamp, props.drawHouse],
    strip: { shirt: '#e8392f', trim: '#ffffff', shorts: '#ffffff', pattern: 'chevron' },
    paint(pen, sky) {
      drawFairWeather(pen, sky);
      drawCity(pen, footing(sky, 92), '#b3cdec', '#e6f3ff');
      drawCity(pen, footing(sky, 54), '#8fa6d6', '#fff3c4');
    },
  },
  beach: {
    name: t('Coral Beach'),
    sky: ['#12a5f0', '#d6fbff'],
    verge: '#ffe3a1',
    pitch: '#f2c572',
    chalk: '#1f9fe0',
    props: [props.drawParasol, props.drawCoconutPalm],
    strip: { shirt: '#12b5c4', trim: '#ffffff', shorts: '#ff5d8f', pattern: 'hoops' },
    paint(pen, sky) {
      drawFairWeather(pen, sky);
      drawHills(pen, footing(sky, 62), '#5cc49a', 44, 1);
      drawSea(pen, footing(sky, 38), '#12b9dc', '#ffffff');
      drawWash(pen, footing(sky, 7), ['#ffffff00', '#ffffff']);
    },
  },
  woods: {
    name: t('Amber Woods'),
    sky: ['#f08f6b', '#ffeab0'],
    verge: '#b9772f',
    pitch: '#7fa83c',
    chalk: '#fff3d8',
    props: [props.drawToadstools, props.drawAutumnTree],
    strip: { shirt: '#2f4fd6', trim: '#ffffff', shorts: '#ffffff', pattern: 'stripes' },
    paint(pen, sky) {
      drawSun(pen, xy(sky.width * 0.54, footOf(sky) - 66), 28, '#fff0a8');
      drawHills(pen, footing(sky, 72), '#e09a6b', 34);
      drawHills(pen, footing(sky, 38), '#c4703d', 22, 3);
    },
  },
  snow: {
    name: t('Frost Peak'),
    sky: ['#5670d6', '#ffe0ee'],
    verge: '#f4faff',
    pitch: '#cfe2f7',
    chalk: '#e8574f',
    props: [props.drawSnowman, props.drawFir],
    strip: { shirt: '#0f9a62', trim: '#ffffff', shorts: '#26305f', pattern: 'sash' },
    paint(pen, sky) {
      drawPeaks(pen, footing(sky, 112), '#93a8e3', '#ffffff');
      drawHills(pen, footing(sky, 24), '#f4faff', 16, 3);
    },
  },
  stadium: {
    name: t('Star Stadium'),
    sky: ['#0b1440', '#2c46a8'],
    verge: '#146b45',
    pitch: '#25ab55',
    chalk: '#ffffff',
    props: [props.drawBeacon, props.drawTerrace],
    strip: { shirt: '#e8392f', trim: '#26223f', shorts: '#26223f', pattern: 'stripes' },
    paint(pen, sky) {
      drawStars(pen, sky);
      for (const side of [-1, 1])
        drawFloodlight(pen, {
          x: sky.x + sky.width * (0.5 + 0.24 * side),
          y: footOf(sky) - STAND.height - 24,
          scale: xy(0.8 * side, 0.8),
        });
      drawWash(pen, footing(sky, STAND.height), ['#10174a', STAND.color]);
    },
  },
};
