/** Two fish that are not quite alike, one of them under a magnifying glass. */
import { arc, type Cover, disc, drawPoster, placed, xy } from '@playloft/engine/stage';
import { drawLimb } from '../kits/arcade/view/toon';
import { PICTURE } from './picture';
import { drawSketch } from './view/props/sketch';
import { drawSetting, SKETCHES } from './view/scenes';

const SEABED = [
  ['coral', -240, 150],
  ['crab', -90, 160],
  ['shell', 40, 175],
] as const;

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: xy(size.width / PICTURE.width, 4.6) }, () => drawSetting(pen, 'reef'));
  drawPoster(pen, size, {
    title: [
      ['SPOT THE', '#ffffff'],
      ['DIFFERENCE', '#ffd23f'],
    ],
    edge: '#0f2a66',
    halo: '#8fe8ff',
    subject() {
      for (const [prop, x, y] of SEABED)
        placed(pen, { x, y, scale: 2.2 }, () => drawSketch(pen, SKETCHES[prop], 0));
      placed(pen, { x: -155, y: -20, scale: 5 }, () => drawSketch(pen, SKETCHES.fish, 0));
      drawLimb(pen, [xy(180, 80), xy(238, 168)], '#f5493f', 32);
      disc(pen, xy(110, -25), 135, { fill: '#d6f8ff', stroke: '#0f2a66', width: 28 });
      disc(pen, xy(110, -25), 135, { stroke: '#ffd23f', width: 19 });
      placed(pen, { x: 112, y: -20, scale: 5.2 }, () => drawSketch(pen, SKETCHES.fish, 1));
      arc(pen, xy(110, -25), 110, [3.5, 4.4], { stroke: '#ffffff', width: 9 });
    },
  });
};
