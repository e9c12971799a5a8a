/** The sky round each planet. */
import { createRng, range, vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  fade,
  glow,
  inset,
  lighten,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  shape,
  type Size,
  star,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { type Planet, planetAt, PLANETS } from '../waves';
import { drawGlobe, LOOKS } from './planets';

/** Belts of tumbling rocks, which turn opposite ways and give a sense of distance. */
export function drawOrbits(pen: Pen, planet: Planet, timeMs: number): void {
  const { ground, debris } = LOOKS[planet];
  glow(pen, ORIGIN, 150, ground, 0.25);
  [135, 215, 310].forEach((radius, belt) => {
    disc(pen, ORIGIN, radius, { stroke: fade('#b9c8ff', 0.13), width: 1.5 });
    for (const rock of range(5 + 3 * belt)) {
      const angle = rock * 2.4 + ((belt % 2 ? -1 : 1) * timeMs) / (60 * radius);
      placed(
        pen,
        { ...vec.fromAngle(angle, radius), angle: angle * 4, scale: 0.5 + (rock % 3) * 0.25 },
        () => {
          shape(pen, 'M-7-3L-2-8L6-6L8 2L2 8L-6 5z', debris);
          shape(pen, 'M-7-3L-2-8L6-6L0-1z', lighten(debris, 0.2));
        },
      );
    }
  });
}

function drawGalaxy(pen: Pen, color: string): void {
  glow(pen, ORIGIN, 80, color, 0.5);
  for (const dust of range(120)) {
    const spot = vec.fromAngle(
      dust * 0.055 + Math.PI * dust,
      4 + dust * 0.6 + 4 * Math.sin(dust * 7),
    );
    disc(pen, spot, 2.2 - dust / 90, fade('#ffffff', 0.5 - dust / 300));
  }
  oval(pen, ORIGIN, 7, 7, '#ffffffb0');
}

/** The planet that was left looms behind, and the next is a speck ahead. */
export function drawSpace(pen: Pen, size: Size, stop: number): void {
  const planet = planetAt(stop);
  const { width, height } = size;
  const { space, nebulas } = LOOKS[planet];
  const rng = createRng(PLANETS.indexOf(planet));
  box(pen, inset(wholeOf(size), -10), 0, space);
  glow(pen, xy(width * 0.1, height * 0.2), height * 0.75, nebulas[0], 0.75);
  glow(pen, xy(width * 0.95, height * 0.9), height * 0.75, nebulas[1], 0.7);
  for (const index of range(110)) {
    const spot = { x: rng.range(0, width), y: rng.range(0, height) };
    if (index % 12 === 0)
      star(pen, spot, rng.range(4, 7), fade('#ffffff', 0.6), { points: 4, waist: 0.2 });
    else disc(pen, spot, rng.range(0.4, 1.2), fade('#ffffff', rng.range(0.2, 0.8)));
  }
  placed(pen, { x: width * 0.16, y: height * 0.22, angle: rng.range(-0.8, 0.8) }, () =>
    placed(pen, { scale: xy(0.9, 0.4) }, () => drawGalaxy(pen, lighten(nebulas[0], 0.4))),
  );
  for (const [neighbour, x, y, scale] of [
    [planetAt(stop - 1), 0.04, 0.98, 3.2],
    [planetAt(stop + 1), 0.87, 0.19, 0.45],
  ] as const) {
    placed(pen, { x: width * x, y: height * y, scale }, () => {
      drawGlobe(pen, neighbour);
      const night = [fade(nebulas[0], 0.2), fade(space, 0.9)];
      disc(pen, ORIGIN, 41.5, linear(pen, xy(-10, -42), xy(16, 6), night));
    });
  }
}
