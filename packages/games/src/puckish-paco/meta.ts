import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LADDER, RIVAL_NAMES } from './ladder';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'puckish-paco',
  name: t('Puckish Paco'),
  categories: ['Arcade', 'Sports'],
  tags: {
    otherNames: ['air hockey', 'glow hockey', 'table hockey', 'pong'],
    subjects: ['hockey', 'winter', 'animal'],
    kinds: ['reflex', 'physics'],
    players: 2,
    controls: ['drag'],
    length: 'quick',
  },
  color: '#35c8ee',
  shelf: 1510,
  coins: true,
  fairness: { retries: true, steered: true },
  description: t(
    'Air hockey on ice with Paco the penguin. Climb a ladder of eight rivals across bumpers, snowdrifts and whirlwinds, or face a friend on one screen.',
  ),
  help: [
    t(
      'Knock the puck into the far goal, and guard your own. The faster your mallet moves, the harder you hit. Shots off the side rails get round a keeper.',
    ),
    t(
      'Five goals win, and so does the lead after two minutes. A level match goes to the next goal. Keep the puck in your half for seven seconds and it passes to your rival.',
    ),
    t(
      'Each win opens the next match, against a quicker rival or on a stranger table. Concede at most two for a second star, and none for the third.',
    ),
  ],
  controls: {
    touch: t('Slide a finger in your half. Two players take a half each.'),
    mouse: t('Click to start, and the mallet then follows the pointer.'),
    keyboard: t('Arrows or WASD. With two players, Paco has WASD and the rival has the arrows.'),
  },
  levels: LADDER.map(([rival, rink]) =>
    t('{rival}: {rink}', { rival: RIVAL_NAMES[rival], rink: rink.name }),
  ),
  options: {
    players: {
      label: t('Players'),
      default: 'one',
      choices: [
        { value: 'one', label: t('One player') },
        { value: 'two', label: t('Two players'), local: true },
      ],
    },
    mallet: {
      label: t('Mallet'),
      default: 'red',
      choices: [
        { value: 'red', label: t('Plain') },
        { value: 'candy', label: t('Peppermint'), earnedBy: 'shut-out' },
        { value: 'snowflake', label: t('Snowflake'), earnedBy: 'pinball-wizard' },
        { value: 'gold', label: t('Gold'), earnedBy: 'emperor-penguin' },
      ],
    },
  },
  achievements,
};
