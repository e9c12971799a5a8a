/** The mountainside, and all that stands still on it. */
import {
  createDiorama,
  createMesher,
  type Diorama,
  type Mesher,
  model,
  paired,
  type Part,
  part,
  type Point,
} from '@playloft/engine/3d';
import { at, createRng, lerp, range } from '@playloft/engine/rules';
import { blend, rect } from '@playloft/engine/stage';
import { bunting, cottage, lamp, snowman } from '../../kits/outdoors/view/buildings';
import { addHorizon } from '../../kits/outdoors/view/horizon';
import { addLand, bumps, strew } from '../../kits/outdoors/view/land';
import { pine, stones } from '../../kits/outdoors/view/plants';
import { SKIES } from '../../kits/outdoors/view/skies';
import { HALF_WIDTH } from '../piste';
import type { FeatureKind, Piste } from '../state';

export const FALL = 0.24;
const EDGE = HALF_WIDTH + 1;
const ROW_METRES = 4;
const LANES = 15;
const CREVASSE_METRES = 5;
const LIGHTS = [SKIES.alpine, SKIES.dawn, SKIES.sunset, SKIES.night];

/** The rules' straight run, bent and tipped downhill. */
export function pointAt(along: number, side = 0, height = 0): Point {
  return {
    x: along,
    y: 1.6 * Math.sin(along / 34) - FALL * along + height,
    z: side + 12 * Math.sin(along / 110),
  };
}

export function slopeAt(along: number): number {
  return pointAt(along + 0.5).y - pointAt(along - 0.5).y;
}

const KICKER: Part[] = [
  ...range(5).map((plank) =>
    part(
      'box',
      plank % 2 ? '#ffd23f' : '#ff7a1a',
      [1, 0.3, 5.6],
      [plank - 4.4, 0.05 + 0.28 * plank, 0],
      { turn: [0, 0, 0.28], glow: 0.4 },
    ),
  ),
  ...paired(
    part('post', '#8a5a3a', [0.4, 3.4, 0.4], [-0.2, 1, 2.9]),
    part('gem', '#ff3d8a', 0.8, [-0.2, 2.9, 2.9], { glow: 0.7 }),
  ),
];

function addPatch(
  mesher: Mesher,
  from: number,
  to: number,
  [left, right]: readonly [number, number],
  color: string,
  lift = 0,
): void {
  mesher.face(
    [
      pointAt(from, left, lift),
      pointAt(from, right, lift),
      pointAt(to, right, lift),
      pointAt(to, left, lift),
    ],
    color,
    0.3,
  );
}

function addPiste(diorama: Diorama, { length, ice, features }: Piste): void {
  const mesher = createMesher();
  for (let along = -80; along < length + 120; along += ROW_METRES) {
    const isIcy = ice.some(({ from, to }) => along + 2 > from && along + 2 < to);
    for (const lane of range(LANES)) {
      const sides = [
        lerp(-EDGE, EDGE, lane / LANES),
        lerp(-EDGE, EDGE, (lane + 1) / LANES),
      ] as const;
      const shade = 0.25 * (lane % 2) + 0.3 + 0.3 * bumps({ x: 5 * along, y: 24 * lane });
      addPatch(
        mesher,
        along,
        along + ROW_METRES,
        sides,
        isIcy ? blend('#a5e6ff', '#58bdf0', shade) : blend('#ffffff', '#d3e2fb', shade),
      );
    }
  }
  for (const { along, side, half } of features.filter(({ kind }) => kind === 'crevasse')) {
    for (const sides of [
      [-EDGE, side - half],
      [side + half, EDGE],
    ] as const) {
      ['#0b1440', '#14307a', '#2a7bd1', '#8fdcff'].forEach((color, band) =>
        addPatch(
          mesher,
          along + (band * CREVASSE_METRES) / 4,
          along + ((band + 1) * CREVASSE_METRES) / 4,
          sides,
          color,
          0.08,
        ),
      );
    }
    for (const plank of range(7))
      addPatch(
        mesher,
        along + plank - 1,
        along + plank - 0.15,
        [side - half, side + half],
        '#c9853f',
        0.12,
      );
    for (const end of [-1, CREVASSE_METRES + 1]) {
      mesher.add(
        paired(part('post', '#ff7a1a', [0.35, 2.4, 0.35], [0, 1, half], { glow: 0.5 })),
        pointAt(along + end, side),
      );
    }
  }
  diorama.add(mesher.geometry());
}

export function buildSlope(
  stage: Parameters<typeof createDiorama>[0],
  level: number,
  piste: Piste,
): Diorama {
  const sky = at(LIGHTS, Math.floor((level - 1) / 5));
  const diorama = createDiorama(stage, { ...sky.weather, fogMetres: 240 });
  const { length, features } = piste;
  addHorizon(diorama, sky);
  diorama.sky.rotation.z = -0.85 * FALL;
  addPiste(diorama, piste);

  const bankAt = (along: number, side: number): number => {
    const out = Math.max(0, Math.abs(side) - EDGE - 2);
    return Math.min(26, 0.3 * out) * (1 + 0.5 * bumps({ x: 1.5 * along, y: side })) - 0.9;
  };
  addLand(diorama, {
    area: rect(-160, -140, length + 420, 280),
    cellMetres: 8,
    heightAt: ({ x, y }) => pointAt(x).y + bankAt(x, y - pointAt(x).z),
    colorAt: (_, steepness) => (steepness > 0.85 ? '#9aa3c7' : '#ffffff'),
  });

  const rng = createRng(level);
  const beside =
    (least: number, most: number, from = -60) =>
    () => {
      const [along, side] = [
        rng.range(from, length + 120),
        rng.pick([-1, 1]) * (EDGE + rng.range(least, most)),
      ];
      return pointAt(along, side, bankAt(along, side));
    };
  const many = Math.round(length / 40);
  const fir = pine('#1f7a66', '#ffffff');
  const rock = [...stones('#6f7499'), part('rock', '#ffffff', [2.4, 1, 2.2], [0, 1.6, 0])];
  strew(
    diorama,
    rng,
    [
      [fir, 8 * many],
      [pine('#2f9a7a', '#ffffff'), 5 * many],
    ],
    beside(2, 34),
  );
  strew(
    diorama,
    rng,
    [
      [rock, many],
      [snowman(), many / 3],
      [lamp('#ffe08a'), many],
    ],
    beside(0.5, 3),
  );
  strew(diorama, rng, [[cottage('#b5733f', '#ffffff'), many / 3]], beside(10, 24));
  strew(
    diorama,
    rng,
    [
      [cottage('#e5604d', '#ffffff'), 9],
      [cottage('#f2b84d', '#ffffff'), 9],
    ],
    beside(4, 16, length - 30),
  );
  const stand = (wanted: FeatureKind, parts: Part[], scale: number): void =>
    diorama.scatter(
      model(parts),
      features
        .filter(({ kind }) => kind === wanted)
        .map(({ along, side }) => ({
          ...pointAt(along, side),
          scale,
          pitch: wanted === 'kicker' ? slopeAt(along) : 0,
        })),
    );
  stand('tree', fir, 0.48);
  stand('rock', rock, 0.62);
  stand('kicker', KICKER, 1);
  diorama.scatter(
    model(bunting(['#f2384a', '#ffd23f', '#1f9bf0'])),
    [0, 12, 24].map((past) => ({ ...pointAt(length + past, 0, -3), scale: 1.2 })),
  );
  return diorama;
}
