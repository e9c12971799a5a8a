import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS, nameOf } from './levels';
import { t } from './messages';

export const meta: Meta = {
  slug: 'rubik-cube',
  name: t('Rubik Cube'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['rubik’s cube', 'rubix cube', 'magic cube', 'speed cube'],
    subjects: ['color'],
    kinds: ['3d', 'logic', 'classic'],
    players: 1,
    controls: ['drag'],
    length: 'medium',
  },
  color: '#ff7a8a',
  shelf: 1580,
  coins: true,
  description: t(
    'A real twisting cube in 3D. Start three turns from solved and work up to a full scramble, on the pocket 2×2 and the classic 3×3.',
  ),
  help: [
    t(
      'Turn the layers until every face is one colour. Each colour has its own symbol too. Spin the whole cube freely to see the other sides: that costs nothing.',
    ),
    t(
      'Fewer turns earn more points and stars, and turning the same layer again counts as one turn. Near the start, a hint shows the next step back.',
    ),
    t(
      'Further out, a hint calls the tutor, who takes you to the end by the beginner’s method, a layer at a time. It names each sequence: a letter is a face to turn clockwise, ’ means the other way, and 2 means twice.',
    ),
  ],
  controls: {
    touch: t('Drag across the cube to turn a layer. Drag beside it to look around.'),
    mouse: t('Drag across the cube to turn a layer. Drag beside it to look around.'),
    keyboard: t(
      'U, D, L, R, F and B turn a face clockwise, and with Shift anticlockwise. Arrows spin the cube. Z undoes and H hints.',
    ),
  },
  levels: LEVELS.map(nameOf),
  options: {},
  achievements,
};
