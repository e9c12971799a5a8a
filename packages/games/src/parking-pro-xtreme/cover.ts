import { createRng, range } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  disc,
  fade,
  glow,
  headline,
  clipped,
  downward,
  rays,
  rect,
  type Pen,
  placed,
  shape,
  wholeOf,
} from '@playloft/engine/stage';
import { hullOf, type Pose } from '../kits/cars/hull';
import { drawCar } from '../kits/cars/view/car';
import { drawBay } from './view/guides';
import { PALETTE, THEMES } from './view/palette';
import { drawTree } from './view/plants';
import { drawCone } from './view/props';

const NORTH = -Math.PI / 2;
const SKIDS = 'M-11 5.2Q-5 6.6-2.2 3.2M-11 6.6Q-4 8-.9 4.1';

/** In metres, around the bay. */
function drawForecourt(pen: Pen): void {
  const rng = createRng(3);
  for (const grit of range(900)) {
    const spot = { x: rng.range(-16, 8), y: rng.range(-8, 9) };
    disc(pen, spot, 0.025, grit % 2 ? '#ffffff25' : '#00000030');
  }
  for (const index of range(8)) {
    placed(pen, { x: index * 3 - 13.5 }, () => {
      shape(pen, 'M0-4v6', { stroke: fade(PALETTE.paint, 0.7), width: 0.13 });
    });
  }
  const bay = hullOf({ x: 0, y: -1, angle: NORTH }, { length: 6, width: 3 });
  glow(pen, bay, 6, '#ffb52e', 0.65);
  drawBay(pen, bay, PALETTE.bay, 1, false);
  drawCar(pen, { x: 3, y: -1.2, angle: NORTH }, { model: 'saloon', color: '#3f8cff' });
  drawCar(pen, { x: -3, y: -1.5, angle: -NORTH }, { model: 'hatch', color: '#27b88a' });
  drawCar(pen, { x: 6, y: -1.2, angle: NORTH }, { model: 'pickup', color: '#eef1f6' });
  shape(pen, SKIDS, { stroke: fade(PALETTE.ink, 0.55), width: 0.4 });
  for (const puff of range(22)) {
    const spot = { x: -2.4 - puff * 0.22, y: 4.4 + Math.sqrt(puff) * 0.3 + rng.range(-0.7, 0.7) };
    glow(pen, spot, rng.range(0.7, 1.4), '#fff1e0', 0.6 - puff * 0.02);
  }
  placed(pen, { x: -1, y: 2.9, scale: 1.3 }, () => {
    drawCar(
      pen,
      { x: 0, y: 0, angle: -0.85, wheelAngle: -0.55 },
      { model: 'sports', color: PALETTE.car },
    );
  });
  placed(pen, { x: 2.1, y: 3.4, angle: 0.7, scale: 1.3 }, () => drawCone(pen, true));
  placed(pen, { x: 3.7, y: 2.8, scale: 1.1 }, () => drawCone(pen, false));
  placed(pen, { x: 5.4, y: 5.6 }, () => drawTree(pen, THEMES.town, createRng(2)));
}

/** An orange field above the line through a pose, edged with hazard tape. */
function drawBanner(pen: Pen, edge: Pose): void {
  const field = rect(-500, -700, 1000, 700);
  placed(pen, edge, () => {
    box(pen, rect(-500, 0, 1000, 30), 0, PALETTE.shade);
    clipped(pen, field, 0, () => {
      box(pen, field, 0, downward(pen, field, ['#ffb52e', [0.7, '#ff8a1f'], '#f4511e']));
      rays(pen, { x: 0, y: 120 }, 900, '#ffb52e', 22);
    });
    box(pen, rect(-500, -4, 1000, 22), 0, PALETTE.ink);
    for (const stripe of range(22)) {
      placed(pen, { x: stripe * 46 - 500 }, () => shape(pen, 'M14-4h23L23 18H0z', PALETTE.bay));
    }
  });
}

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const whole = wholeOf(size);
  box(pen, whole, 0, '#474c66');
  const bay = wide ? { x: size.width * 0.79, y: 205, scale: 66 } : { x: 335, y: 345, scale: 47 };
  placed(pen, { ...bay, angle: 0.14 }, () => drawForecourt(pen));

  drawBanner(
    pen,
    wide ? { x: size.width * 0.5, y: 300, angle: -1.4 } : { x: 300, y: 222, angle: -0.05 },
  );
  const title = wide ? { x: size.width * 0.25, y: 235, size: 128 } : { x: 300, y: 76, size: 122 };
  const lettering = { edge: '#2a1433', angle: -0.05 };
  headline(pen, 'PARKING', title, { ...lettering, size: title.size, color: '#ffffff' });
  const below = { x: title.x, y: title.y + title.size * 0.8 };
  headline(pen, 'PRO XTREME', below, { ...lettering, size: title.size * 0.62, color: PALETTE.bay });
};
