import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'moon-lander',
  name: t('Moon Post'),
  categories: ['Arcade'],
  tags: {
    otherNames: ['lunar lander', 'moon lander', 'rocket landing'],
    subjects: ['space', 'animals'],
    kinds: ['physics', 'flying'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#6a5ae0',
  shelf: 950,
  coins: true,
  fairness: { designed: true, retries: true },
  keyCaps: ['left', 'up', 'right'],
  achievements,
  description: t(
    'Fly Juniper the rabbit’s lander through craters, caves and solar wind, with the moon’s post swinging on a line below. Thirty rounds, and never much fuel.',
  ),
  help: [
    t(
      'Fire the engine to rise, and lean to steer. Fly close to a parcel to hook it, lower it on the pad by the burrow, and land there when the post is done.',
    ),
    t(
      'No two parcels fly alike, which is this lander’s own idea: an anvil drags you down, a balloon pulls you up, eggs break at a knock, ice cream melts, and a lantern lights the dark.',
    ),
    t(
      'A red arc shows when you are fast enough to dent the ship. Every pad refuels you. Stars are for finishing, for no dents, and for every crystal.',
    ),
  ],
  controls: {
    touch: t('Hold the buttons to lean and to fire the engine.'),
    mouse: t('Hold the button to fire the engine, to one side of the ship to lean that way.'),
    keyboard: t('Up or Space fires the engine, and Left and Right lean.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    craft: {
      label: t('Lander'),
      default: 'postbox',
      choices: [
        { value: 'postbox', label: t('Postbox'), trait: t('The strongest engine') },
        {
          value: 'tanker',
          label: t('Milk Float'),
          trait: t('A larger tank'),
          earnedBy: 'heavy-lifter',
        },
        {
          value: 'turtle',
          label: t('Turtle'),
          trait: t('Takes five dents'),
          earnedBy: 'not-a-crack',
        },
      ],
    },
  },
};
