import type { Achievements, Meta } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue, Options } from './rules';

const achievements: Achievements<Cue> = [
  {
    id: 'all-change',
    name: t('All Change'),
    description: t('Pass the first junction.'),
    cue: { kind: 'district' },
  },
  {
    id: 'busy-day',
    name: t('Busy Day'),
    description: t('Finish five errands in one run.'),
    cue: { kind: 'errand', done: 5 },
  },
  {
    id: 'heavy-pockets',
    name: t('Heavy Pockets'),
    description: t('Gather 400 coins in one run.'),
    cue: { kind: 'coin', coins: 400 },
  },
  {
    id: 'fast-line',
    name: t('Fast Line'),
    description: t('Take the express tunnel four times in one run.'),
    cue: { kind: 'district', perk: 'express' },
    times: 4,
  },
  {
    id: 'terminus',
    name: t('Terminus'),
    description: t('Run through all ten districts.'),
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'rail-runner',
  name: t('Junction Dash'),
  categories: ['Arcade', 'Action'],
  tags: {
    otherNames: ['rail runner', 'endless runner', 'train runner', 'subway run'],
    subjects: ['trains', 'animals'],
    kinds: ['3d', 'runner'],
    players: 1,
    controls: ['swipe', 'arrow keys'],
    length: 'quick',
  },
  color: '#f2542d',
  shelf: 100,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Scamp has missed the last train, and runs home along the line. Swerve, jump, slide and race over the roofs, and pick your own route at every junction.',
  ),
  help: [
    t(
      'Jump over hurdles, barrels, sheep and pits. Slide under striped beams. Swerve round trains, or take a ramp or a spring up to their roofs. A crash costs a heart.',
    ),
    t(
      'Each district ends at three tunnels, and your lane picks the next. One gives back a heart, one holds gifts, and the express is faster and pays double. The terminus is ten districts away.',
    ),
    t(
      'Every errand that you finish raises your multiplier for the rest of the run. A magnet draws coins in, boots jump as high as a roof, and a star doubles your points.',
    ),
  ],
  controls: {
    touch: t('Swipe sideways to swerve, up to jump and down to slide.'),
    mouse: t('Drag sideways to swerve, up to jump and down to slide.'),
    keyboard: t('Left and Right swerve, Up or Space jumps, and Down slides.'),
  },
  options: {
    hero: {
      label: t('Runner'),
      default: 'raccoon',
      choices: [
        { value: 'raccoon', label: t('Scamp'), trait: t('Always late') },
        {
          value: 'cat',
          label: t('Duchess'),
          trait: t('Gifts last half as long again'),
          earnedBy: 'busy-day',
        },
        {
          value: 'bear',
          label: t('Porter'),
          trait: t('Has four hearts'),
          earnedBy: 'heavy-pockets',
        },
        {
          value: 'rabbit',
          label: t('Skip'),
          trait: t('Always jumps roof high'),
          earnedBy: 'fast-line',
        },
      ],
    },
  },
};
