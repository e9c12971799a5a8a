/** What the catalogue says about Soccer Sprint. */
import type { Meta } from '@playloft/engine/rules';

export const meta: Meta = {
  slug: 'soccer-sprint',
  name: 'Soccer Sprint',
  categories: ['Sports', 'Arcade'],
  tags: {
    otherNames: ['subway surfers', 'temple run', 'endless runner', 'football run'],
    subjects: ['football', 'ball'],
    kinds: ['running', 'reflex', '3d'],
    players: 1,
    controls: ['swipe', 'arrow keys'],
    length: 'quick',
  },
  color: '#19b5e8',
  shelf: 470,
  coins: true,
  fairness: { retries: true },
  description:
    'Dribble from the back streets to the big stadium, by way of the beach, the woods and the snow. Sidestep, hurdle and slide past all that is in your way, then beat the keeper.',
  help: [
    'Change lane to pass a standing defender or a snowball. Hurdle cones, sliding tackles, crabs, logs and ice. Slide under nets and through the legs of giants. Whatever shows an arrow is about to step across. Three tackles end the run.',
    'Each attack ends with a shot: the target sweeps across the goal, so strike when it is clear of the keeper. Corners are worth double, and goals in a row multiply everything.',
    'Stars, hurdles and slides charge a fireball, which no keeper can hold and which pays double.',
    'A golden boot runs through one tackle, and a rocket through everything. A magnet draws in the stars, and a heart wins back a life.',
  ],
  controls: {
    touch:
      'Swipe left or right to sidestep, and down to slide. Swipe up or tap to hurdle and to shoot.',
    mouse: 'Drag left or right to sidestep, and down to slide. Click to hurdle and to shoot.',
    keyboard: 'Left and Right sidestep, and Down slides. Up or Space hurdles and shoots.',
  },
  options: {},
};
