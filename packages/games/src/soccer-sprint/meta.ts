/** What the catalogue says about Soccer Sprint. */
import type { Meta } from '@playloft/engine/rules';

export const meta: Meta = {
  slug: 'soccer-sprint',
  name: 'Soccer Sprint',
  categories: ['Sports', 'Arcade'],
  color: '#19b5e8',
  shelf: 470,
  coins: true,
  description:
    'Dribble the length of the pitch, sidestep the defenders, hurdle their tackles and beat the keeper. Every attack is faster than the last.',
  help: [
    'Change lane to pass a standing defender. Hurdle cones and sliding tackles. A defender with an arrow is about to step across. Three tackles end the run.',
    'Each attack ends with a shot: the target sweeps across the goal, so strike when it is clear of the keeper. Corners are worth double, and goals in a row multiply everything.',
    'Gather stars on the way. A golden boot lets you run through one tackle.',
  ],
  controls: {
    touch: 'Swipe left or right to sidestep. Swipe up or tap to hurdle and to shoot.',
    mouse: 'Drag left or right to sidestep. Click to hurdle and to shoot.',
    keyboard: 'Left and Right sidestep. Up or Space hurdles and shoots.',
  },
  options: {},
};
