import { at, range, type Rng, sum } from '@playloft/engine/rules';
import { type Fraction, lowest, worked } from '../kits/puzzles/fractions';
import { t } from './messages';
import { MOST_PARTS, MOST_WHOLES, type Order } from './state';

export const ORDERS = 6;

type Lesson =
  | 'unit'
  | 'plain'
  | 'equivalent'
  | 'lowest'
  | 'like-sum'
  | 'like-difference'
  | 'sum'
  | 'difference'
  | 'product'
  | 'mixed'
  | 'improper'
  | 'carried-sum'
  | 'mixed-sum'
  | 'mixed-difference';

function course(
  name: string,
  most: number,
  ...lessons: Lesson[]
): { name: string; most: number; lessons: Lesson[] } {
  return { name, most, lessons };
}

/** `most` is the largest number of parts. */
export const COURSES = [
  course(t('Halves and Quarters'), 4, 'unit'),
  course(t('One Slice'), 8, 'unit'),
  course(t('Several Slices'), 5, 'plain'),
  course(t('Thin Slices'), 10, 'plain'),
  course(t('A Missing Cutter'), 8, 'equivalent'),
  course(t('Just the Same'), 12, 'equivalent'),
  course(t('Fewer Cuts'), 12, 'lowest'),
  course(t('Either Way'), 12, 'equivalent', 'lowest'),
  course(t('Seconds'), 8, 'like-sum'),
  course(t('Leave Some'), 10, 'like-difference'),
  course(t('More and Less'), 12, 'like-sum', 'like-difference'),
  course(t('Unlike Slices'), 8, 'sum'),
  course(t('Common Ground'), 12, 'sum'),
  course(t('Take Away'), 8, 'difference'),
  course(t('What Is Left'), 12, 'difference'),
  course(t('Busy Lunch'), 12, 'sum', 'difference', 'lowest'),
  course(t('Half of a Half'), 8, 'product'),
  course(t('A Share of a Share'), 12, 'product'),
  course(t('Set Menu'), 12, 'product', 'sum', 'equivalent'),
  course(t('The Grand Feast'), 12, 'sum', 'difference', 'product'),
  course(t('More than One'), 8, 'mixed'),
  course(t('Top-Heavy'), 8, 'improper'),
  course(t('Overflowing'), 12, 'carried-sum'),
  course(t('Party Orders'), 12, 'mixed-sum'),
  course(t('Break a Whole'), 12, 'mixed-difference'),
  course(t('The Monsters’ Ball'), 12, 'mixed-difference', 'mixed-sum', 'carried-sum'),
];

const CUTTERS = 5;

export function amountOf({ first, rest }: Pick<Order, 'first' | 'rest'>): Fraction | undefined {
  return rest ? worked(first, rest.operation, rest.second) : lowest(...first);
}

/** The smallest of its cutters that can make it, and how many slices of that, those of whole pies included. */
export function answerTo(order: Order): { parts: number; slices: number } {
  const [top, bottom] = amountOf(order) ?? [0, 1];
  const parts = order.cutters.find((cutter) => cutter % bottom === 0) ?? bottom;
  return { parts, slices: (top * parts) / bottom };
}

/** An order's grade: a step for each operation, each fraction that must be renamed, and each whole that is made or broken. */
export function stepsFor(order: Order): number {
  const { first, rest, wholes } = order;
  const { parts, slices } = answerTo(order);
  const terms = rest ? [first, rest.second] : [first];
  const renamed = terms.filter(([, bottom]) => bottom !== parts).length;
  const wholesShown =
    wholes === 'mixed' ? sum(terms.map(([top, bottom]) => Math.floor(top / bottom))) : 0;
  return (
    terms.length +
    renamed +
    Number(slices > parts) +
    Number(Math.floor(slices / parts) !== wholesShown)
  );
}

function wholesIn(lesson: Lesson): Order['wholes'] {
  if (lesson === 'improper') return 'improper';
  return lesson.startsWith('mixed') || lesson === 'carried-sum' ? 'mixed' : 'none';
}

function wishFor(lesson: Lesson, most: number, rng: Rng): Pick<Order, 'first' | 'rest'> {
  const some = (bottom = rng.int(2, most)): Fraction => [
    lesson === 'unit' ? 1 : rng.int(1, bottom - 1),
    bottom,
  ];
  const [top, bottom] = some();
  const pies = wholesIn(lesson) === 'none' || lesson === 'carried-sum' ? 0 : rng.int(1, 2);
  const first: Fraction = [top + pies * bottom, bottom];
  const operation = lesson.endsWith('sum')
    ? '+'
    : lesson.endsWith('difference')
      ? '−'
      : lesson === 'product'
        ? '×'
        : undefined;
  return {
    first,
    rest: operation
      ? { operation, second: some(lesson.startsWith('like') ? first[1] : undefined) }
      : null,
  };
}

export function orderFor(lesson: Lesson, most: number, rng: Rng): Order {
  for (;;) {
    const wish = wishFor(lesson, most, rng);
    const [top, bottom] = amountOf(wish) ?? [0, 1];
    const [asked, other = asked] = [wish.first[1], wish.rest?.second[1]];
    const isWithheld = lesson === 'equivalent' || lesson === 'lowest';
    const sizes = range(MOST_PARTS - 1)
      .map((size) => size + 2)
      .filter((size) => !isWithheld || size !== asked);
    const fits = (size: number): boolean =>
      lesson === 'lowest'
        ? size === bottom
        : size % (lesson === 'product' ? asked * other : asked) === 0 && size % other === 0;
    const needed = sizes.find((size) => size <= most && fits(size));
    const isLike =
      wish.rest !== null && asked === other && !lesson.startsWith('like') && lesson !== 'product';
    const wholes = wholesIn(lesson);
    const isServable =
      wholes === 'none'
        ? top > 0 && top <= bottom
        : bottom > 1 && top > bottom && top < (MOST_WHOLES + 1) * bottom;
    if (needed === undefined || !isServable || isLike) continue;
    const spares = rng
      .shuffled(sizes.filter((size) => size !== needed && size <= Math.max(6, most)))
      .slice(0, CUTTERS - 1);
    return {
      ...wish,
      wholes,
      cutters: [needed, ...spares].toSorted((one, another) => one - another),
    };
  }
}

/** The orders that take the fewest steps come first. */
export function ordersFor(level: number, rng: Rng): Order[] {
  const { lessons, most } = at(COURSES, level - 1);
  const orders = range(ORDERS).map((order) =>
    orderFor(at(lessons, order % lessons.length), most, rng),
  );
  return orders.toSorted((one, other) => stepsFor(one) - stepsFor(other));
}
