/** The bike, leaning hard between a car and a lorry at sunset. */
import {
  box,
  type Cover,
  drawPoster,
  placed,
  polygon,
  rect,
  shadow,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { COUNTRIES, drawSky, drawSkyline } from './view/country';
import { drawProp } from './view/props';
import { drawBike, drawVehicle } from './view/vehicles';

const HORIZON = 330;

export const cover: Cover = (pen, size) => {
  const { verge, road } = COUNTRIES[1];
  const vanishing = xy(size.width * (size.width > size.height ? 0.73 : 0.5), HORIZON);
  const wedge = (middle: number, half: number, color: string): void =>
    polygon(
      pen,
      [vanishing, xy(vanishing.x + middle - half, 600), xy(vanishing.x + middle + half, 600)],
      color,
    );
  drawSky(pen, wholeOf(size), 1, HORIZON);
  placed(pen, { y: HORIZON, scale: xy(size.width / 720, 1.2) }, () => drawSkyline(pen, 1));
  box(pen, rect(0, HORIZON, size.width, 300), 0, verge);
  wedge(0, 720, '#ffffff');
  wedge(0, 670, road);
  for (const lane of [-190, 190]) wedge(lane, 12, '#ffffffd0');
  placed(pen, { x: vanishing.x - 700, y: 560, scale: 0.8 }, () => drawProp(pen, 1));
  drawPoster(pen, size, {
    title: [
      ['MOTO', '#ffffff'],
      ['HIGHWAY RUSH', '#ffd23f'],
    ],
    edge: '#3a0f45',
    halo: '#ffd97a',
    subject() {
      const drop = size.width > size.height ? 60 : 0;
      placed(pen, { x: -175, y: 70 + drop, scale: 2 }, () => drawVehicle(pen, 'car', 0));
      placed(pen, { x: 195, y: 45 + drop, scale: 1.4 }, () => drawVehicle(pen, 'lorry', 2));
      shadow(pen, xy(0, 185 + drop), 110, 18, 0.6);
      placed(pen, { x: -45, y: 185 + drop, scale: 4.7, angle: 0.3 }, () => drawBike(pen, 1, true));
    },
  });
};
