import { type Achievements, type Meta, opponentOption } from '@playloft/engine/rules';
import { GAMES } from './lanes';
import type { Cue, Options } from './match';
import { t } from './messages';
import { rivalAt } from './rivals';

const achievements: Achievements<Cue> = [
  {
    id: 'spilt-milk',
    name: t('Spilt Milk'),
    description: t('Bowl a strike.'),
    cue: { kind: 'counted', seat: 0, mark: 'strike' },
  },
  {
    id: 'mopping-up',
    name: t('Mopping Up'),
    description: t('Pick up three spares in one game.'),
    cue: { kind: 'counted', seat: 0, mark: 'spare' },
    times: 3,
  },
  {
    id: 'turkey',
    name: t('Turkey'),
    description: t('Bowl three strikes in a row.'),
    cue: { kind: 'counted', seat: 0, streak: { atLeast: 3 } },
  },
  {
    id: 'double-cream',
    name: t('Double Cream'),
    description: t('Score 200 over ten frames.'),
    cue: { kind: 'total', seat: 0, isTenPin: true, points: { atLeast: 200 } },
  },
  {
    id: 'big-cheese',
    name: t('The Big Cheese'),
    description: t('Win the last game against the hard opponent.'),
    won: true,
    leastLevel: GAMES.length,
    options: { opponent: 'hard' },
  },
];

export const meta: Meta<Options> = {
  slug: 'bowling',
  name: t('Butter Bowl'),
  categories: ['Sports'],
  tags: {
    otherNames: ['ten pin', 'tenpin', 'skittles', 'bowling alley'],
    subjects: ['bowling', 'farm'],
    kinds: ['3d', 'physics', 'turn-based'],
    players: 2,
    controls: ['swipe'],
    length: 'quick',
  },
  color: '#d9362f',
  shelf: 500,
  coins: true,
  seats: { least: 2, most: 4, level: 1, options: [] },
  fairness: { retries: true },
  achievements,
  description: t(
    'Ten-pin bowling in the dairy, with milk bottles for pins and a lane spread with butter that you can see wear away. Play ten frames, or clear trick racks from behind the churns.',
  ),
  help: [
    t(
      'Slide the ball to where you want to stand, then swipe up the lane. A curved swipe hooks the ball the way that it curves. A hook into the side of the front bottle strikes most often.',
    ),
    t(
      'The ball skids on yellow butter, and hooks on bare wood. Every ball wipes a little butter off, so the line that struck in the first frame will hook too far by the fifth. Watch the lane, and move.',
    ),
    t(
      'Ten frames are scored as usual: a strike adds your next two balls, and a spare your next one.',
    ),
    t(
      'A trick game has three racks, with two balls at each. Every bottle scores one. Clearing the rack adds ten on the first ball, or five on the second.',
    ),
    t(
      'Five cows take the games in turn. Each bowls in her own way, and they get steadier as the league goes on.',
    ),
  ],
  controls: {
    touch: t('Drag sideways to place the ball, and swipe up to bowl. Curve the swipe to hook.'),
    mouse: t('Drag sideways to place the ball, and drag up to bowl. Curve the drag to hook.'),
    keyboard: t(
      'Left and Right place the ball, and Up and Down set the hook. Space starts the aim swinging, and Space again bowls.',
    ),
  },
  levels: GAMES.map(({ name }, index) =>
    t('{contest}: {rival}', { contest: name, rival: rivalAt(index + 1).name }),
  ),
  options: {
    opponent: opponentOption(),
    ball: {
      label: t('Ball'),
      default: 'blueberry',
      choices: [
        { value: 'blueberry', label: t('Blueberry') },
        { value: 'melon', label: t('Melon'), earnedBy: 'mopping-up' },
        { value: 'cheese', label: t('Cheese'), earnedBy: 'turkey' },
        { value: 'cow', label: t('Friesian'), earnedBy: 'double-cream' },
      ],
    },
  },
};
