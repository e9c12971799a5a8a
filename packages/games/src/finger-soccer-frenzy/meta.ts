/** What the catalogue says about Finger Soccer Frenzy. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import { FORMATIONS } from './pitch';
import { LEVEL_NAMES, SIDES } from './teams';

export const meta: Meta = {
  slug: 'finger-soccer-frenzy',
  name: t('Finger Soccer Frenzy'),
  categories: ['Sports'],
  tags: {
    otherNames: ['table football', 'foosball', 'soccer stars', 'subbuteo', 'flick football'],
    subjects: ['football', 'ball'],
    kinds: ['physics', 'aiming', 'turn-based'],
    players: 2,
    controls: ['drag'],
    length: 'medium',
  },
  color: '#f0532f',
  shelf: 1840,
  coins: true,
  seats: { least: 2, most: 2, options: ['formation'] },
  fairness: { retries: true },
  description: t(
    'Table football with five discs a side. Pick a formation, flick a player at the ball and bank it in off the boards, through three cups or against a friend.',
  ),
  help: [
    t(
      'Take turns to flick one of your five discs. The first to three goals wins; after twenty flicks each, the leader does.',
    ),
    t(
      'Your discs stay where they stop, so a wild shot leaves your goal open. A goal straight from the kick-off does not count.',
    ),
    t('Wins against stronger opponents, clean sheets and flicks to spare all add to your score.'),
  ],
  controls: {
    touch: t('Pull back from one of your discs and let go.'),
    mouse: t('Pull back from one of your discs and let go.'),
    keyboard: t(
      'Arrows and Space pick a disc. Left and Right then aim (finely with Shift), Up and Down set the power, Space flicks and Backspace cancels.',
    ),
  },
  levels: LEVEL_NAMES,
  options: {
    opponent: {
      label: t('Opponent'),
      ladder: 'rival',
      default: 'easy',
      choices: [
        { value: 'easy', label: t('Easy') },
        { value: 'medium', label: t('Medium') },
        { value: 'hard', label: t('Hard') },
        { value: 'friend', label: t('Two players'), local: true },
      ],
    },
    formation: {
      label: t('Formation'),
      default: '1-2-2',
      choices: Object.keys(FORMATIONS).map((value) => ({ value, label: value })),
    },
    team: {
      label: t('Team'),
      default: 'reds',
      choices: [
        { value: 'reds', label: SIDES.reds.name, trait: t('Good at everything') },
        {
          value: 'needles',
          label: SIDES.needles.name,
          trait: t('Small: they slip through gaps'),
          earnedBy: 'hat-trick',
        },
        {
          value: 'oxen',
          label: SIDES.oxen.name,
          trait: t('Heavy: they barge and hit hard'),
          earnedBy: 'cup-winners',
        },
        {
          value: 'giants',
          label: SIDES.giants.name,
          trait: t('Broad, but light'),
          earnedBy: 'all-out-attack',
        },
      ],
    },
  },
  achievements,
};
