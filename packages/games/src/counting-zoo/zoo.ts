/** Who lives at the zoo, and the sums that their meals make. */
import { at, clamp, range, type Rng } from '@playloft/engine/rules';
import type { Figure } from '../kits/storybook/figures';
import type { Setting } from '../kits/storybook/settings';

export type Food = 'carrot' | 'fish' | 'apple' | 'leaf' | 'cheese' | 'melon';

export interface Resident {
  figure: Figure;
  setting: Setting;
  food: Food;
  /** The largest number in its meals. */
  most: number;
}

const resident = (figure: Figure, setting: Setting, food: Food, most: number): Resident => ({
  figure,
  setting,
  food,
  most,
});

export const RESIDENTS: readonly Resident[] = [
  resident('rabbit', 'meadow', 'carrot', 4),
  resident('penguin', 'snow', 'fish', 5),
  resident('pig', 'rainbow', 'apple', 6),
  resident('mouse', 'wood', 'cheese', 7),
  resident('panda', 'jungle', 'leaf', 9),
  resident('bear', 'wood', 'fish', 10),
  resident('zebra', 'plain', 'carrot', 10),
  resident('koala', 'jungle', 'leaf', 12),
  resident('turtle', 'meadow', 'melon', 14),
  resident('giraffe', 'plain', 'leaf', 16),
  resident('elephant', 'jungle', 'melon', 18),
  resident('unicorn', 'rainbow', 'apple', 20),
];

export const MOST_FOOD = 20;
export const TASKS = ['give', 'count', 'more', 'add', 'fewer', 'take'] as const;

export interface Order {
  task: (typeof TASKS)[number];
  /** What is on each of the two trays, or for `give` what is asked for. For `take`, the right tray has been eaten. */
  left: number;
  right: number;
  /** The numbers that she chooses from, in order. */
  cards: number[];
}

export function answerTo({ task, left, right }: Omit<Order, 'cards'>): number {
  if (task === 'take') return left;
  if (task === 'more') return Math.max(left, right);
  return task === 'fewer' ? Math.min(left, right) : left + right;
}

/** The first animals only count and compare. Adding, "fewer" and taking away come later. */
export function orderFor(animal: number, meals: number, rng: Rng): Order {
  const { most } = at(RESIDENTS, animal);
  const known = Math.min(TASKS.length, 3 + Math.floor(animal / 2));
  // Five meals fill an animal, so one that knows six tasks begins further on.
  const task = at(TASKS, (meals + (known === TASKS.length ? animal : 0)) % known);
  const total = rng.int(Math.max(2, Math.ceil(most / 2)), most);
  const part =
    task === 'add' || task === 'take'
      ? rng.int(Math.max(1, total - 10), Math.min(10, total - 1))
      : Math.min(10, total);
  if (task === 'more' || task === 'fewer') {
    const cards = rng.shuffled([total, rng.int(Math.max(1, total - 5), total - 1)]);
    return { task, left: at(cards, 0), right: at(cards, 1), cards };
  }
  const lowest = clamp((task === 'take' ? part : total) - rng.int(0, 3), 1, MOST_FOOD - 3);
  return {
    task,
    left: part,
    right: total - part,
    cards: task === 'give' ? [] : range(4).map((card) => lowest + card),
  };
}
