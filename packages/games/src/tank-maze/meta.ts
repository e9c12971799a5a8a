import { at, type Meta, range } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import { MISSIONS } from './missions';
import type { Options } from './state';

const GARDENS = [
  t('Spring Lawn'),
  t('Summer Beds'),
  t('Autumn Walk'),
  t('Frost Maze'),
  t('Bog Garden'),
  t('Kitchen Plot'),
  t('Fairy Ring'),
  t('Moonlit Grove'),
];

export const meta: Meta<Options> = {
  slug: 'tank-maze',
  name: t('Acorn Tanks'),
  categories: ['Action'],
  tags: {
    otherNames: ['tank maze', 'tank battle', 'ricochet'],
    subjects: ['tank', 'garden', 'maze'],
    kinds: ['shooting', 'upgrades'],
    players: 3,
    controls: ['arrow keys', 'drag'],
    length: 'medium',
  },
  color: '#5a9e2f',
  shelf: 790,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Drive a squirrel’s acorn tank through the hedges, and bank seeds round corners at the clockwork bugs. Sixty-four missions alone, or a brawl for up to three.',
  ),
  help: [
    t(
      'Tap Fire to shoot ahead. Hold it to stand still and see the whole ricochet, turn, and let go. A bank shot does double damage, and scores more.',
    ),
    t(
      'A bug shows a red line before it fires. Seeds knock each other out of the air, break crates, and fly over ponds.',
    ),
    t(
      'A mission has five to nine rooms, and each must be cleared in two and a half minutes. Between rooms, drive onto one of three parts to fit it.',
    ),
    t(
      'Beyond the wall, mud slows you, puffballs blow up, and toadstools give a seed a free bounce. Drive out of a red ring before the bomb lands. Each new room mends a heart.',
    ),
    t('Among friends, the first to win five rounds wins, and your own ricochets can hit you.'),
  ],
  controls: {
    touch: t('Drag anywhere to drive. Hold the button to aim, and let go to fire.'),
    mouse: t('Drag to drive and aim, and fire with Space.'),
    keyboard: t(
      'The arrows drive. Hold Space to aim, and let go to fire. Friends have WASD and Space, the arrows and Enter, and IJKL and O.',
    ),
  },
  levels: range(MISSIONS).map((index) =>
    t('{garden} {number}', { garden: at(GARDENS, Math.floor(index / 8)), number: (index % 8) + 1 }),
  ),
  options: {
    people: {
      label: t('Players'),
      default: '1',
      choices: [
        { value: '1', label: t('Just me') },
        { value: '2', label: t('Two players'), local: true },
        { value: '3', label: t('Three players'), local: true },
      ],
    },
    tank: {
      label: t('Tank'),
      default: 'acorn',
      choices: [
        { value: 'acorn', label: t('Acorn'), trait: t('Good at everything') },
        { value: 'hare', label: t('Hazel'), trait: t('Quick, but frail'), earnedBy: 'unscratched' },
        { value: 'tortoise', label: t('Walnut'), trait: t('Tough, but slow'), earnedBy: 'stag' },
        { value: 'magpie', label: t('Conker'), trait: t('Three bounces'), earnedBy: 'banker' },
      ],
    },
  },
};
