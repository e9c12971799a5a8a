/** The road in the sky, and the river valley far below it. */
import {
  createDiorama,
  createMesher,
  type Diorama,
  type Mesher,
  model,
  type Point,
} from '@playloft/engine/3d';
import { at, createRng, lerp, range } from '@playloft/engine/rules';
import { blend, rect } from '@playloft/engine/stage';
import { addHorizon } from '../../kits/outdoors/view/horizon';
import { addLand, bumps, strew } from '../../kits/outdoors/view/land';
import { cloud, palm } from '../../kits/outdoors/view/plants';
import { SKIES, type Skyscape } from '../../kits/outdoors/view/skies';
import { RAMP_HEIGHT } from '../rules';
import type { Road, Slab } from '../state';
import { BRAZIER, GATE, islet, pyramid } from './stones';

export const TILT_RISE = 0.13;
const DEPTH_METRES = 42;
const TILE_METRES = 3;
const KERB = 0.35;
const THICKNESS = 1.1;

interface Light {
  sky: Skyscape;
  tiles: readonly [string, string];
  kerb: string;
  sand: string;
}

/** Each serves three hours. */
const LIGHTS: readonly Light[] = [
  { sky: SKIES.dawn, tiles: ['#2f4fc4', '#3d63dc'], kerb: '#ffd23f', sand: '#f2bf8f' },
  {
    sky: { ...SKIES.noon, skyline: SKIES.desert.skyline },
    tiles: ['#1f5fc9', '#2b78e0'],
    kerb: '#fff3c4',
    sand: '#f2d08a',
  },
  { sky: SKIES.desert, tiles: ['#2747b8', '#3159d1'], kerb: '#ffffff', sand: '#f0b868' },
  { sky: SKIES.sunset, tiles: ['#3f2f96', '#523db3'], kerb: '#ffd23f', sand: '#e89a62' },
  { sky: SKIES.sunset, tiles: ['#14707d', '#1a8791'], kerb: '#ffb86b', sand: '#c2706b' },
  { sky: SKIES.night, tiles: ['#232a70', '#2f3a8f'], kerb: '#5df2ff', sand: '#4f5ca8' },
  { sky: SKIES.neon, tiles: ['#1d1747', '#2c2266'], kerb: '#7dff9a', sand: '#5a3585' },
  { sky: SKIES.night, tiles: ['#35206b', '#482b8a'], kerb: '#ffd23f', sand: '#5a55a3' },
];

/** The rules' straight, level road, bent and tipped downhill. */
export function pointAt(along: number, side = 0, height = 0): Point {
  return {
    x: along,
    y: 2.4 * Math.sin(along / 55) - 0.13 * along + height,
    z: side + 8 * Math.sin(along / 80),
  };
}

function addSlab(mesher: Mesher, slab: Slab, { tiles, kerb }: Light): void {
  const { along, length, side, width, surface, tilt = 0 } = slab;
  const [rows, columns] = [Math.ceil(length / TILE_METRES), Math.max(1, Math.round(width / 2.4))];
  const half = width / 2;
  const corner = (row: number, across: number, drop = 0): Point => {
    const lift = surface === 'ramp' ? (RAMP_HEIGHT * row) / rows : -tilt * TILT_RISE * across;
    return pointAt(along + (length * row) / rows, side + across, lift - drop);
  };
  const colors = { stone: tiles, glass: ['#8fe6ff', '#c9f5ff'], ramp: ['#35e07a', '#c8ff8f'] }[
    surface
  ];
  for (const row of range(rows)) {
    const strip = (from: number, to: number, color: string, glow: number, drops = [0, 0]): void => {
      const [left, right] = [at(drops, 0), at(drops, 1)];
      const corners = [
        corner(row, from, left),
        corner(row, to, right),
        corner(row + 1, to, right),
        corner(row + 1, from, left),
      ];
      mesher.face(corners, color, glow);
    };
    for (const column of range(columns)) {
      const edge = (index: number): number => lerp(KERB - half, half - KERB, index / columns);
      const color = at(colors, (tilt ? column : row + column) % 2);
      strip(
        edge(column),
        edge(column + 1),
        tilt ? blend(color, '#c25ce6', 0.45) : color,
        surface === 'stone' ? 0.15 : 0.5,
      );
    }
    strip(-half, KERB - half, kerb, 0.85);
    strip(half - KERB, half, kerb, 0.85);
    strip(-half, -half, '#d9a566', 0.3, [THICKNESS, 0]);
    strip(half, half, '#d9a566', 0.3, [0, THICKNESS]);
  }
  mesher.face(
    [corner(0, -half, THICKNESS), corner(0, half, THICKNESS), corner(0, half), corner(0, -half)],
    kerb,
    0.5,
  );
}

function addCountry(diorama: Diorama, length: number, { sand, sky }: Light): void {
  const rng = createRng(Math.round(length));
  const fromRiver = (x: number, z: number): number => Math.abs(z - 55 * Math.sin(x / 95));
  const heightAt = ({ x, y }: { x: number; y: number }): number =>
    -0.13 * x - DEPTH_METRES + Math.min(1, fromRiver(x, y) / 70) * (5 + 5 * bumps({ x, y }));
  addLand(diorama, {
    area: rect(-120, -330, length + 520, 660),
    cellMetres: 14,
    heightAt,
    colorAt({ x, z }) {
      const gap = fromRiver(x, z);
      if (gap > 36) return blend(sand, '#ffffff', 0.08 + 0.08 * bumps({ x: 3 * x, y: 3 * z }));
      return blend(gap < 17 ? '#19b4e6' : '#4fb857', sand, 0.18);
    },
  });
  const beside = (least: number, most: number): [number, number] => [
    rng.range(-20, length + 200),
    rng.pick([-1, 1]) * rng.range(least, most),
  ];
  const onLand = (least: number, most: number) => () => {
    const [x, z] = beside(least, most);
    return fromRiver(x, z) < 20 ? undefined : { x, y: heightAt({ x, y: z }), z };
  };
  const many = Math.round(length / 30);
  strew(diorama, rng, [[pyramid(), many]], onLand(60, 200));
  strew(diorama, rng, [[palm(), 5 * many]], onLand(10, 90));
  strew(
    diorama,
    rng,
    [
      [islet(palm()), many],
      [islet(BRAZIER), many],
    ],
    () => pointAt(...beside(15, 42), rng.range(-9, -1)),
  );
  strew(diorama, rng, [[cloud(sky.clouds ?? '#6f74c9'), many]], () =>
    pointAt(...beside(14, 70), rng.range(-26, -12)),
  );
}

export interface Valley {
  diorama: Diorama;
  /** Each slab that moves, with what carries it sideways. */
  ferries: { slab: Slab; mesh: { position: Point } }[];
}

export function buildValley(
  stage: Parameters<typeof createDiorama>[0],
  hour: number,
  road: Road,
): Valley {
  const light = at(LIGHTS, Math.floor((hour % 24) / 3));
  const diorama = createDiorama(stage, light.sky.weather);
  const pave = (slabs: readonly Slab[]): { position: Point } => {
    const mesher = createMesher();
    for (const slab of slabs) addSlab(mesher, slab, light);
    return diorama.add(mesher.geometry());
  };
  // The sun is on the road, so the sky has none.
  const orb = light.sky.clouds ? { ...light.sky.orb, size: 1 } : light.sky.orb;
  addHorizon(diorama, {
    ...light.sky,
    orb,
    skyline: { form: 'mesas', color: light.sky.skyline.color },
  });
  // The horizon lies where the valley runs down to.
  diorama.sky.rotation.z = -0.13;
  addCountry(diorama, road.length, light);
  pave(road.slabs.filter(({ sway }) => !sway));
  const gates = [
    ...road.rests.filter((_, index) => index % 3 === 1).map((rest) => rest + 8),
    road.length,
  ];
  diorama.scatter(
    model(GATE),
    gates.map((along) => ({ ...pointAt(along), scale: along === road.length ? 1.5 : 1 })),
  );
  return {
    diorama,
    ferries: road.slabs.filter(({ sway }) => sway).map((slab) => ({ slab, mesh: pave([slab]) })),
  };
}
