import type { Meta } from '@playloft/engine/rules';
import { couchOptions } from '../kits/couch/company';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';
import type { MoleName, Options } from './state';

export const NAMES: Record<MoleName, string> = {
  digby: t('Digby'),
  ruby: t('Ruby'),
  cobalt: t('Cobalt'),
  fern: t('Fern'),
};

export const meta: Meta<Options> = {
  slug: 'bomb-arena',
  name: t('Boom Burrow'),
  categories: ['Action', 'Arcade'],
  tags: {
    otherNames: ['bomb arena', 'bomber', 'bomb maze'],
    subjects: ['animals', 'mining', 'bombs'],
    kinds: ['party', 'maze'],
    players: 4,
    controls: ['arrow keys', 'drag'],
    length: 'quick',
  },
  color: '#b5541c',
  shelf: 430,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Up to four moles blast their way through a crumbling crystal mine. Dig out gear, kick bombs, and bend a blast round a corner to be the last one standing.',
  ),
  help: [
    t(
      'Lay a bomb, then get out of its way: the floor shows where it will burn. The last mole standing takes the round, and two rounds win the match.',
    ),
    t(
      'The prisms are what set this mine apart. A prism in the floor bends a blast round the corner and sends it further, then swings to face the other way.',
    ),
    t(
      'Rocks hide longer blasts, more bombs, speed, boots that kick, and hard hats that save you once. After forty seconds the roof comes down.',
    ),
    t('Up to four can play on one device, each with her own keys, gamepad or part of the screen.'),
  ],
  controls: {
    touch: t('Drag anywhere to walk, and tap to lay a bomb.'),
    mouse: t('Drag to walk, and click to lay a bomb.'),
    keyboard: t(
      'Arrows walk and Space lays a bomb. With friends: WASD and Space, the arrows and Enter, IJKL and O, TFGH and Y.',
    ),
  },
  keyCaps: ['left', 'up', 'down', 'right', 'space'],
  levels: LEVELS.map(({ name }) => name),
  options: {
    ...couchOptions(),
    mole: {
      label: t('Mole'),
      default: 'digby',
      choices: [
        { value: 'digby', label: NAMES.digby, trait: t('Brings a hard hat') },
        { value: 'cobalt', label: NAMES.cobalt, trait: t('Carries two bombs'), earnedBy: 'quarry' },
        { value: 'ruby', label: NAMES.ruby, trait: t('Long blasts'), earnedBy: 'bank-shot' },
        { value: 'fern', label: NAMES.fern, trait: t('Quick, and kicks'), earnedBy: 'penalty' },
      ],
    },
  },
};
