/** A pass in its season: road, land, trees and houses. */
import { createDiorama, type Diorama, model, paired, type Part, part } from '@playloft/engine/3d';
import { at, clamp, createRng, minBy, range, vec, type Vec } from '@playloft/engine/rules';
import { blend, darken, rect } from '@playloft/engine/stage';
import { cottage, gate, pagoda } from '../../kits/outdoors/view/buildings';
import { addHorizon } from '../../kits/outdoors/view/horizon';
import { addLand, bumps, strew } from '../../kits/outdoors/view/land';
import { pine, stones, tree } from '../../kits/outdoors/view/plants';
import { flat, raised } from '../../kits/outdoors/view/points';
import { SKIES } from '../../kits/outdoors/view/skies';
import { type Mark, poseOn, STEP_METRES } from '../../kits/racing/ribbon';
import { addSweep, bothSides, type Strip } from '../../kits/racing/view/sweep';
import { type Course, courseOf, type Paving, ZONE } from '../course';
import { CART } from '../drift';

const lit = (parts: Part[]): Part[] => parts.map((piece) => ({ glow: 0.22, ...piece }));
const PEAKS = { form: 'peaks', color: '#4a3590', cap: '#c9b8f5' } as const;
const DUSK = {
  ...SKIES.neon,
  skyline: PEAKS,
  weather: { ...SKIES.neon.weather, zenith: '#2a1a75', horizon: '#e06aa8' },
};

/** Each serves five passes. */
const SEASONS = [
  {
    sky: DUSK,
    land: '#3f7a6b',
    slick: '#5f8fe0',
    trees: [tree('#ff9ec7', '#4a2d45'), tree('#ffd0e4', '#4a2d45')],
    flakes: { color: '#ffc2dc', fall: 1.5 },
  },
  {
    sky: SKIES.night,
    land: '#2a6b62',
    slick: '#5f8fe0',
    trees: [pine('#1f9a7a'), tree('#4fc27a')],
    flakes: { color: '#e6ff7a', fall: -0.5 },
  },
  {
    sky: SKIES.sunset,
    land: '#9a7a45',
    slick: '#7f9fe6',
    trees: [tree('#f0442b'), tree('#ffa21f')],
    flakes: { color: '#ff7a2b', fall: 2 },
  },
  {
    sky: { ...SKIES.night, skyline: PEAKS },
    land: '#dfe8ff',
    slick: '#9fdcf5',
    trees: [pine('#22705f', '#ffffff'), pine('#5f9fb5', '#ffffff')],
    flakes: { color: '#ffffff', fall: 3 },
  },
];
export const ASPHALT = '#4b4670';

export function seasonOf(level: number): (typeof SEASONS)[number] {
  return at(SEASONS, Math.floor((level - 1) / 5));
}

/** For those that she sees close to. */
export const fineLantern = (color: string, glow: number): Part[] => [
  part('ball', color, [1.8, 2, 1.8], [0, 0, 0], { glow }),
  ...[-0.45, 0, 0.45].map((y) =>
    part('drum', '#ff7a4d', [1.86 - 0.4 * Math.abs(y), 0.06, 1.86 - 0.4 * Math.abs(y)], [0, y, 0], {
      glow,
    }),
  ),
  part('drum', '#e5303f', [0.85, 2.15, 0.85], [0, 0, 0], { glow }),
  part('cone', '#e5303f', [0.35, 0.9, 0.35], [0, -1.4, 0], { glow }),
];

const paperLantern = (color: string, glow: number): Part[] => [
  part('pebble', color, [1.7, 2, 1.7], [0, 0, 0], { glow }),
  part('post', '#ff6a3d', [0.9, 2, 0.9], [0, 0, 0], { glow }),
];

const STALL: Part[] = [
  part('box', '#c9853f', [CART.length, 1.3, CART.width], [0, 1, 0], { glow: 0.3 }),
  part('box', '#ffe08a', [CART.length - 1, 1.2, CART.width - 1], [0, 2.2, 0], { glow: 1 }),
  part('pyramid', '#e5303f', [CART.length + 1, 1.4, CART.width + 1], [0, 3.5, 0], { glow: 0.4 }),
  ...paired(
    part('drum', '#3a2233', [1.5, 0.2, 1.5], [0, 0.75, CART.width / 2], {
      turn: [Math.PI / 2, 0, 0],
    }),
  ),
];

function stripsOf(
  { half, lanterns }: Course,
  slick: string,
  { paving }: Mark<Paving>,
  index: number,
): Strip[] {
  const road = paving === 'slippery' ? slick : ASPHALT;
  const lantern = lanterns.find(
    ({ along }) => Math.abs(along - (index + 0.5) * STEP_METRES) < ZONE.length / 2,
  );
  const [inner, outer] = [half - ZONE.width, half - 0.5];
  const zone = bothSides([[inner, 0], [outer, 0], road]).map(([from, to], twin): Strip =>
    lantern?.edge === (twin ? -1 : 1)
      ? [from, to, index % 2 ? '#ffb52e' : '#ff7a2b', 1]
      : [from, to, road],
  );
  const rail = index % 3 ? '#e5404f' : '#ffe9c2';
  return [
    [[-0.15, 0], [0.15, 0], index % 4 < 2 ? '#ffe9c2' : road, index % 4 < 2 ? 0.7 : 0],
    ...bothSides([[0.15, 0], [inner, 0], road]),
    ...zone,
    ...bothSides([[outer, 0], [half, 0], '#e6e0ff', 0.5]),
    ...bothSides([[half, 0], [half + 0.1, 0.9], darken(rail, 0.15), 0.55]),
    ...bothSides([[half + 0.1, 0.9], [half + 0.5, 0.9], rail, 0.7]),
    ...bothSides([[half + 0.5, 0.9], [half + 1.2, -3], '#6f6690', 0.2]),
  ];
}

export function buildMountain(stage: Parameters<typeof createDiorama>[0], level: number): Diorama {
  const course = courseOf(level);
  const { ribbon, half, gates, carts } = course;
  const { sky, land, slick, trees } = seasonOf(level);
  const diorama = createDiorama(stage, { ...sky.weather, fogMetres: 220 });
  const coarse = ribbon.filter((_, index) => index % 3 === 0);
  addHorizon(diorama, sky);
  addSweep(diorama, ribbon, (mark, index) => stripsOf(course, slick, mark, index), 'grainy');

  function sound(point: Vec): { gap: number; height: number } {
    const mark =
      minBy(coarse, ({ x, z }) => (x - point.x) ** 2 + (z - point.y) ** 2) ?? at(ribbon, 0);
    const gap = vec.distance(flat(mark), point) - half;
    // Low near the road, so that she can see across each bend.
    return { gap, height: mark.y - 1.2 + clamp((gap - 22) / 45, 0, 1) * (10 + 13 * bumps(point)) };
  }
  const zs = ribbon.map(({ z }) => z);
  const [top, bottom] = [Math.min(...zs) - 150, Math.max(...zs) + 150];
  addLand(diorama, {
    area: rect(-90, top, at(ribbon, ribbon.length - 1).x + 260, bottom - top),
    cellMetres: 10,
    heightAt: (point) => sound(point).height,
    colorAt: ({ x, z }, steepness) =>
      blend(
        land,
        '#3a2f6b',
        Math.min(0.6, 0.12 + 0.5 * steepness + 0.1 * bumps({ x: 4 * x, y: 4 * z })),
      ),
  });

  const rng = createRng(level);
  const beside =
    (least: number, most: number, lift = -0.3) =>
    () => {
      const spot = flat(
        poseOn(
          ribbon,
          rng.range(0, ribbon.length * STEP_METRES),
          rng.pick([-1, 1]) * (half + rng.range(least, most)),
        ),
      );
      const { gap, height } = sound(spot);
      return gap < least - 1 ? undefined : raised(spot, height + lift * rng.range(0.5, 1.5));
    };
  const many = Math.round(ribbon.length / 12);
  strew(
    diorama,
    rng,
    trees.map((parts) => [lit(parts), 3 * many] as const),
    beside(8, 55),
  );
  strew(diorama, rng, [[stones('#8a84b0'), many]], beside(4, 9));
  strew(
    diorama,
    rng,
    [
      [cottage('#fff0d6', '#3a3f7a'), many / 2],
      [lit(pagoda()), many / 6],
    ],
    beside(17, 42),
  );
  strew(diorama, rng, [[paperLantern('#ffb52e', 1), 3 * many]], beside(6, 90, 24));
  diorama.scatter(
    model(lit(gate('#f0402f', '#2f2a56'))),
    gates.map((along) => ({ ...poseOn(ribbon, along), scale: (half + 2) / 11 })),
  );
  diorama.scatter(
    model(STALL),
    carts.map(({ along, edge }) => poseOn(ribbon, along, edge * (half - CART.width / 2))),
  );
  const strings = range(9).flatMap((index) =>
    paperLantern(index % 2 ? '#ffe08a' : '#ff5d5d', 1).map((piece): Part => ({
      ...piece,
      at: [0, 0, 3.6 * (index - 4)],
    })),
  );
  diorama.scatter(
    model(strings),
    gates.map((along) => ({ ...poseOn(ribbon, along, 0, (6.9 * (half + 2)) / 11), scale: 0.55 })),
  );
  return diorama;
}
