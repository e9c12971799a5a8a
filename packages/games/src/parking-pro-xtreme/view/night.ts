/** Night is the day's picture multiplied by a map of the light, which headlights then undo. */
import {
  box,
  disc,
  glow,
  ORIGIN,
  type Pen,
  placed,
  radial,
  rect,
  shape,
} from '@playloft/engine/stage';
import { type Hull, pointOn } from '../../kits/cars/hull';
import type { Site } from '../site';
import { middleOf } from '../tiles';
import { sceneryArea } from './ground';
import type { ParkingStage } from './layout';

const MOONLIGHT = '#5059a0';
const BEAM = 'M0-.8L12-5Q15 0 12 5L0 .8z';
const BEAM_AREA = rect(-6, -6, 21, 12);

function drawLightMap(pen: Pen, site: Site): void {
  box(pen, sceneryArea(site), 0, MOONLIGHT);
  for (const tile of site.tiles.find('L')) glow(pen, middleOf(tile), 7.5, '#ffe2a6', 1);
  for (const tile of site.tiles.find('S')) glow(pen, middleOf(tile), 4, '#ffc9d9', 0.45);
  glow(pen, site.bay, 5.5, '#fff3c4', 0.8);
}

/** For dodging, where grey brightens what lies beneath and black leaves it alone. */
function drawBeam(pen: Pen): void {
  const light = radial(pen, ORIGIN, 13, ['#d6c68c', [0.5, '#b8a55e'], '#000000']);
  for (const spread of [1.12, 1, 0.88, 0.74]) {
    placed(pen, { scale: { x: 1, y: spread }, opacity: 0.45 }, () => shape(pen, BEAM, light));
  }
  const cabin = { x: -2.2, y: 0 };
  disc(pen, cabin, 3.6, radial(pen, cabin, 3.6, ['#8c8055', [0.55, '#8c8055b0'], '#8c805500']));
}

export function drawNight(stage: ParkingStage, pen: Pen, site: Site, cars: Hull[]): void {
  placed(pen, {}, () => {
    pen.globalCompositeOperation = 'multiply';
    stage.cached(pen, 'light', sceneryArea(site), (picture) => drawLightMap(picture, site));
    pen.globalCompositeOperation = 'color-dodge';
    for (const car of cars) {
      const bumper = { ...pointOn(car, car.length / 2 - 0.2), angle: car.angle };
      placed(pen, bumper, () => stage.cached(pen, 'beam', BEAM_AREA, drawBeam));
    }
  });
}
