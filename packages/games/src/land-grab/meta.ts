import { type Meta, strengthOption } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';
import type { FarmerName, Options } from './state';

export const NAMES: Record<FarmerName, string> = {
  hen: t('Henrietta'),
  pig: t('Truffle'),
  sheep: t('Shirley'),
  cow: t('Clover'),
  goat: t('Gruff'),
};

export const meta: Meta<Options> = {
  slug: 'land-grab',
  name: t('Crop Circles'),
  categories: ['Action', 'Casual'],
  tags: {
    otherNames: ['land grab', 'territory game', 'area capture'],
    subjects: ['farm', 'animals', 'tractor'],
    kinds: ['territory', 'strategy'],
    players: 1,
    controls: ['arrow keys', 'swipe'],
    length: 'quick',
  },
  color: '#4f9a2a',
  shelf: 750,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Plough a loop with your tractor, and all that is inside bursts into sunflowers. Cut your rivals’ furrows, steal their ripe crops, and claim twenty farms through four seasons.',
  ),
  help: [
    t(
      'Drive out of your land and back into it to claim all that you went round. Own enough of the farm before the time is up.',
    ),
    t(
      'While you are out, a rival or a crow that crosses your furrow costs you a heart. Cross a rival’s, and its land goes wild. All the rivals are played by the computer.',
    ),
    t(
      'The crops are what set these fields apart: they ripen. Drive over your own ripe crops to fuel a burst of speed for your next loop. A rival’s ripe crops are worth triple.',
    ),
    t('Loop a sack of seed to sow all round it. Mud slows you down, and rabbits eat your land.'),
  ],
  controls: {
    touch: t('Swipe to turn. Your finger can stay down.'),
    mouse: t('Drag in the direction to turn.'),
    keyboard: t('Arrows turn.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    rivals: strengthOption(t('Computer farmers')),
    farmer: {
      label: t('Farmer'),
      default: 'hen',
      choices: [
        { value: 'hen', label: NAMES.hen, trait: t('Grows sunflowers') },
        { value: 'pig', label: NAMES.pig, trait: t('Twice the fuel'), earnedBy: 'big-circle' },
        {
          value: 'sheep',
          label: NAMES.sheep,
          trait: t('Sacks sow further'),
          earnedBy: 'seed-merchant',
        },
        { value: 'cow', label: NAMES.cow, trait: t('Never stuck in mud'), earnedBy: 'get-off' },
        { value: 'goat', label: NAMES.goat, trait: t('Theft pays double'), earnedBy: 'scrumper' },
      ],
    },
  },
};
