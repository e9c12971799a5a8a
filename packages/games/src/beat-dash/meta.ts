import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'beat-dash',
  name: t('Bunny Bop'),
  categories: ['Arcade', 'Action'],
  tags: {
    otherNames: ['beat dash', 'rhythm runner', 'music jump'],
    subjects: ['music', 'animals', 'neon'],
    kinds: ['rhythm', 'runner'],
    players: 1,
    controls: ['one button', 'tap'],
    length: 'quick',
  },
  color: '#d02fb0',
  shelf: 530,
  coins: true,
  fairness: { retries: true, designed: true },
  achievements,
  description: t(
    'Dash along a giant keyboard with a bunny in headphones. Every jump falls on the music: ring cymbals, fly by your ears and dance on the ceiling through twenty shows.',
  ),
  help: [
    t(
      'Press to jump. Every jump in a course falls on the music, and a star marks its place. Press again at a cymbal to jump from the air, let drums throw you, and hold to fly.',
    ),
    t(
      'The groove is what sets this runner apart: take off right on eight stars in a row, and you earn a bubble. It bursts instead of you, and carries you to the next flag.',
    ),
    t(
      'A crash costs a heart and winds the music back to the last flag. Practice gives you forty tries, for a tenth of the points.',
    ),
  ],
  controls: {
    touch: t('Tap to jump, and hold to fly.'),
    mouse: t('Click to jump, and hold to fly.'),
    keyboard: t('Space or Up jumps. Hold it to fly.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    mode: {
      label: t('Mode'),
      default: 'show',
      choices: [
        { value: 'show', label: t('Show', { context: 'a performance' }) },
        { value: 'practice', label: t('Practice') },
      ],
    },
    dancer: {
      label: t('Dancer'),
      default: 'bop',
      choices: [
        { value: 'bop', label: t('Bop'), trait: t('Born to boogie') },
        { value: 'fizz', label: t('Fizz'), trait: t('A bubble in six'), earnedBy: 'in-the-pocket' },
        { value: 'dub', label: t('Dub'), trait: t('A fourth heart'), earnedBy: 'show-goes-on' },
        { value: 'nova', label: t('Nova'), trait: t('Starts in a bubble'), earnedBy: 'one-take' },
      ],
    },
  },
};
