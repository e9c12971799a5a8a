import type { Meta } from '@playloft/engine/rules';

export const meta: Meta = {
  slug: 'rings-of-flames',
  name: 'Rings of Flames',
  categories: ['Arcade'],
  color: '#3b1464',
  shelf: 380,
  coins: true,
  description:
    'Flap a baby phoenix over the volcanoes and drop it through one burning hoop after another. Clean passes set it ablaze and multiply your score.',
  help: [
    'Tap to flap, and fall down through every hoop. The run ends if you miss one, go through from below, or touch the lava.',
    'A pass that touches neither rim is clean. Each clean pass in a row raises your multiplier, up to eight. Further on the hoops tilt, move, narrow and rock.',
  ],
  controls: {
    touch: 'Tap anywhere to flap.',
    mouse: 'Click anywhere to flap.',
    keyboard: 'Space or Up flaps.',
  },
  options: {},
};
