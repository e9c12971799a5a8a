/** The four places. Each is one tile of ground that repeats without end. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  darken,
  inset,
  lighten,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  scatter,
  type Stage,
} from '@playloft/engine/stage';
import {
  blob,
  drawPuppet,
  limb,
  piece,
  type Puppet,
  shade,
  spot,
  stripe,
} from '../../kits/puppets/view/puppet';
import { NIGHTS_A_PLACE } from '../nights';

const TILE = 640;

const tuft = (color: string): Puppet => [
  stripe(color, 5, 'M-12 12q-2-14-10-20M0 12V-16M12 12q2-14 10-20'),
];
const daisy = (color: string): Puppet => [
  ...range(5).map((petal) =>
    spot(color, 13 * Math.cos(petal * 1.257), 13 * Math.sin(petal * 1.257), 9),
  ),
  spot('#d9b84a', 0, 0, 7),
];
const stone = (color: string): Puppet => [
  shade(20, 36),
  piece(color, 'M-32 18L-24-10-2-20 24-10 32 18z'),
];
const toadstool = (color: string): Puppet => [
  shade(30, 22),
  limb('#b5b0c9', 10, 'M0 0V26'),
  piece(color, 'M-30 2a30 28 0 0 1 60 0z'),
  spot('#ffffff90', -10, -10, 5),
  spot('#ffffff90', 11, -8, 4),
];

const PLACES = [
  {
    floor: '#24505c',
    small: [tuft('#35756f'), daisy('#7f9fc2'), tuft('#2e6a66')],
    large: [
      toadstool('#a84a6a'),
      stone('#4f6a85'),
      [
        shade(26, 40),
        blob('#2a6a5c', -18, 8, 22, 18),
        blob('#2a6a5c', 18, 8, 22, 18),
        blob('#327a66', 0, -4, 24, 22),
      ],
    ],
  },
  {
    floor: '#34473f',
    small: [tuft('#4f6a48'), tuft('#5a7048'), daisy('#6a8f7a')],
    large: [
      [spot('#2a5570', 0, 0, 70, 38), piece('#4a8f5c', 'M0 0l18-8a20 13 0 1 0 2 12z')],
      [stripe('#5f7f4a', 4, 'M-10 36V-10M10 36V-24'), limb('#7a5a3a', 8, 'M-10-8v-18M10-22v-18')],
      toadstool('#4a8fa8'),
    ],
  },
  {
    floor: '#3a3260',
    small: [tuft('#52488a'), stone('#4f487f'), daisy('#7a62a8')],
    large: [
      [
        shade(34, 32),
        piece('#68689c', 'M-22 32V-12a22 22 0 0 1 44 0V32z'),
        stripe('#48487a', 4, 'M-10-6h20M-10 6h20'),
      ],
      [
        shade(22, 30),
        blob('#b8662e', 0, 2, 28, 21),
        stripe('#7a3f22', 2.4, 'M-8-17q-12 18 0 38M8-17q12 18 0 38'),
        limb('#4a6a3a', 4, 'M0-18l3-9'),
      ],
      stone('#5a5490'),
    ],
  },
  {
    floor: '#3f5a8f',
    small: [daisy('#6f8fc9'), tuft('#5f7fb8'), stone('#5a78b0')],
    large: [
      [shade(42, 30), piece('#2f6a7a', 'M0-44L22-10H12L32 18H20L38 40H-38L-20 18H-32L-12-10H-22z')],
      stone('#7f9fd6'),
      [spot('#5f86c2', 0, 0, 70, 32), stripe('#9fc2f0', 3, 'M-30 6l24-14M0 12l30-16')],
    ],
  },
];

export function paintTile(pen: Pen, level: number): void {
  const { floor, small, large } = at(PLACES, Math.floor((level - 1) / NIGHTS_A_PLACE));
  const room = inset(rect(0, 0, TILE, TILE), 60);
  box(pen, rect(-2, -2, TILE + 4, TILE + 4), 0, floor);
  scatter(room, 22).forEach((spotted, index) =>
    oval(
      pen,
      spotted,
      34 + 8 * (index % 4),
      20 + 4 * (index % 3),
      index % 2 ? lighten(floor, 0.035) : darken(floor, 0.07),
    ),
  );
  scatter(inset(room, -46), 64).forEach((place, index) =>
    placed(pen, { ...place, scale: 0.34 }, () => drawPuppet(pen, at(small, index % 3))),
  );
  scatter(room, 9).forEach((place, index) =>
    placed(pen, { x: place.y, y: place.x, scale: 0.62, opacity: 0.8 }, () =>
      drawPuppet(pen, at(large, index % 3)),
    ),
  );
}

export function drawGround(
  stage: Pick<Stage<unknown, unknown>, 'cached'>,
  pen: Pen,
  level: number,
  sight: Rect,
): void {
  for (let x = Math.floor(sight.x / TILE) * TILE; x < sight.x + sight.width; x += TILE) {
    for (let y = Math.floor(sight.y / TILE) * TILE; y < sight.y + sight.height; y += TILE) {
      placed(pen, { x, y }, () =>
        stage.cached(pen, `ground ${level}`, rect(-1, -1, TILE + 2, TILE + 2), (easel) =>
          paintTile(easel, level),
        ),
      );
    }
  }
}
