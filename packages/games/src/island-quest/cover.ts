import { type Cover, drawPoster, oval, placed, rect, wholeOf, xy } from '@playloft/engine/stage';
import { drawLayers } from '../kits/arcade/view/layers';
import { drawSea, drawWash } from '../kits/sports/view/horizons';
import { drawPuffin, drawSword, FOE_ART } from './view/folk';

export const cover: Cover = (pen, size) => {
  drawWash(pen, wholeOf(size), ['#2a6fd0', '#8fe0f0', '#ffe9b8']);
  drawSea(pen, rect(0, 430, size.width, 170), '#2fb0dc', '#ffffff');
  drawPoster(pen, size, {
    title: [
      ['PIP AND THE', '#ffffff'],
      ['EIGHT LIGHTS', '#ffd23f'],
    ],
    edge: '#12306b',
    halo: '#fff6c8',
    subject() {
      oval(pen, xy(0, 215), 330, 70, '#f3dfa2');
      placed(pen, { x: 175, y: 80, scale: 2.3 }, () => drawLayers(pen, FOE_ART.guardian));
      placed(pen, { x: -95, y: 95, scale: 4.6, angle: -0.75 }, () => drawSword(pen));
      placed(pen, { x: -130, y: 115, scale: 6 }, () => drawPuffin(pen, 'pip', xy(1, 0), 0.8));
    },
  });
};
