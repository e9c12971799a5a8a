/** Loot, fire and the helicopter, each drawn around the origin in metres. */
import { range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  easeOut,
  fade,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  sphere,
  star,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { drawCar, type Livery } from '../../kits/cars/view/car';
import type { Loot } from '../state';
import type { Breed, CarId } from '../tuning';
import { PALETTE } from './desert';

export const GETAWAY_LIVERIES: Record<CarId, Livery> = {
  rod: { model: 'muscle', color: PALETTE.car, isOwn: true },
  midge: { model: 'hatch', color: '#ff5fb0', isOwn: true },
  mule: { model: 'pickup', color: '#ff7a1a', isOwn: true },
  dart: { model: 'sports', color: '#a8e81f', isOwn: true },
};

export const drawCarCard = cardsOf(GETAWAY_LIVERIES, (pen, car) =>
  placed(pen, { scale: 20 }, () =>
    drawCar(pen, { x: 0, y: 0, angle: -0.6 }, GETAWAY_LIVERIES[car]),
  ),
);

export const LIVERIES: Record<Breed, Livery> = {
  patrol: { model: 'police', color: '#27305c' },
  interceptor: { model: 'sports', color: '#2d6bff' },
  armoured: { model: 'van', color: '#4a5568' },
};
export const LOOT_COLORS: Record<Loot, string> = {
  gold: PALETTE.gold,
  nitro: PALETTE.nitro,
  shockwave: '#a35bff',
  spanner: '#2ecc71',
};

const SYMBOLS = {
  nitro: 'M.25-.95L-.55.15H-.05L-.25.95.55-.2H.05z',
  shockwave:
    'M-.15 0a.15.15 0 1 0 .3 0 .15.15 0 1 0-.3 0M.45-.6a.75.75 0 0 1 0 1.2M-.45-.6a.75.75 0 0 0 0 1.2',
  spanner: 'M-.6.6L.1-.1M.35-.8a.42.42 0 1 0 .45.45',
};
const FIRE = ['#5a3340', '#e8402a', '#ff9a1f', '#fff1a0'];

export function drawLoot(pen: Pen, loot: Loot): void {
  const color = LOOT_COLORS[loot];
  if (loot === 'gold') {
    disc(pen, { x: 0, y: 0.2 }, 1.1, '#9c5a0c');
    disc(pen, ORIGIN, 1.05, { fill: color, stroke: '#9c5a0c', width: 0.14 });
    disc(pen, ORIGIN, 0.76, '#f5a814');
    star(pen, ORIGIN, 0.62, '#fff6c2');
    return;
  }
  disc(pen, ORIGIN, 1.7, '#ffffff');
  sphere(pen, ORIGIN, 1.5, darken(color, 0.1));
  const fill = loot === 'nitro' ? '#ffffff' : undefined;
  shape(pen, SYMBOLS[loot], { fill, stroke: '#ffffff', width: fill ? 0.1 : 0.3 });
}

/** A ball of fire of radius 1, which burns out from the middle as `age` goes from 0 to 1. */
export function drawFireball(pen: Pen, age: number): void {
  FIRE.forEach((color, layer) => {
    const left = Math.max(0, 1 - (age * (1 + layer * 0.3)) ** 2);
    const reach = easeOut(Math.min(1, age * 2.5)) * (1 - layer * 0.2);
    for (const lobe of range(7)) {
      const centre = vec.fromAngle((lobe * TAU) / 7 + layer, reach * (0.5 + 0.14 * (lobe % 3)));
      disc(pen, centre, 0.46 * reach * left, color);
    }
    disc(pen, ORIGIN, 0.65 * reach * left, color);
  });
}

export function drawNitroFlame(pen: Pen, flicker: number): void {
  for (const y of [-0.5, 0.5]) {
    placed(pen, { x: -2.1, y, scale: { x: 1 + 0.4 * flicker, y: 1 } }, () => {
      shape(pen, 'M0-.4Q-1.4-.5-3 0-1.4.5 0 .4z', PALETTE.nitro);
      shape(pen, 'M0-.2Q-.8-.25-1.7 0-.8.25 0 .2z', '#ffffff');
    });
  }
}

export function drawHelicopter(pen: Pen, rotorAngle: number): void {
  const hull = { fill: '#27305c', stroke: '#10142e', width: 0.14 };
  shape(pen, 'M-1.4-1.5h3M-1.4 1.5h3', { stroke: '#10142e', width: 0.22 });
  shape(pen, 'M-1-.5L-5.4-.15V-1H-6V1h.6V.15L-1 .5z', hull);
  oval(pen, ORIGIN, 2.4, 1.25, hull);
  shape(pen, 'M.8-.95Q2.2-.7 2.2 0T.8.95z', '#8fd3f4');
  box(pen, rect(-1.4, -1, 0.6, 2), 0.1, '#f4f7ff');
  disc(pen, ORIGIN, 4.4, fade('#ffffff', 0.14));
  placed(pen, { angle: rotorAngle }, () => {
    shape(pen, 'M-4.3 0h8.6M0-4.3v8.6', { stroke: fade(PALETTE.ink, 0.5), width: 0.34 });
  });
}
