import { at, type Meta, range } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options, Style } from './state';
import { rivalStyleAt } from './styles';
import { DUELS } from './twists';

const SCROLLS = [
  t('Bamboo'),
  t('Plum Rain'),
  t('Red Sun'),
  t('Moon Lake'),
  t('Gold Peak'),
  t('First Snow'),
  t('Windy Pass'),
  t('Frozen Falls'),
  t('Fire Moon'),
  t('Mirror Hall'),
  t('Thunder Gate'),
];

export const STYLE_NAMES: Record<Style, string> = {
  fists: t('Fists'),
  staff: t('Staff'),
  sword: t('Sword'),
  fans: t('Fans'),
  spear: t('Spear'),
  hammer: t('Hammer'),
};

export const meta: Meta<Options> = {
  slug: 'stick-duel',
  name: t('Ink Duel'),
  categories: ['Action'],
  tags: {
    otherNames: ['stick duel', 'stickman', 'stick fight', 'kung fu'],
    subjects: ['ninja', 'sword'],
    kinds: ['fighting', 'timing'],
    players: 2,
    controls: ['arrow keys', 'drag'],
    length: 'quick',
  },
  color: '#c9302c',
  shelf: 690,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Two brush strokes step off the scroll and fight. Learn your reach, read the wind-up, parry, sweep and throw, in six styles across eleven painted scrolls.',
  ),
  help: [
    t(
      'Strike alone is quick. With forward it is a heavy blow, with down a sweep, and in the air a dive. Strike while guarding, close up, to throw.',
    ),
    t(
      'A sweep goes under a standing guard. A heavy blow or a dive goes over a low one, and a throw beats both. A mark over your rival shows what is coming.',
    ),
    t(
      'Raise your guard just as a blow lands to parry it, which leaves your rival open. Blows and parries fill your inkwell. When it is full, your next heavy blow is a long flourish.',
    ),
    t('Two rounds win. After a minute, a round goes to whoever has more ink left in her.'),
    t('The last five scrolls belong to the masters, and every third duel there changes a rule.'),
  ],
  controls: {
    touch: t('Drag to step, jump and crouch. The buttons strike and guard.'),
    mouse: t('Drag to move, and click the buttons. The keyboard is easier.'),
    keyboard: t(
      'The arrows move, Space strikes and X guards. For two: WASD, Space and Q against the arrows, Enter and M.',
    ),
  },
  levels: range(DUELS).map((index) =>
    t('{scroll}: {style}', {
      scroll: at(SCROLLS, Math.floor(index / 6)),
      style: STYLE_NAMES[rivalStyleAt(index + 1)],
    }),
  ),
  options: {
    company: {
      label: t('Players'),
      default: 'alone',
      choices: [
        { value: 'alone', label: t('Just me') },
        { value: 'friend', label: t('Two players'), local: true },
      ],
    },
    style: {
      label: t('Style'),
      default: 'staff',
      choices: [
        { value: 'staff', label: STYLE_NAMES.staff, trait: t('Long and even') },
        { value: 'fists', label: STYLE_NAMES.fists, trait: t('Quickest, up close') },
        { value: 'sword', label: STYLE_NAMES.sword, trait: t('Sharp'), earnedBy: 'parry' },
        {
          value: 'fans',
          label: STYLE_NAMES.fans,
          trait: t('Light on her feet'),
          earnedBy: 'flawless',
        },
        {
          value: 'spear',
          label: STYLE_NAMES.spear,
          trait: t('Longest, but slow'),
          earnedBy: 'scrolls',
        },
        { value: 'hammer', label: STYLE_NAMES.hammer, trait: t('Heaviest'), earnedBy: 'throws' },
      ],
    },
  },
};
