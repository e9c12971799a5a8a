import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'goal-clash',
  aliases: ['goalclash'],
  name: t('Goal Clash'),
  categories: ['Sports'],
  tags: {
    otherNames: [
      'penalty shootout',
      'penalty kicks',
      'goalkeeper',
      'goalie',
      'free kick',
      'world cup',
    ],
    subjects: ['football', 'ball'],
    kinds: ['aiming'],
    players: 1,
    controls: ['swipe'],
    length: 'medium',
  },
  color: '#23a84f',
  shelf: 1130,
  coins: true,
  description: t(
    'Pick a club and win three penalty shoot-outs, in sun, wind, snow and rain, to lift the cup. Bend your shots round keepers who learn your habits, then pull on the gloves yourself.',
  ),
  help: [
    t(
      'To shoot, swipe from the ball to a spot in the goal. A curved swipe bends the ball and fools the keeper. A fast swipe hits it harder, but less truly. Keepers remember where you have shot: the bars under the goal show what they expect.',
    ),
    t(
      'In goal, a ring shows where the shot seems to be going. Tap it to dive, and drag to follow its swerve: right on the ball is a catch. At full stretch you cannot turn back. A taker who stutters in his run is feinting, and will go the other way.',
    ),
    t(
      'Each target that you hit and each save lights a flame. Three flames make your next shot a fireball.',
    ),
    t(
      'Wind carries the ball, snow slows the keepers, and low shots skid in the rain. Each side takes five kicks, and then it is sudden death.',
    ),
  ],
  controls: {
    touch: t('Swipe to shoot. Tap or drag to dive.'),
    mouse: t('Drag to shoot. Click to dive.'),
    keyboard: t(
      'Arrows and Space choose a club. Arrows aim, Q and E bend the shot, and Space shoots. In goal, hold Left or Right to dive, with Up to go high.',
    ),
  },
  options: {
    cup: {
      label: t('Cup'),
      ladder: 'cup',
      default: 'bronze',
      choices: [
        { value: 'bronze', label: t('Bronze') },
        { value: 'silver', label: t('Silver') },
        { value: 'gold', label: t('Gold') },
      ],
    },
    ball: {
      label: t('Ball'),
      default: 'white',
      choices: [
        { value: 'white', label: t('Match ball') },
        { value: 'orange', label: t('Winter ball'), earnedBy: 'sharpshooter' },
        { value: 'lime', label: t('Floodlight ball'), earnedBy: 'safe-hands' },
        { value: 'rose', label: t('Champion’s ball'), earnedBy: 'golden-boot' },
      ],
    },
  },
  achievements,
};
