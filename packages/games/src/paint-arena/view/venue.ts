/** The arenas' looks: floors, walls, cover and what stands beyond. */
import {
  createDiorama,
  createMesher,
  type Diorama,
  model,
  type Part,
  part,
} from '@playloft/engine/3d';
import { at, PI, range, TAU, vec } from '@playloft/engine/rules';
import { darken, lighten, type Size, type Underlay } from '@playloft/engine/stage';
import {
  balloon,
  bunting,
  cottage,
  lighthouse,
  skyscraper,
  windmill,
} from '../../kits/outdoors/view/buildings';
import { addHorizon } from '../../kits/outdoors/view/horizon';
import { palm, pine, tree } from '../../kits/outdoors/view/plants';
import { raised } from '../../kits/outdoors/view/points';
import { SKIES } from '../../kits/outdoors/view/skies';
import { CENTRE, heightOf, middleOf } from '../arena';
import { LEVELS_AN_ARENA } from '../levels';
import { arenaOf } from '../state';
import { PAINTS } from './models';

const SOFT = { glow: 0.45 };

const VENUES = [
  {
    sky: SKIES.noon,
    floor: '#8fd95c',
    walls: ['#fff3dc', '#ffd98f', '#b5ecd9'],
    trim: '#f0704a',
    cover: '#f2c94d',
    crown: tree('#3fae4a'),
    beyond: [tree('#3fae4a'), windmill(), tree('#ff9fc8'), balloon('#ff5d5d')],
  },
  {
    sky: SKIES.sunset,
    floor: '#d9bf9f',
    walls: ['#3f9fe0', '#f0784a', '#3fc29f'],
    trim: '#fff3dc',
    cover: '#d99a5b',
    crown: palm(),
    beyond: [palm(), lighthouse(), palm(), cottage('#fff3dc', '#1f8fff')],
  },
  {
    sky: SKIES.alpine,
    floor: '#eaf2ff',
    walls: ['#9fd6f5', '#b5e2fa'],
    trim: '#ffffff',
    cover: '#b9814f',
    crown: pine('#1f8f6a', '#ffffff'),
    beyond: [pine('#1f8f6a', '#ffffff'), cottage('#c9443a', '#ffffff')],
  },
  {
    sky: SKIES.neon,
    floor: '#6a5cb5',
    walls: ['#6a5ad6', '#8a5cd6'],
    trim: '#4de6ff',
    cover: '#8a7ae0',
    crown: [part('gem', '#ff6ee6', [4, 6, 4], [0, 4, 0], { glow: 1 })],
    beyond: [skyscraper('#3b2f8a', '#4de6ff', 3), skyscraper('#5a2f8a', '#ff6ee6', 2)],
  },
];

function wallOf(color: string, trim: string): Part[] {
  return [
    part('box', color, [3, 3.6, 3], [0, 1.8, 0], SOFT),
    part('box', trim, [3.2, 0.35, 3.2], [0, 3.5, 0], { glow: 0.6 }),
    part('box', darken(color, 0.25), [3.06, 0.5, 3.06], [0, 0.25, 0], SOFT),
    ...[-1, 0, 1].flatMap((rib) => [
      part('box', darken(color, 0.1), [3.04, 2.4, 0.3], [0, 1.9, rib], SOFT),
      part('box', darken(color, 0.1), [0.3, 2.4, 3.04], [rib, 1.9, 0], SOFT),
    ]),
  ];
}

function coverOf(color: string): Part[] {
  return range(4).flatMap((bale) => {
    const place = [bale % 2 ? 0.75 : -0.75, 0.5, bale < 2 ? 0.75 : -0.75] as const;
    return [
      part('box', lighten(color, 0.1 * (bale % 3)), [1.44, 1, 1.44], place, SOFT),
      part('box', darken(color, 0.3), [1.48, 1.03, 0.14], place),
      part('box', darken(color, 0.3), [0.14, 1.03, 1.48], place),
    ];
  });
}

export function buildVenue(stage: { size: Size; underlay?: Underlay }, level: number): Diorama {
  const venue = at(VENUES, Math.floor((level - 1) / LEVELS_AN_ARENA));
  const diorama = createDiorama(stage, venue.sky.weather);
  const [floor, solids] = [createMesher(), createMesher()];
  arenaOf(level).marks.forEach((mark, cell) => {
    const pose = raised(middleOf(cell), 0);
    const corners = range(4).map((corner) =>
      raised(
        vec.add(middleOf(cell), vec.fromAngle(PI / 4 - (corner * PI) / 2, 1.5 * Math.SQRT2)),
        0,
      ),
    );
    floor.face(corners, darken(venue.floor, 0.07 * (cell % 2)));
    if (heightOf(mark) > 1)
      solids.add(wallOf(at(venue.walls, cell % venue.walls.length), venue.trim), pose);
    if (mark === 'T') solids.add(venue.crown, { ...pose, y: 3.4, scale: 0.55 });
    if (mark === 'c') solids.add(coverOf(venue.cover), pose);
    if (mark === 'S')
      floor.add(
        [
          part('drum', '#565c78', [2.6, 0.1, 2.6]),
          part('ring', '#ff4040', [2.6, 1.5, 2.6], [0, 0.05, 0], { glow: 1 }),
        ],
        pose,
      );
  });
  for (const yaw of [PI / 4, -PI / 4])
    floor.add(bunting(PAINTS), { ...raised(CENTRE, -12), yaw, scale: 2.1 });
  addHorizon(diorama, venue.sky);
  diorama.add(floor.geometry(), { finish: 'grainy' });
  diorama.add(solids.geometry(), { castsShadow: true });
  venue.beyond.forEach((parts, kind) => {
    const spots = range(20).filter((spot) => spot % venue.beyond.length === kind);
    diorama.flock(model(parts), spots.length).show(
      spots.map((spot) => ({
        ...raised(vec.add(CENTRE, vec.fromAngle((spot * TAU) / 20, 34 + 6 * (spot % 3))), 0),
        yaw: (spot * TAU) / 20 + PI,
        scale: 1.25,
      })),
    );
  });
  return diorama;
}
