/** The canyon and what stands in it, in metres, under a low sun from the top left. */
import { createRng, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  fade,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  rect,
  rectAround,
  shape,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import type { LandId } from '../tuning';
import { lookOf, LOOKS } from './lands';

export const PALETTE = {
  car: '#e8233b',
  gold: '#ffd23f',
  nitro: '#25b7ff',
  ink: '#3a1626',
  shade: '#8a3b2a55',
};

/** The sand repeats in squares of this size. */
export const SAND_METRES = 48;

const DUNE = 'M-9 1Q-4-3.5 1-1.2T9-1.5Q6 3 0 1.6T-9 1z';
const DUNE_CREST = 'M-9 1Q-4-3.5 1-1.2T9-1.5';
const SKULL = 'M-.4-.4h.8l-.2 1.1h-.4zM-.4-.3q-.7 0-.7-.6M.4-.3q.7 0 .7-.6';

export function drawSand(pen: Pen, land?: LandId): void {
  const { ground, drift, crest, tuft, shade } = lookOf(land);
  const rng = createRng(11);
  const scatter = (count: number, margin: number, paint: () => void): void => {
    const along = (): number => rng.range(margin, SAND_METRES - margin);
    for (let made = 0; made < count; made += 1) {
      placed(pen, { x: along(), y: along(), scale: rng.range(0.7, 1.2) }, paint);
    }
  };

  box(pen, rect(-1, -1, SAND_METRES + 2, SAND_METRES + 2), 0, ground);
  for (const [x, y] of [
    [11, 6],
    [36, 15],
    [14, 27],
    [35, 40],
  ]) {
    placed(pen, { x, y, angle: -0.25 }, () => {
      shape(pen, DUNE, fade(drift, 0.45));
      shape(pen, DUNE_CREST, { stroke: crest, width: 0.28 });
    });
  }
  scatter(30, 2, () =>
    shape(pen, 'M-1.4 0q.7-.6 1.4-.2t1.4-.4M-1 .6q.7-.5 1.4-.2', {
      stroke: fade(drift, 0.7),
      width: 0.13,
    }),
  );
  scatter(70, 0.5, () => {
    oval(pen, { x: 0.1, y: 0.1 }, 0.22, 0.15, shade);
    oval(pen, ORIGIN, 0.2, 0.15, rng.pick([drift, crest]));
  });
  scatter(12, 1.5, () =>
    shape(pen, 'M0 0l-.6-.6M0 0l-.2-.9M0 0l.3-.9M0 0l.7-.5', { stroke: tuft, width: 0.14 }),
  );
  scatter(land ? 0 : 1, 3, () =>
    shape(pen, SKULL, { fill: '#fff8e6', stroke: '#fff8e6', width: 0.2 }),
  );
}

/** A flat-topped rock of radius 1, whose layered side shows below its top. */
export function drawRock(pen: Pen, variant: number, land?: LandId): void {
  const { stone, shade } = lookOf(land);
  const rng = createRng(variant);
  const rim = range(8).map((corner) =>
    vec.fromAngle((corner * TAU) / 8 + rng.range(-0.2, 0.2), rng.range(0.85, 1.08)),
  );
  const slab = (offset: Vec, scale: number, color: string): void =>
    placed(pen, { ...offset, scale }, () =>
      polygon(pen, rim, { fill: color, stroke: color, width: 0.14 }),
    );
  placed(pen, { x: 0.5, y: 0.3, scale: { x: 1.15, y: 0.95 } }, () => polygon(pen, rim, shade));
  [0.42, 0.25, 0.34, 0.12].forEach((depth, layer) => {
    slab({ x: 0, y: 0.08 - 0.12 * layer }, 1 - 0.03 * layer, darken(stone, depth));
  });
  slab({ x: -0.02, y: -0.4 }, 0.84, lighten(stone, 0.2));
  slab({ x: -0.14, y: -0.5 }, 0.5, lighten(stone, 0.34));
  shape(pen, 'M.2-.3l.2.1.1.3M.4-.2l.2-.1', { stroke: darken(stone, 0.15), width: 0.04 });
}

export function drawDrum(pen: Pen): void {
  const edge = { stroke: PALETTE.ink, width: 0.14 };
  oval(pen, { x: 0.8, y: 0.6 }, 1.5, 0.8, PALETTE.shade);
  box(pen, rect(-1, -1.5, 2, 2.5), 0.5, { ...edge, fill: '#f0572b' });
  line(
    pen,
    [
      { x: -0.65, y: -0.9 },
      { x: -0.65, y: 0.5 },
    ],
    '#ff9a66',
    0.22,
  );
  oval(pen, { x: 0, y: -1.3 }, 1, 0.45, { ...edge, fill: '#ff9a66' });
  shape(pen, 'M.1-.65c.1.4.5.5.5.9a.5.5 0 0 1-1 0c0-.3.4-.5.5-.9z', PALETTE.gold);
}

export const drawLandCard = cardsOf(LOOKS, (pen, land) => {
  box(pen, rectAround(ORIGIN, 92), 14, LOOKS[land].ground);
  placed(pen, { x: 16, y: -6, scale: 21 }, () => drawRock(pen, 1, land));
  placed(pen, { x: -18, y: 28, scale: 10 }, () => LOOKS[land].drawPlant(pen));
});
