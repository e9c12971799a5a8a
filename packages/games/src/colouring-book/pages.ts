import { at, once, range, type Vec } from '@playloft/engine/rules';
import { encloses } from '../kits/arcade/polygons';
import type { Paint } from '../kits/drawing/paints';
import { type Shape, sheet } from '../kits/drawing/shapes';
import { artOf, PAGES } from '../kits/storybook/pages';

/** The storybook's pages, and then two of mirrors: how many times each repeats a stroke round its middle. */
export const MIRRORS = [1, 6];
export const PAGE_COUNT = PAGES.length + MIRRORS.length;
export const MOST_REGIONS = 200;

export const CRAYONS: readonly Paint[] = [
  'red',
  'yellow',
  'green',
  'sky',
  'orange',
  'pink',
  'violet',
  'brown',
  'lime',
  'blue',
  'white',
  'night',
  'coral',
  'gold',
  'cream',
  'mint',
  'teal',
  'pine',
  'ice',
  'navy',
  'plum',
  'lilac',
  'blush',
  'tan',
  'cocoa',
  'slate',
];

const drawings = range(PAGE_COUNT).map((page) =>
  once(() => {
    const story = PAGES[page];
    return story ? artOf(story).filter(({ points }) => points.length > 1) : [sheet('night')];
  }),
);

export const regionsOf = (page: number): Shape[] => at(drawings, page)();

/** The top one that can be coloured. The first is the whole sheet. */
export function regionAt(page: number, spot: Vec): number {
  return Math.max(
    0,
    regionsOf(page).findLastIndex(
      ({ points, print }) => print === undefined && encloses(points, spot),
    ),
  );
}
