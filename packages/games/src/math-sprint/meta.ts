import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import { RACES } from './races';

export const meta: Meta = {
  slug: 'math-sprint',
  name: t('Math Sprint'),
  categories: ['Maths', 'Kids Games'],
  tags: {
    otherNames: [
      'times tables',
      'mental arithmetic',
      'math quiz',
      'multiplication',
      'addition',
      'subtraction',
      'division',
    ],
    subjects: ['number', 'kart'],
    kinds: ['educational', 'quiz'],
    players: 1,
    controls: ['tap', 'typing'],
    length: 'quick',
  },
  color: '#ffb01f',
  shelf: 810,
  coins: true,
  description: t(
    'A go-kart race that runs on sums. Each right answer is a burst of speed, and the questions grow with you. Twenty races, from adding to ten to squares and percentages.',
  ),
  help: [
    t(
      'Choose the right answer to boost your kart. Right answers in a row boost it more. A wrong one spins you round, and shows what it should have been. Finish in the top two to go on.',
    ),
    t(
      'The questions adapt: two quick right answers make them harder, and a wrong or slow one makes them easier. Harder questions score more.',
    ),
  ],
  controls: {
    touch: t('Tap an answer.'),
    mouse: t('Click an answer.'),
    keyboard: t('Type the answer, or use the arrows and Enter.'),
  },
  levels: RACES.map(({ name }) => name),
  options: {},
  achievements,
};
