/** The track through the clock, and the town under it. */
import {
  createDiorama,
  createMesher,
  type Diorama,
  model,
  type Part,
  part,
  type Point,
} from '@playloft/engine/3d';
import { at, createRng, range, TAU, type Vec } from '@playloft/engine/rules';
import { darken } from '@playloft/engine/stage';
import { cottage } from '../../kits/outdoors/view/buildings';
import { addHorizon } from '../../kits/outdoors/view/horizon';
import { addSea, strew } from '../../kits/outdoors/view/land';
import { cloud, tree } from '../../kits/outdoors/view/plants';
import { SKIES } from '../../kits/outdoors/view/skies';
import { type Course, heightOn, PENDULUM, type Span } from '../course';
import { BRASS, UPRIGHT } from './garage';

export const HALF_DEPTH = 1.8;
const THICKNESS = 0.8;
const SOFT = { glow: 0.3 };
/** Each serves five stages. */
const HOURS = [
  { sky: SKIES.noon, iron: '#1f8a8a', wall: '#ffe6c2', floor: '#7acb6b' },
  { sky: SKIES.dawn, iron: '#7a4fc2', wall: '#fff0f0', floor: '#9ad6a0' },
  { sky: SKIES.sunset, iron: '#27508f', wall: '#f2b88a', floor: '#b58a6b' },
  { sky: SKIES.night, iron: '#b53d6e', wall: '#8f9be0', floor: '#27507a' },
];

/** A metre in radius, facing +z. */
export function gearOf(color: string, teeth: number): Part[] {
  return [
    part('ring', color, [1.9, 2, 1.9], [0, 0, 0], { turn: UPRIGHT, ...SOFT }),
    part('drum', darken(color, 0.15), [0.45, 0.26, 0.45], [0, 0, 0], { turn: UPRIGHT, ...SOFT }),
    ...range(3).map((spoke) =>
      part('box', color, [1.7, 0.14, 0.1], [0, 0, 0], { turn: [0, 0, (spoke * TAU) / 6], ...SOFT }),
    ),
    ...range(teeth).map((tooth) => {
      const angle = (tooth * TAU) / teeth;
      return part(
        'box',
        color,
        [0.26, 0.2, 0.14],
        [0.98 * Math.cos(angle), 0.98 * Math.sin(angle), 0],
        { turn: [0, 0, angle], ...SOFT },
      );
    }),
  ];
}

const tower = (wall: string, roof: string): Part[] => [
  part('box', wall, [10, 70, 10], [0, -29, 0], SOFT),
  part('box', darken(wall, 0.2), [11.4, 1, 11.4], [0, 6.4, 0], SOFT),
  part('pyramid', roof, [11, 10, 11], [0, 11.8, 0], SOFT),
  ...[0, 0.314].map((turn) =>
    part('drum', BRASS, [8.4, 10.3, 8.4], [0, 0.5, 0], { turn: [Math.PI / 2, turn, 0], ...SOFT }),
  ),
  ...[0, 0.314].map((turn) =>
    part('drum', '#fffbe6', [7.2, 10.6, 7.2], [0, 0.5, 0], {
      turn: [Math.PI / 2, turn, 0],
      glow: 0.9,
    }),
  ),
  part('box', '#2b2745', [0.4, 3, 10.9], [0, 1.8, 0]),
  part('box', '#2b2745', [2.3, 0.5, 10.9], [0.9, 0.1, 0], { turn: [0, 0, -0.4] }),
  ...[-9, -17, -25].map((y) => part('box', '#4a5a9c', [2, 4, 10.2], [0, y, 0], SOFT)),
];

function addTrack(diorama: Diorama, { spans, traps }: Course, iron: string, floor: number): void {
  const mesher = createMesher();
  const fixed = spans.filter(({ surface }) => surface !== 'lift' && surface !== 'trapdoor');
  const corner = ({ x, y }: Vec, z: number, drop = 0): Point => ({ x, y: y - drop, z });

  function addPlank(from: Vec, to: Vec, { surface }: Span): void {
    const isOdd = Math.floor(from.x / 0.7) % 2 === 0;
    const paint = {
      ramp: ['#ffd23f', '#ff8a1f'],
      spring: ['#3de07a', '#d8ffb0'],
      belt: ['#3a3550', '#4f4a70'],
    };
    const colors =
      surface === 'ramp' || surface === 'spring' || surface === 'belt'
        ? paint[surface]
        : ['#e6b070', '#d49a58'];
    const front = (top: number, bottom: number, color: string): void =>
      mesher.face(
        [
          corner(from, HALF_DEPTH, bottom),
          corner(to, HALF_DEPTH, bottom),
          corner(to, HALF_DEPTH, top),
          corner(from, HALF_DEPTH, top),
        ],
        color,
        0.5,
      );
    mesher.face(
      [
        corner(from, -HALF_DEPTH),
        corner(from, HALF_DEPTH),
        corner(to, HALF_DEPTH),
        corner(to, -HALF_DEPTH),
      ],
      at(colors, Number(isOdd)),
      0.2,
    );
    front(0, 0.18, BRASS);
    front(0.18, THICKNESS, iron);
    if (Math.floor(from.x / 0.7) % 3 === 0)
      mesher.add([part('gem', BRASS, 0.24, [0, 0, 0], SOFT)], corner(from, HALF_DEPTH, 0.5));
  }

  let lastPier = -Infinity;
  fixed.forEach((span, index) => {
    const count = Math.max(1, Math.round((span.to.x - span.from.x) / 0.7));
    const spot = (plank: number): Vec => {
      const x = span.from.x + ((span.to.x - span.from.x) * plank) / count;
      return { x, y: heightOn(span, x) };
    };
    const pier = (top: Vec, half: number): void => {
      const tall = top.y - THICKNESS / 2 - floor;
      mesher.add(
        [
          part(
            'box',
            darken(iron, 0.15),
            [2 * half, tall, half < 0.3 ? 0.9 : 2 * HALF_DEPTH - 0.2],
            [0, tall / 2, 0],
            SOFT,
          ),
        ],
        { x: top.x, y: floor, z: 0 },
      );
      lastPier = top.x;
    };
    // Wherever the ground begins or ends there is a pier, which is the wall that the rules know.
    if (fixed[index - 1]?.to !== span.from)
      pier({ x: span.from.x + 0.4, y: span.from.y + 0.3 }, 0.4);
    if (fixed[index + 1]?.from !== span.to) pier({ x: span.to.x - 0.4, y: span.to.y - 0.1 }, 0.4);
    for (const plank of range(count)) {
      addPlank(spot(plank), spot(plank + 1), span);
      if (spot(plank).x > lastPier + 13) pier(spot(plank), 0.25);
    }
  });
  for (const { kind, x, y } of traps.filter((trap) => trap.kind !== 'trapdoor')) {
    const tall = kind === 'press' ? 9 : PENDULUM.pivot;
    const back = kind === 'press' ? -HALF_DEPTH - 0.4 : -6.5;
    mesher.add(
      [
        part('box', iron, [0.7, tall + 30, 0.7], [0, tall / 2 - 15, back], SOFT),
        part('box', iron, [1, 0.9, 1 - back], [0, tall, back / 2], SOFT),
        ...range(4).map((stripe) =>
          part(
            'box',
            stripe % 2 ? '#2b2745' : '#ffd23f',
            [0.7, 0.06, 2 * HALF_DEPTH],
            [0.7 * (stripe - 1.5), 0.02, 0],
            SOFT,
          ),
        ),
      ],
      { x, y, z: 0 },
    );
  }
  diorama.add(mesher.geometry());
}

export function heightNear({ spans }: Course, x: number): number {
  return (spans.find(({ to }) => to.x > x) ?? at(spans, spans.length - 1)).from.y;
}

export function buildWorks(
  stage: Parameters<typeof createDiorama>[0],
  level: number,
  course: Course,
): Diorama {
  const { sky, iron, wall, floor } = at(HOURS, Math.floor((level - 1) / 5));
  const diorama = createDiorama(stage, { ...sky.weather, fogMetres: 190 });
  const street = Math.min(...course.spans.map(({ to }) => to.y)) - 26;
  const rng = createRng(level);
  addHorizon(diorama, sky);
  diorama.sky.rotation.y = 0.9;
  addSea(diorama, floor, street, 0.2);
  addTrack(diorama, course, iron, street);

  const many = Math.round(course.finish.x / 30);
  const behind = (least: number, most: number, height: (x: number) => number) => (): Point => {
    const x = rng.range(-40, course.finish.x + 120);
    return { x, y: height(x), z: -rng.range(least, most) };
  };
  strew(
    diorama,
    rng,
    [
      [cottage(wall, '#e5604d'), 6 * many],
      [cottage('#ffffff', '#3d7bd9'), 4 * many],
      [tree('#3fae5a'), 5 * many],
    ],
    behind(-10, 130, () => street),
  );
  strew(
    diorama,
    rng,
    [[cloud('clouds' in sky ? sky.clouds : '#6f74c9'), 2 * many]],
    behind(30, 110, (x) => heightNear(course, x) + rng.range(-14, 16)),
  );
  const towers = range(many + 4).map((index) => ({
    x: 34 * index - 10,
    y: Math.min(street + 56, heightNear(course, 34 * index) + rng.range(-2, 7)),
    z: -rng.range(30, 62),
  }));
  diorama.scatter(model(tower(wall, iron)), towers);
  return diorama;
}
