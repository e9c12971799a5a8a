/** What the catalogue says about Diamond Haunters. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import type { Options } from './explorers';
import { LEVELS } from './levels';
import { t } from './messages';

export const meta: Meta<Options> = {
  slug: 'diamond-haunters',
  name: t('Diamond Haunters'),
  categories: ['Adventure'],
  tags: {
    otherNames: ['pac-man', 'pacman', 'haunted house'],
    subjects: ['ghost', 'maze', 'jewel'],
    kinds: ['spooky', 'escape', 'stealth'],
    players: 1,
    controls: ['swipe', 'arrow keys'],
    length: 'quick',
  },
  color: '#12403f',
  shelf: 1600,
  coins: true,
  fairness: { retries: true },
  description: t(
    'Take a lantern into 25 haunted mazes. Gather every diamond, find the keys, learn the habits of five kinds of ghost, and face the Pale Queen in her tower.',
  ),
  help: [
    t(
      'You keep walking until you turn or meet a wall. Gather every diamond and the stairs open. A key opens the door of its own colour and shape.',
    ),
    t(
      'Flash a full lantern to frighten the ghosts near you, then walk into them for points. The light is dim until it recovers, or until you find oil.',
    ),
    t(
      'Drifters wander, hunters follow you and tricksters cut you off. Wraiths float through walls. A shy ghost is fast, but freezes while you face it.',
    ),
    t(
      'The Pale Queen keeps the stairs shut until her four candles are out. Each flash that reaches her puts one out, and she comes back faster.',
    ),
  ],
  controls: {
    touch: t('Swipe to turn, and tap Flash.'),
    mouse: t('Drag to turn, and click to flash.'),
    keyboard: t('Arrows or WASD turn, and Space flashes.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    explorer: {
      label: t('Explorer'),
      default: 'wren',
      choices: [
        { value: 'wren', label: t('Wren'), trait: t('Good at everything') },
        {
          value: 'lumen',
          label: t('Lumen'),
          trait: t('Slow, with a great lantern'),
          earnedBy: 'whos-scared-now',
        },
        {
          value: 'scoot',
          label: t('Scoot'),
          trait: t('Quick. Two hearts'),
          earnedBy: 'lights-out',
        },
        {
          value: 'bruno',
          label: t('Bruno'),
          trait: t('Slow. Four hearts'),
          earnedBy: 'nerves-of-steel',
        },
      ],
    },
  },
  achievements,
};
