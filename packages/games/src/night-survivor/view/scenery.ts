/** What grows and lies about in each of the four places. */
import { range } from '@playloft/engine/rules';
import {
  blob,
  limb,
  piece,
  type Puppet,
  shade,
  spot,
  stripe,
} from '../../kits/puppets/view/puppet';

export interface Scenery {
  floor: string;
  paving: string;
  /** Of the light that its plants and its fireflies give. */
  shine: string;
  small: readonly Puppet[];
  large: readonly Puppet[];
  /** One for each quarter between the paths. */
  landmarks: readonly Puppet[];
}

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
const foxglove = (color: string): Puppet => [
  shade(38, 22),
  stripe('#3f8a6a', 4, 'M0 36V-36M0 34q-18-2-20-16M0 34q18-2 20-16'),
  ...range(7).map((bell) => blob(color, bell % 2 ? 7 : -7, 12 - 8 * bell, 8 - 0.6 * bell, 5)),
];
const bush = (leaf: string, berry: string): Puppet => [
  shade(34, 70),
  ...[-40, 40, -20, 22, 0].map((x) => blob(leaf, x, Math.abs(x) * 0.7 - 14, 27, 23)),
  ...range(9).map((index) =>
    spot(berry, 13 * index - 52, 6 - ((index * 17) % 28) + Math.abs(index - 4) * 3, 3.6),
  ),
];
const pond = (water: string, rim: string, pad: string): Puppet => [
  spot(rim, 0, 0, 74, 46),
  ...range(15).map((index) =>
    blob(rim, 70 * Math.cos(index * 0.419), 43 * Math.sin(index * 0.419), 11, 7),
  ),
  spot(water, 0, 0, 62, 36),
  spot('#e8f0ffb0', 20, -10, 12, 7),
  stripe('#ffffff40', 2, 'M4 2h30M12 9h16M-44-10h16'),
  piece(pad, 'M-24 10l14-6a16 10 0 1 0 2 9z'),
  spot('#f6b8e0', -30, 7, 5, 4),
];
const fence = (color: string): Puppet => [
  shade(28, 70),
  limb(color, 5, 'M-66-4H66M-66 14H66'),
  piece(
    color,
    range(6)
      .map((paling) => `M${23 * paling - 64} 28V-18l6-9 6 9V28z`)
      .join(''),
  ),
];
const log = (moss: string): Puppet => [
  shade(22, 62),
  piece('#6a4f48', 'M-54-16H48a14 18 0 0 1 0 36H-54z'),
  blob('#a8876a', -54, 2, 13, 18),
  stripe('#6a4f48', 2, 'M-54-6a5 8 0 1 0 .1 0'),
  blob(moss, 10, -14, 26, 8),
];
const gravestone: Puppet = [
  shade(34, 32),
  piece('#68689c', 'M-22 32V-12a22 22 0 0 1 44 0V32z'),
  stripe('#48487a', 4, 'M-10-6h20M-10 6h20'),
];
const pumpkin: Puppet = [
  shade(22, 30),
  blob('#b8662e', 0, 2, 28, 21),
  stripe('#7a3f22', 2.4, 'M-8-17q-12 18 0 38M8-17q12 18 0 38'),
  limb('#4a6a3a', 4, 'M0-18l3-9'),
];
const reeds: Puppet = [
  stripe('#5f7f4a', 4, 'M-10 36V-10M10 36V-24'),
  limb('#7a5a3a', 8, 'M-10-8v-18M10-22v-18'),
];
const fir: Puppet = [
  shade(42, 30),
  piece('#2f6a7a', 'M0-44L22-10H12L32 18H20L38 40H-38L-20 18H-32L-12-10H-22z'),
  piece('#c4d8f6', 'M0-44L13-24L4-27L0-20L-5-27L-13-24z'),
];

export const PLACES: readonly Scenery[] = [
  {
    floor: '#1f4f58',
    paving: '#527488',
    shine: '#c8ff9a',
    small: [tuft('#35806f'), daisy('#7f9fc2'), tuft('#2e6f66')],
    large: [toadstool('#b84a6f'), foxglove('#9a72d0'), stone('#4f6a85'), foxglove('#5f8fd9')],
    landmarks: [
      bush('#2a7060', '#e87fa8'),
      pond('#2a5f9a', '#56708f', '#3f9a6a'),
      fence('#7f8fb5'),
      log('#3f8a62'),
    ],
  },
  {
    floor: '#30483f',
    paving: '#62644f',
    shine: '#8affe0',
    small: [tuft('#4f6a48'), tuft('#5a7048'), daisy('#6a8f7a')],
    large: [reeds, toadstool('#4a8fa8'), reeds, foxglove('#b8b05a')],
    landmarks: [
      pond('#2a5570', '#4a5a45', '#4a8f5c'),
      log('#5f8a48'),
      bush('#45683f', '#8fd0e0'),
      pond('#275f62', '#4a5a45', '#4a8f5c'),
    ],
  },
  {
    floor: '#37305f',
    paving: '#5c568c',
    shine: '#ffb070',
    small: [tuft('#52488a'), stone('#4f487f'), daisy('#7a62a8')],
    large: [gravestone, pumpkin, stone('#5a5490'), gravestone],
    landmarks: [fence('#2c2850'), bush('#443f7a', '#e0604f'), fence('#2c2850'), log('#5a4f9a')],
  },
  {
    floor: '#3f5a8f',
    paving: '#6a86bd',
    shine: '#d8f0ff',
    small: [daisy('#6f8fc9'), tuft('#5f7fb8'), stone('#5a78b0')],
    large: [fir, stone('#7f9fd6'), fir, foxglove('#a8c8f6')],
    landmarks: [
      pond('#6f9ad6', '#8fa8dc', '#c4d8f6'),
      bush('#35688a', '#e8505f'),
      log('#c4d8f6'),
      fence('#8f86b0'),
    ],
  },
];
