/** Each faces right, and is about 60 units long. */
import { at } from '@playloft/engine/rules';
import {
  darken,
  disc,
  glow,
  lighten,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Placement,
  rect,
  rectAround,
  scatter,
  shape,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { type Build, type Species, SPECIES } from '../species';
import type { Swimmer } from '../state';
import type { SeaStage } from './otter';

const BUILDS: Record<Build, { length: number; height: number }> = {
  slim: { length: 29, height: 9.5 },
  oval: { length: 24, height: 13.5 },
  tall: { length: 19, height: 18 },
  round: { length: 20, height: 17 },
};
const FINS = {
  usual: 'M-14 6Q-12-9 2-8L12 4z',
  spines: 'M-16 8l-2-15 7 7 1-13 6 11 4-12 3 12 6-8 1 16z',
  sail: 'M-18 8Q-22-16-6-18Q12-14 15 6z',
};

function drawMarks(pen: Pen, { marks, trim }: Species, length: number, height: number): void {
  if (marks === 'band') oval(pen, xy(-3, 0), length - 5, 2.8, trim);
  if (marks === 'stripes')
    for (const share of [-0.55, -0.15, 0.25])
      oval(pen, xy(share * length, 0), 2.6, height * Math.sqrt(1 - share * share) - 1.2, trim);
  if (marks === 'spots')
    for (const spot of scatter(rect(-0.65 * length, -0.55 * height, length, 1.1 * height), 8))
      disc(pen, spot, 1.8, trim);
}

export function drawFish(pen: Pen, kind: number): void {
  const species = at(SPECIES, kind);
  const { build, skin, trim, feature } = species;
  const { length, height } = BUILDS[build];
  const fin = outlined(trim, 1.3);
  placed(pen, { x: 4 - length }, () =>
    shape(
      pen,
      build === 'round' ? 'M0 0l-12-8q-4 8 0 16z' : 'M2 0Q-8-4-15-12q3 12 0 24Q-8 4 2 0z',
      fin,
    ),
  );
  placed(pen, { y: -height }, () =>
    shape(pen, FINS[feature === 'spines' || feature === 'sail' ? feature : 'usual'], fin),
  );
  placed(pen, { y: height - 2 }, () => shape(pen, 'M-10-3l-3 9L2-1z', fin));
  placed(pen, { x: length }, () => {
    if (feature === 'bill') shape(pen, 'M-6-4L20-1-6 3z', outlined(skin, 1.2));
    if (feature !== 'lure') return;
    shape(pen, 'M-14-15q8-18 20-6', { stroke: skin, width: 2 });
    glow(pen, xy(6, -19), 13, '#fff3a8', 1);
    disc(pen, xy(6, -19), 3.6, '#fffbd6');
  });
  oval(pen, ORIGIN, length, height, {
    fill: linear(pen, xy(0, -height), xy(0, height), [
      darken(skin, 0.15),
      skin,
      lighten(skin, 0.55),
    ]),
    stroke: darken(skin, 0.68),
    width: 1.5,
  });
  drawMarks(pen, species, length, height);
  shape(pen, 'M5 2l-9 2 3 5z', fin);
  drawEye(pen, xy(length - 10, -0.25 * height), 4, xy(0.7, 0));
  placed(pen, { x: length, y: 0.3 * height }, () => {
    if (feature === 'teeth' || feature === 'lure')
      shape(pen, 'M-13 0l2 5 2-4 2 5 2-5 2 3 1-4z', outlined('#ffffff', 0.9));
    else shape(pen, 'M-8 1q3 2 6-1', { stroke: INK, width: 1.2 });
    if (feature === 'whiskers')
      shape(pen, 'M-4 1q6 3 4 11M-7 2q1 6-3 10', { stroke: darken(skin, 0.45), width: 1.4 });
  });
}

export function drawSwimmer(pen: Pen, kind: Swimmer['kind']): void {
  if (typeof kind === 'number') return drawFish(pen, kind);
  if (kind === 'clam') {
    shape(pen, 'M-14 2Q-22-22 0-22T14 2z', outlined('#e8c8f0', 1.4));
    sphere(pen, xy(0, -3), 7.5, '#ffffff');
    return shape(pen, 'M-19 1H19Q16 14 0 14T-19 1z', lit(pen, '#c08ae0', 16, 1.4));
  }
  glow(pen, ORIGIN, 34, '#ff6fd8', 0.5);
  for (const x of [-10, -3, 4, 11])
    placed(pen, { x }, () =>
      shape(pen, 'M0 2l-3 7 4 4-4 6 3 6', { stroke: '#ffe96b', width: 1.8 }),
    );
  shape(
    pen,
    'M-19 4q0-23 19-23t19 23q-5 4-9 0q-5 4-10 0q-5 4-10 0q-4 4-9 0z',
    lit(pen, '#ff7fd8', 18, 1.4),
  );
  mirrored(pen, () => shape(pen, 'M3-5l7-4', { stroke: INK, width: 2.4 }));
}

export function stampSwimmer(
  stage: SeaStage,
  pen: Pen,
  kind: Swimmer['kind'],
  placement: Placement,
): void {
  placed(pen, placement, () =>
    stage.cached(pen, `fish ${kind}`, rectAround(ORIGIN, 104, 80), (sprite) =>
      drawSwimmer(sprite, kind),
    ),
  );
}
