import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'rope-cutter',
  name: t('Dumpling Drop'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['rope cutting', 'feed the pet', 'rope puzzle'],
    subjects: ['animals', 'food'],
    kinds: ['physics', 'timing'],
    players: 1,
    controls: ['swipe', 'tap'],
    length: 'quick',
  },
  color: '#c2408f',
  shelf: 520,
  coins: true,
  fairness: { designed: true, retries: true },
  achievements,
  description: t(
    'Cut the ropes and swing a hot dumpling to Mochi the axolotl, by way of three stars. Bubbles, fans, drums and pulleys fill the 24 stalls and 21 banquets of a night market.',
  ),
  help: [
    t(
      'Swipe across a rope to cut it. Bring the dumpling to Mochi while it is warm, past as many stars as you can, and keep it off the chestnuts.',
    ),
    t(
      'Here you tie ropes as well as cut them. Tap a hook while the dumpling is inside its ring: the new rope is as long as the gap was, so the moment that you choose sets the swing.',
    ),
    t(
      'Tap a bubble to pop it, a fan to puff, and a pulley to let its weight fall. A hint, before your first move, shows a way to all three stars.',
    ),
    t(
      'A banquet has five courses, and a few spare dumplings. Steam lifts, a teacup pours out of its teapot, and a tap starts a trolley or tosses a wok.',
    ),
  ],
  controls: {
    touch: t('Swipe across ropes, and tap bubbles, fans, hooks and pulleys.'),
    mouse: t('Drag across ropes, and click bubbles, fans, hooks and pulleys.'),
    keyboard: t('The arrows choose a rope or a gadget, and Space uses it.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    diner: {
      label: t('Diner'),
      default: 'mochi',
      choices: [
        { value: 'mochi', label: t('Mochi'), trait: t('Always hungry') },
        { value: 'yuzu', label: t('Yuzu'), trait: t('A wider mouth'), earnedBy: 'light-as-air' },
        {
          value: 'nori',
          label: t('Nori'),
          trait: t('Draws stars from afar'),
          earnedBy: 'knot-tier',
        },
      ],
    },
  },
};
