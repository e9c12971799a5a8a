import type { Meta } from '@playloft/engine/rules';

export const meta: Meta = {
  slug: 'circle-spin-challenge',
  name: 'Circle Spin Challenge',
  categories: ['Arcade'],
  color: '#141a52',
  shelf: 500,
  coins: true,
  description:
    'A little planet has a ring of colours for a shield. Spin it so that every comet meets its own colour, as they come faster and from every side.',
  help: [
    'Turn the ring so that each comet hits the segment with its own colour and symbol. Three mistakes end the run.',
    'Every five catches in a row raise your multiplier. Any segment catches a rainbow. A comet with a dotted halo is a trickster, and changes colour halfway.',
  ],
  controls: {
    touch: 'Tap the left or right side to turn the ring.',
    mouse: 'Click the left or right side to turn the ring.',
    keyboard: 'Left and Right turn the ring.',
  },
  options: {},
};
