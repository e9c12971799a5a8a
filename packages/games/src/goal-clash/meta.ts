import type { Meta } from '@playloft/engine/rules';

export const meta: Meta = {
  slug: 'goal-clash',
  aliases: ['goalclash'],
  name: 'Goal Clash',
  categories: ['Sports'],
  color: '#23a84f',
  shelf: 150,
  coins: true,
  description:
    'Win three penalty shoot-outs under the floodlights to lift the cup. Bend your shots round keepers who learn your habits, then pull on the gloves yourself.',
  help: [
    'To shoot, swipe from the ball to a spot in the goal. A curved swipe bends the ball and fools the keeper. A fast swipe hits it harder, but less truly. The top corners pay a bonus.',
    'Keepers remember where you have shot all through the cup, and get there sooner. The bars under the goal show what they expect.',
    'In goal, a ring shows where the shot is going just before it is struck. Tap there to dive. Each side takes five kicks, and then it is sudden death.',
  ],
  controls: {
    touch: 'Swipe to shoot. Tap or drag to dive.',
    mouse: 'Drag to shoot. Click to dive.',
    keyboard:
      'Arrows aim, Q and E bend the shot, and Space shoots. In goal, hold Left or Right to dive, with Up to go high.',
  },
  options: {
    cup: {
      label: 'Cup',
      default: 'bronze',
      choices: [
        { value: 'bronze', label: 'Bronze' },
        { value: 'silver', label: 'Silver' },
        { value: 'gold', label: 'Gold' },
      ],
    },
  },
};
