import { type Meta, strengthOption } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import { RIVALS } from './rivals';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'falling-gems',
  name: t('Geode Dragons'),
  categories: ['Puzzle', 'Arcade'],
  tags: {
    otherNames: ['falling gems', 'gem duel', 'chain puzzle'],
    subjects: ['gems', 'dragons'],
    kinds: ['falling blocks', 'match 3'],
    players: 1,
    controls: ['arrow keys', 'drag', 'tap'],
    length: 'quick',
  },
  color: '#6a35c9',
  shelf: 670,
  coins: true,
  achievements,
  description: t(
    'Drop pairs of gems, pop them in fours, and set off chains that bury twenty rival dragons. Every rock thrown at you is a geode, with a gem inside for your revenge.',
  ),
  help: [
    t(
      'Four or more touching gems of one kind pop. When the gems above them fall and pop too, that is a chain, and each link throws more rocks at your rival. Whoever fills the marked column loses.',
    ),
    t(
      'The geodes are what set this duel apart: each rock shows the gem inside it. A pop beside it cracks it open, and that gem can carry your chain on.',
    ),
    t(
      'Your pops first cancel the rocks that wait above your well. A star takes every gem of the kind that it lands on, and a flinty geode needs two cracks.',
    ),
    t('The sooner you win, the more you score.'),
  ],
  controls: {
    touch: t('Drag to move, tap to turn, and swipe down to drop.'),
    mouse: t('Drag to move, click to turn, and drag down to drop.'),
    keyboard: t('Left and Right move, Up turns, Down lowers, and Space drops.'),
  },
  keyCaps: ['left', 'up', 'right', 'space'],
  levels: RIVALS.map(({ name }) => name),
  options: {
    rivals: strengthOption(t('Rivals')),
    dragon: {
      label: t('Dragon'),
      default: 'pip',
      choices: [
        { value: 'pip', label: t('Pip'), trait: t('Just hatched') },
        {
          value: 'cinder',
          label: t('Cinder'),
          trait: t('Chains hit harder'),
          earnedBy: 'chain-of-three',
        },
        { value: 'opal', label: t('Opal'), trait: t('Softens flint'), earnedBy: 'rock-hound' },
        {
          value: 'onyx',
          label: t('Onyx'),
          trait: t('One row of rocks at a time'),
          earnedBy: 'parry',
        },
      ],
    },
  },
};
