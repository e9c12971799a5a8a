import type { Meta } from '@playloft/engine/rules';

export const meta: Meta = {
  slug: 'swipe-throw',
  aliases: ['swipethrow'],
  name: 'Swipe Throw',
  categories: ['Sports', 'Casual'],
  color: '#ff6f7d',
  shelf: 200,
  coins: true,
  description:
    'Shoot hoops by the sea as the sun goes down. Swipe the ball home, read the wind, lead a moving basket, and keep a streak going until the ball catches fire.',
  help: [
    'Swipe up towards the hoop. The direction of the swipe is your aim and its length is your strength: the gauge shows green when it is right.',
    'A swish, which touches nothing but net, pays double. Each basket in a row adds to your multiplier, up to five. Five misses end the game, and a gold ball in the hoop wins one back.',
    'Every four baskets begin a new round, with wind, longer shots or a hoop on the move. While the hoop moves you have ten seconds for each throw.',
  ],
  controls: {
    touch: 'Swipe up towards the hoop.',
    mouse: 'Drag up towards the hoop, and let go.',
    keyboard: 'Left and Right aim. Hold Space to build strength, and let go to throw.',
  },
  options: {},
};
