/** Each page keeps a fill for every region, and strokes that stay inside the region where they began. */
import { clone, type MoveOf, moves, range, saved, type StateOf, sum } from '@playloft/engine/rules';
import { albumOf } from '../kits/playroom/album';
import { PAGES } from '../kits/storybook/pages';
import { t } from './messages';
import { CRAYONS, MOST_REGIONS, PAGE_COUNT, regionsOf } from './pages';

/** Points of strokes count in quarters of a sheet's unit. */
export const FINENESS = 4;
export const MOST_STROKE_POINTS = 120;
const MOST_PAGE_POINTS = 5000;

const region = moves.int(0, MOST_REGIONS - 1);
const crayon = moves.int(0, CRAYONS.length - 1);
const strokeShape = moves.fields({
  region,
  crayon,
  brush: moves.oneOf(['crayon', 'rainbow', 'stars']),
  /** Each x, and then its y. */
  path: moves.list(moves.int(0, 100 * FINENESS), 2 * MOST_STROKE_POINTS),
});
const work = saved.fields({
  page: saved.int(0, PAGE_COUNT - 1),
  fills: saved.list(saved.fields({ region, crayon }), MOST_REGIONS),
  strokes: saved.list(strokeShape, MOST_PAGE_POINTS),
});
const edit = moves.union([
  moves.fields({ fill: region, crayon }),
  moves.fields({ stroke: strokeShape }),
  moves.fields({ clear: moves.literal(true) }),
]);

export type Stroke = MoveOf<typeof strokeShape>;
export type Work = StateOf<typeof work>;
export type Edit = MoveOf<typeof edit>;
export type Cue = { kind: 'coloured'; crayons: number; pages: number; isMirror: boolean };

const isBegun = ({ fills, strokes }: Work): boolean => fills.length + strokes.length > 0;

function change(page: Work, made: Edit): boolean {
  if ('clear' in made) return isBegun(page) && !!Object.assign(page, { fills: [], strokes: [] });
  if ('stroke' in made) {
    const points = sum(
      [...page.strokes, made.stroke].map(({ path: numbers }) => numbers.length / 2),
    );
    if (made.stroke.path.length < 2 || points > MOST_PAGE_POINTS) return false;
    page.strokes.push(clone(made.stroke));
    return true;
  }
  if (made.fill >= regionsOf(page.page).length) return false;
  page.fills = [
    ...page.fills.filter((fill) => fill.region !== made.fill),
    { region: made.fill, crayon: made.crayon },
  ];
  return true;
}

export const { rules, format } = albumOf<Work, Edit, Cue>({
  work,
  edit,
  first: () => range(PAGE_COUNT).map((page) => ({ page, fills: [], strokes: [] })),
  apply(page, made, { cue }, pages) {
    if (!change(page, made)) return false;
    const crayons = new Set([...page.fills, ...page.strokes].map((mark) => mark.crayon)).size;
    cue({
      kind: 'coloured',
      crayons,
      pages: pages.filter(isBegun).length,
      isMirror: page.page >= PAGES.length,
    });
    return true;
  },
  describe: (pages) =>
    t('{count, plural, one {# page} other {# pages}}', { count: pages.filter(isBegun).length }),
});
