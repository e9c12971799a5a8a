/** The sea, its islands and all that stands still on them. */
import {
  createDiorama,
  createMesher,
  type Diorama,
  model,
  paired,
  type Part,
  part,
} from '@playloft/engine/3d';
import { at, createRng, range, TAU, vec } from '@playloft/engine/rules';
import { blend } from '@playloft/engine/stage';
import { cottage, lighthouse, parasol, windmill, yacht } from '../../kits/outdoors/view/buildings';
import { addHorizon } from '../../kits/outdoors/view/horizon';
import { addSea, strew } from '../../kits/outdoors/view/land';
import { cloud, flowers, palm, sheep, tree } from '../../kits/outdoors/view/plants';
import { raised } from '../../kits/outdoors/view/points';
import { SKIES } from '../../kits/outdoors/view/skies';
import { heightOf, offsetFrom, PLATEAU, SQUALL_RADIUS, STRIP } from '../chart';
import { GRADE_METRES } from '../rules';
import type { Chart, Island } from '../state';

/** Each serves five rounds. */
const WATERS = [
  { sky: SKIES.noon, sea: '#129fdc', grass: '#5fd15a' },
  { sky: SKIES.dawn, sea: '#2bb5d1', grass: '#7fd97a' },
  { sky: SKIES.sunset, sea: '#5a6fd6', grass: '#a8c94d' },
  { sky: SKIES.storm, sea: '#1f6f8f', grass: '#4fae6f' },
];
const SLICES = 18;
const CONTOURS = [0, 0.35, PLATEAU, 0.66, 0.73, 0.8, 0.87, 0.94, 1];
const STACK_METRES = 48;

export const TARGET: Part[] = [GRADE_METRES.fair, GRADE_METRES.good, GRADE_METRES.perfect].flatMap(
  (radius, band) =>
    [0, 0.314].map((turn) =>
      part(
        'drum',
        at(['#ff5d8f', '#ffffff', '#ffd23f'], band),
        [2 * radius, 0.2, 2 * radius],
        [0, 0.1 + 0.15 * band, 0],
        { turn: [0, turn, 0], glow: 0.6 },
      ),
    ),
);

const RUNWAY: Part[] = [
  part('box', '#4b4670', [STRIP.length, 0.3, STRIP.width]),
  ...range(9).map((dash) =>
    part('box', '#ffffff', [6, 0.5, 0.9], [13 * (dash - 4), 0, 0], { glow: 0.6 }),
  ),
  part('ring', '#ffd23f', [19, 4, 19], [0, 0.1, 0], { glow: 1 }),
  ...range(9).flatMap((lamp) =>
    paired(
      part('gem', '#ffb01f', [1.4, 2.4, 1.4], [14 * (lamp - 4), 0.8, STRIP.width / 2 + 1], {
        glow: 1,
      }),
    ),
  ),
];

const STACK: Part[] = [
  ...range(5).map((layer) =>
    part(
      'boulder',
      layer % 2 ? '#d9c2a8' : '#b89a8a',
      [17 - layer, 15, 16 - layer],
      [0, 2 + 9.6 * layer, 0],
      { turn: [0, layer, 0], glow: 0.15 },
    ),
  ),
  part('pebble', '#5fd15a', [11, 4, 11], [0, 46.5, 0]),
  part('drum', '#ffffff', [21, 0.6, 21], [0, 0, 0], { glow: 0.6 }),
];

const SQUALL: Part[] = [
  ...cloud('#4a4f75', 0.3).map((puff): Part => ({
    ...puff,
    size: [3.6 * puff.size[0], 2.2 * puff.size[1], 2.6 * puff.size[2]],
    at: [0, 0, 2 * puff.at[2]],
  })),
  part('gem', '#ffe95c', [1, 12, 2], [0, -10, 1], { turn: [0.35, 0, 0], glow: 1 }),
  part('gem', '#ffe95c', [1, 12, 2], [0, -18, 1], { turn: [0.35, 0, 0], glow: 1 }),
  ...range(26).map((drop) =>
    part(
      'gem',
      '#bfe0ff',
      [0.35, 9, 0.35],
      [
        SQUALL_RADIUS * 0.8 * Math.sin(7 * drop),
        -10 - (drop % 4) * 6,
        SQUALL_RADIUS * 0.8 * Math.cos(5 * drop),
      ],
      { glow: 0.8 },
    ),
  ),
];

function addIslands(
  diorama: Diorama,
  islands: readonly Island[],
  { sea, grass }: (typeof WATERS)[number],
): void {
  const mesher = createMesher();
  for (const island of islands) {
    const corner = (slice: number, share: number, height?: number): ReturnType<typeof raised> => {
      const angle = (slice * TAU) / SLICES;
      // The shore is ragged, but only ever inside the land that the rules know.
      const ragged =
        share > PLATEAU ? 1 - 0.06 * (1 + Math.sin(3 * angle + island.x) * Math.cos(5 * angle)) : 1;
      const reach = vec.fromAngle(angle, share * island.radius);
      return raised(
        vec.add(island, vec.scale(reach, ragged)),
        height ?? heightOf(island, vec.add(island, reach)),
      );
    };
    for (const slice of range(SLICES)) {
      for (const band of range(CONTOURS.length - 1)) {
        const [inner, outer] = [at(CONTOURS, band), at(CONTOURS, band + 1)];
        const corners = [
          corner(slice, outer),
          corner(slice, inner),
          corner(slice + 1, inner),
          corner(slice + 1, outer),
        ];
        const [low, high] = [at(corners, 0).y, at(corners, 1).y];
        const ground = low < 1 && high < 5 ? '#ffe6a8' : high - low > 3.6 ? '#c2a088' : grass;
        const face = inner === 0 ? [at(corners, 0), at(corners, 1), at(corners, 3)] : corners;
        mesher.face(face, blend(ground, '#2b5a4a', 0.07 * ((slice + band) % 3)), 0.15);
      }
      const shallows = [
        corner(slice, 1.4, 0.25),
        corner(slice, 0.7, 0.25),
        corner(slice + 1, 0.7, 0.25),
        corner(slice + 1, 1.4, 0.25),
      ];
      mesher.face(shallows, [sea, '#a8fff0', '#a8fff0', sea], 0.45);
    }
  }
  diorama.add(mesher.geometry(), { finish: 'grainy' });
}

export function buildSea(
  stage: Parameters<typeof createDiorama>[0],
  level: number,
  { islands, stops, stacks, squalls }: Chart,
): Diorama {
  const waters = at(WATERS, Math.floor((level - 1) / 5));
  const diorama = createDiorama(stage, { ...waters.sky.weather, fogMetres: 520 });
  const strip = at(stops, stops.length - 1);
  const gardens = stops.filter(({ kind }) => kind === 'garden');
  addHorizon(diorama, waters.sky);
  addSea(diorama, waters.sea);
  addIslands(diorama, islands, waters);
  diorama.scatter(model(RUNWAY), [{ ...raised(strip, strip.height), yaw: strip.yaw }]);
  diorama.scatter(
    model(TARGET),
    gardens.map((garden) => raised(garden, garden.height)),
  );
  diorama.scatter(
    model(STACK),
    stacks.map((stack) => ({
      ...raised(stack, stack.height - STACK_METRES - 6),
      yaw: stack.x,
      scale: 1.1,
    })),
  );
  diorama.scatter(
    model(SQUALL),
    squalls.map((squall) => raised(squall, squall.height)),
  );
  const besideGardens = (angle: number): ReturnType<typeof raised>[] =>
    gardens.map((garden) =>
      raised(vec.add(garden, vec.fromAngle(garden.yaw + angle, 21)), garden.height),
    );
  diorama.scatter(model(cottage('#fff3dc', '#f2483d')), besideGardens(1.3));
  diorama.scatter(
    model([...parasol('#ff5d8f'), ...flowers('#ff9ec7')]),
    [-1.2, -1.7, 1.9].flatMap(besideGardens),
  );

  const rng = createRng(level);
  const wild = islands.filter((island) => gardens.every((garden) => garden.x !== island.x));
  const ashore = (): ReturnType<typeof raised> | undefined => {
    const island = rng.pick(wild);
    const spot = vec.add(
      island,
      vec.fromAngle(rng.range(0, TAU), PLATEAU * island.radius * Math.sqrt(rng.next())),
    );
    const { x, y } = offsetFrom(strip, spot);
    return Math.abs(x) < STRIP.length && Math.abs(y) < STRIP.width
      ? undefined
      : raised(spot, island.height);
  };
  const afloat = (least: number, most: number) => (): ReturnType<typeof raised> =>
    raised(
      vec.add(rng.pick(stops), vec.fromAngle(rng.range(0, TAU), rng.range(50, 170))),
      rng.range(least, most),
    );
  const many = wild.length;
  strew(
    diorama,
    rng,
    [
      [palm(), 4 * many],
      [tree('#35b552'), 4 * many],
      [sheep(), 2 * many],
      [cottage('#ffffff', '#2f7bff'), many],
      [windmill(), many / 3],
      [lighthouse(), many / 4],
    ],
    ashore,
  );
  strew(
    diorama,
    rng,
    [
      [yacht(), stops.length],
      [[part('gem', '#ffffff', [7, 0.5, 1.2], [0, 0.1, 0], { glow: 0.8 })], 30 * stops.length],
    ],
    afloat(0, 0),
  );
  strew(diorama, rng, [[cloud(waters.sky.clouds), 3 * stops.length]], afloat(46, 70));
  return diorama;
}
