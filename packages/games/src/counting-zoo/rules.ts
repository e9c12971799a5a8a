/** An animal asks for a meal. A wrong answer costs nothing, and brings help. */
import { clamp, type MoveOf, moves, saved, type StateOf } from '@playloft/engine/rules';
import { albumOf } from '../kits/playroom/album';
import { t } from './messages';
import { answerTo, MOST_FOOD, type Order, orderFor, RESIDENTS, TASKS } from './zoo';

export const MEALS_TO_FILL = 5;

const amount = saved.int(0, MOST_FOOD);
const work = saved.fields({
  animal: saved.int(0, RESIDENTS.length - 1),
  meals: saved.amount(),
  order: saved.fields({
    task: saved.oneOf(TASKS),
    left: amount,
    right: amount,
    cards: saved.list(amount, 4),
  }),
  /** What she has set out, when she is to give. */
  given: amount,
  isHelped: saved.flag(),
});
const edit = moves.union([
  moves.fields({ give: moves.int(-1, 5) }),
  moves.fields({ answer: amount }),
]);

export type Work = StateOf<typeof work>;
export type Edit = MoveOf<typeof edit>;
export type Cue =
  | { kind: 'given'; given: number }
  | { kind: 'puzzled' }
  | { kind: 'fed'; task: Order['task']; answer: number; meals: number; full: number };

export const isFull = ({ meals }: Work): boolean => meals >= MEALS_TO_FILL;

export const { rules, format } = albumOf<Work, Edit, Cue>({
  work,
  edit,
  first: (rng) =>
    RESIDENTS.map((_, animal) => ({
      animal,
      meals: 0,
      order: orderFor(animal, 0, rng),
      given: 0,
      isHelped: false,
    })),
  apply(home, made, { cue, rng }, homes) {
    const { task, cards } = home.order;
    if ('give' in made) {
      const given = clamp(home.given + made.give, 0, MOST_FOOD);
      if (task !== 'give' || given === home.given) return false;
      home.given = given;
      cue({ kind: 'given', given });
    } else if (task === 'give' ? made.answer !== home.given : !cards.includes(made.answer)) {
      return false;
    } else if (made.answer === answerTo(home.order)) {
      Object.assign(home, {
        meals: home.meals + 1,
        order: orderFor(home.animal, home.meals + 1, rng),
        given: 0,
        isHelped: false,
      });
      cue({
        kind: 'fed',
        task,
        answer: made.answer,
        meals: home.meals,
        full: homes.filter(isFull).length,
      });
    } else {
      home.isHelped = true;
      cue({ kind: 'puzzled' });
    }
    return true;
  },
  describe: (homes) =>
    t('{fed} of {all} fed', { fed: homes.filter(isFull).length, all: homes.length }),
});
