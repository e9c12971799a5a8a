/** A deck in a water garden, with the table on it. */
import {
  createDiorama,
  type Diorama,
  model,
  paired,
  type Part,
  part,
  type Triple,
} from '@playloft/engine/3d';
import { at, clamp, createRng, range, vec, type Vec } from '@playloft/engine/rules';
import { darken, rect } from '@playloft/engine/stage';
import { roundOf } from '../../kits/cups/tour';
import { pagoda } from '../../kits/outdoors/view/buildings';
import { addHorizon } from '../../kits/outdoors/view/horizon';
import { addLand, addSea, bumps, strew } from '../../kits/outdoors/view/land';
import { flowers, stones, tree } from '../../kits/outdoors/view/plants';
import { raised } from '../../kits/outdoors/view/points';
import { SKIES } from '../../kits/outdoors/view/skies';
import type { Point } from '../../kits/perspective/space';
import { FLOOR, HALF_LENGTH, HALF_WIDTH, NET_HEIGHT } from '../table';

const SEASONS = [
  { sky: SKIES.dawn, leaf: '#ffa8cf', grass: '#7fce6a', top: '#2472d6' },
  { sky: SKIES.noon, leaf: '#58c45a', grass: '#5cb860', top: '#7a45c9' },
  { sky: SKIES.sunset, leaf: '#ff6a3d', grass: '#a8b84a', top: '#12907a' },
  { sky: SKIES.night, leaf: '#e88ad6', grass: '#3f9070', top: '#2a62d6' },
];
const RED = '#e0402f';

/** The scene runs along x, from her end to the rival's, with the deck at nought. */
export function inScene({ x, y, z }: Point): Point {
  return { x: z, y: y - FLOOR, z: x };
}

export function seasonOf(level: number): (typeof SEASONS)[number] {
  return at(SEASONS, roundOf(level).cup);
}

function tableOf(top: string): Part[] {
  const [length, width, height] = [2 * HALF_LENGTH, 2 * HALF_WIDTH, -FLOOR];
  const chalk = (size: Triple, x: number, z: number): Part =>
    part('box', '#ffffff', size, [x, height, z], { glow: 0.5 });
  return [
    part('box', top, [length, 0.05, width], [0, height - 0.025, 0], { glow: 0.25 }),
    part('box', '#2a2547', [length - 0.12, 0.09, width - 0.12], [0, height - 0.095, 0]),
    part('box', darken(top, 0.35), [0.02, 0.26, 1.2], [-1.05, 0.33, 0]),
    part('box', '#ffd23f', [0.024, 0.03, 1.2], [-1.05, 0.33, 0]),
    part('box', '#f3e2b8', [5.1, 0.008, 2.75], [0, 0.004, 0]),
    part('box', '#b8403a', [4.9, 0.012, 2.55], [0, 0.006, 0]),
    part('box', '#7a2a32', [length, 0.016, width], [0.12, 0.008, 0.12]),
    chalk([length, 0.004, 0.008], 0, 0),
    ...paired(chalk([length, 0.004, 0.025], 0, HALF_WIDTH - 0.012)),
    ...[-1, 1].flatMap((end) => [
      chalk([0.025, 0.004, width], end * (HALF_LENGTH - 0.012), 0),
      ...paired(
        part('box', '#2a2547', [0.07, height - 0.05, 0.07], [end * 1.05, height / 2 - 0.03, 0.6]),
      ),
    ]),
    ...paired(
      part(
        'post',
        '#2a2547',
        [0.035, NET_HEIGHT + 0.06, 0.035],
        [0, height + NET_HEIGHT / 2 - 0.02, HALF_WIDTH + 0.08],
      ),
    ),
    part('box', '#ffffff', [0.008, 0.018, width + 0.16], [0, height + NET_HEIGHT, 0], {
      glow: 0.6,
    }),
    ...range(41).map((cord) =>
      part(
        'box',
        '#dfe6ff',
        [0.003, NET_HEIGHT, 0.004],
        [0, height + NET_HEIGHT / 2, 0.042 * (cord - 20)],
      ),
    ),
    ...range(4).map((cord) =>
      part('box', '#dfe6ff', [0.003, 0.004, width + 0.16], [0, height + 0.037 * cord, 0]),
    ),
  ];
}

function deck(): Part[] {
  const planks = range(22).map((plank) =>
    part('box', plank % 2 ? '#c98d55' : '#d79e66', [8.4, 0.2, 0.3], [0, -0.1, 0.3 * plank - 3.15]),
  );
  const rail = range(8).flatMap((post) => [
    part('box', RED, [0.12, 0.75, 0.12], [4.1, 0.37, 0.92 * post - 3.22]),
    part('pebble', '#ffd23f', 0.16, [4.1, 0.8, 0.92 * post - 3.22]),
    ...paired(part('box', RED, [0.12, 0.75, 0.12], [1.1 * post - 3.6, 0.37, 3.22])),
  ]);
  const lanterns = range(9).flatMap((lantern) => {
    const z = 0.75 * (lantern - 4);
    const y = 1.9 + 0.05 * z * z;
    return [
      part(
        'ball',
        at(['#ff5d5d', '#ffd23f', '#ff9f43'], lantern % 3),
        [0.32, 0.32, 0.32],
        [4.1, y, z],
        { glow: 0.7 },
      ),
      part('drum', '#3a2030', [0.12, 0.38, 0.12], [4.1, y, z]),
      part('box', '#3a2030', [0.02, 0.02, 0.8], [4.1, y + 0.2, z], { turn: [-0.1 * z, 0, 0] }),
    ];
  });
  const bars = [0.3, 0.62].flatMap((y) => [
    part('box', RED, [0.07, 0.07, 6.4], [4.1, y, 0]),
    ...paired(part('box', RED, [7.8, 0.07, 0.07], [0.2, y, 3.22])),
  ]);
  return [
    ...planks,
    ...rail,
    ...bars,
    ...lanterns,
    ...paired(part('post', RED, [0.14, 2.7, 0.14], [4.1, 1.35, 3.22])),
  ];
}

export function buildGarden(stage: Parameters<typeof createDiorama>[0], level: number): Diorama {
  const { sky, leaf, grass, top } = seasonOf(level);
  const diorama = createDiorama(stage, sky.weather);
  const rng = createRng(level);
  const heightAt = (spot: Vec): number =>
    clamp((vec.length(spot) - 12) / 5, -1.5, 1.2) + 0.8 * bumps(spot);
  addHorizon(diorama, sky);
  addSea(diorama, '#4fc3e0', -0.5);
  addLand(diorama, {
    area: rect(-10, -60, 100, 120),
    cellMetres: 4,
    heightAt,
    colorAt: () => grass,
  });
  diorama.add(model([...deck(), ...tableOf(top)]));
  strew(
    diorama,
    rng,
    [
      [tree(leaf), 26],
      [stones('#a9a6bd'), 8],
      [flowers('#fff0f6'), 16],
    ],
    () => {
      const spot = vec.fromAngle(rng.range(-1.2, 1.2), rng.range(15, 40));
      return { ...raised(spot, heightAt(spot)), scale: 0.5 };
    },
  );
  diorama.scatter(model(pagoda()), [{ x: 34, y: 1, z: -7, scale: 0.55 }]);
  const pad = [
    part('drum', '#4fb862', [0.8, 0.03, 0.8]),
    part('gem', '#ffc4e0', 0.24, [0.1, 0.1, 0]),
  ];
  diorama.scatter(
    model(pad),
    range(26).map(() => raised(vec.fromAngle(rng.range(-1.5, 1.5), rng.range(5.5, 9.5)), -0.48)),
  );
  return diorama;
}
