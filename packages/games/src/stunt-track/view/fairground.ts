/** A track on its stilts, over the fair. */
import { createDiorama, createMesher, type Diorama, model, part } from '@playloft/engine/3d';
import { at, createRng, range } from '@playloft/engine/rules';
import { darken } from '@playloft/engine/stage';
import { balloon, lighthouse, yacht } from '../../kits/outdoors/view/buildings';
import { addHorizon } from '../../kits/outdoors/view/horizon';
import { addSea, strew } from '../../kits/outdoors/view/land';
import { butte, cactus, cloud, palm, pine, tree } from '../../kits/outdoors/view/plants';
import { SKIES } from '../../kits/outdoors/view/skies';
import { type Mark, poseOn, STEP_METRES } from '../../kits/racing/ribbon';
import { addSweep, bothSides, chequers, type Strip } from '../../kits/racing/view/sweep';
import { type Course, courseOf, HALF_WIDTH, type Paving, type Prop, START_METRES } from '../course';
import { arch, BARREL, bigTop, bigWheel, GANTRY, PAD, PARTY_ARCH } from './props';

const ISLE = [part('pebble', '#ffe3a3', [22, 4, 18]), ...palm()];
/** Each serves five tracks. */
const GROUNDS = [
  {
    sky: SKIES.noon,
    floor: '#6cc85a',
    road: '#3a4bb5',
    rail: '#f2384a',
    props: [tree('#3fae4a'), pine('#2a8a55')],
  },
  {
    sky: SKIES.dawn,
    floor: '#2fbfe0',
    road: '#6a3fb0',
    rail: '#ff5d9e',
    props: [ISLE, yacht(), ISLE, [...ISLE, ...lighthouse()]],
  },
  {
    sky: SKIES.sunset,
    floor: '#eba565',
    road: '#14707d',
    rail: '#ff6a2b',
    props: [cactus(), butte()],
  },
  {
    sky: SKIES.night,
    floor: '#27507a',
    road: '#4a3f9e',
    rail: '#22e6ff',
    props: [pine('#2a6a85'), tree('#5a4fc2')],
  },
];
const STILT_EVERY_MARKS = 16;
const LOWEST_METRES = 17;

function stripsOf(
  course: Course,
  { road, rail }: (typeof GROUNDS)[number],
  { paving }: Mark<Paving>,
  index: number,
): Strip[] {
  if (paving === 'gap') return [];
  const half = HALF_WIDTH;
  const isOdd = Math.floor(index / 3) % 2 === 1;
  const isLine = [START_METRES + 4, course.finish].some(
    (along) => Math.abs(index * STEP_METRES - along) < 3,
  );
  const deck = { road, open: road, stunt: '#ff9a1f', ramp: index % 2 ? '#ffd23f' : '#2b2b45' }[
    paving
  ];
  const shade = isOdd ? deck : darken(deck, 0.1);
  const edge = paving === 'open' ? (isOdd ? '#ffd23f' : '#2b2b45') : '#ffffff';
  const top: Strip[] = [
    [[-0.2, 0], [0.2, 0], isOdd ? '#ffffff' : shade, 0.4],
    ...bothSides([[0.2, 0], [half - 0.7, 0], shade, 0.4]),
    ...bothSides([[half - 0.7, 0], [half, 0], edge, 0.6]),
  ];
  const stripe = isOdd ? rail : '#ffffff';
  const rails: Strip[] = [
    ...bothSides([[half, 0], [half + 0.3, 1], stripe, 0.6]),
    ...bothSides([[half + 0.3, 1], [half + 0.7, 0], stripe, 0.4]),
  ];
  return [
    ...(isLine ? chequers(half, index) : top),
    ...(paving === 'open' ? [] : rails),
    ...bothSides([[half + 0.7, 0], [0, -1.3], isOdd ? rail : '#fff6e8', 0.4]),
  ];
}

function addStilts(diorama: Diorama, { ribbon }: Course, floor: number): void {
  const mesher = createMesher();
  for (const mark of ribbon.filter((_, index) => index % STILT_EVERY_MARKS === 0)) {
    const isOverRoad = ribbon.some(
      ({ x, y, z }) => y < mark.y - 5 && Math.hypot(x - mark.x, z - mark.z) < 9,
    );
    if (mark.paving === 'gap' || mark.up.y < 0.2 || isOverRoad) continue;
    const tall = mark.y - 1.4 - floor;
    const bands = range(4).map((band) =>
      part(
        'post',
        band % 2 ? '#f2384a' : '#ffffff',
        [1.8, tall / 4, 1.8],
        [0, ((band + 0.5) * tall) / 4, 0],
        { glow: 0.25 },
      ),
    );
    mesher.add(bands, { x: mark.x, y: floor, z: mark.z });
  }
  diorama.add(mesher.geometry());
}

export function buildFairground(
  stage: Parameters<typeof createDiorama>[0],
  level: number,
): Diorama {
  const course = courseOf(level);
  const { ribbon, props, checkpoints, finish } = course;
  const ground = at(GROUNDS, Math.floor((level - 1) / 5));
  const diorama = createDiorama(stage, { ...ground.sky.weather, fogMetres: 420 });
  const floor = Math.min(...ribbon.map(({ y }) => y)) - LOWEST_METRES;
  addHorizon(diorama, ground.sky);
  addSea(diorama, ground.floor, floor, 0.2);
  addSweep(diorama, ribbon, (mark, index) => stripsOf(course, ground, mark, index));
  addStilts(diorama, course, floor);

  const placesOf = (kind: Prop['kind']): ReturnType<typeof poseOn>[] =>
    props
      .filter((prop) => prop.kind === kind)
      .map(({ along, side }) => poseOn(ribbon, along, side));
  diorama.scatter(model(PAD), placesOf('pad'));
  diorama.scatter(model(BARREL), placesOf('barrel'));
  diorama.scatter(model(GANTRY), placesOf('hammer'));
  diorama.scatter(
    model(PARTY_ARCH),
    checkpoints.map((along) => poseOn(ribbon, along)),
  );
  diorama.scatter(model(arch(['#ffffff', '#25203f'], 11)), [poseOn(ribbon, finish)]);

  const rng = createRng(level);
  const within =
    (least: number, most: number, lift = 0) =>
    () => {
      const mark = rng.pick(ribbon);
      const [x, z] = [mark.x + rng.range(-most, most), mark.z + rng.range(-most, most)];
      const isClear = ribbon.every(
        (other, index) => index % 4 > 0 || Math.hypot(other.x - x, other.z - z) > least,
      );
      return isClear ? { x, y: lift ? mark.y + rng.range(-lift, lift) : floor, z } : undefined;
    };
  const many = Math.round(finish / 100);
  strew(
    diorama,
    rng,
    ground.props.map(
      (parts) => [parts, Math.round((20 * many) / ground.props.length ** 1.5)] as const,
    ),
    within(20, 110),
  );
  strew(
    diorama,
    rng,
    [
      [bigTop('#f2384a'), many],
      [bigTop('#1f7bf0'), many],
      [bigWheel(), many / 2],
    ],
    within(42, 120),
  );
  strew(
    diorama,
    rng,
    [
      [balloon('#ffd23f'), many],
      [balloon('#ff5d9e'), many],
      [cloud('clouds' in ground.sky ? ground.sky.clouds : '#6f74c9'), many],
    ],
    within(26, 90, 8),
  );
  return diorama;
}
