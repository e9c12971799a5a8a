/** Dots are joined in order, and the last line closes the picture by itself. */
import { at, type MoveOf, moves, saved, type StateOf } from '@playloft/engine/rules';
import { albumOf } from '../kits/playroom/album';
import { ALPHABET } from '../kits/words/alphabet';
import { t } from './messages';
import { dotCountOf, MOST_DOTS, PICTURES } from './pictures';

export const COUNTINGS = ['ones', 'twos', 'fives', 'letters', 'down'] as const;

const counting = moves.oneOf(COUNTINGS);
const work = saved.fields({
  picture: saved.int(0, PICTURES.length - 1),
  joined: saved.int(0, MOST_DOTS),
  counting,
});
const edit = moves.union([
  moves.fields({ dot: moves.int(0, MOST_DOTS - 1), counting }),
  moves.fields({ again: moves.literal(true) }),
]);

export type Counting = (typeof COUNTINGS)[number];
export type Work = StateOf<typeof work>;
export type Edit = MoveOf<typeof edit>;
export type Cue =
  | { kind: 'joined'; dot: number }
  | { kind: 'finished'; counting: Counting; pictures: number };

export const isFinished = ({ picture, joined }: Work): boolean => joined === dotCountOf(picture);

export function labelOf(by: Counting, dot: number, dots: number): string {
  if (by === 'down') return String(dots - dot);
  return by === 'letters'
    ? at(ALPHABET, dot).toUpperCase()
    : String((dot + 1) * { ones: 1, twos: 2, fives: 5 }[by]);
}

export const { rules, format } = albumOf<Work, Edit, Cue>({
  work,
  edit,
  first: () => PICTURES.map((_, picture) => ({ picture, joined: 0, counting: 'ones' })),
  apply(page, made, { cue }, pages) {
    if ('again' in made) {
      const wasBegun = page.joined > 0;
      page.joined = 0;
      return wasBegun;
    }
    if (made.dot !== page.joined || isFinished(page)) return false;
    Object.assign(page, { joined: made.dot + 1, counting: made.counting });
    cue({ kind: 'joined', dot: made.dot });
    if (isFinished(page))
      cue({ kind: 'finished', counting: made.counting, pictures: pages.filter(isFinished).length });
    return true;
  },
  describe: (pages) =>
    t('{found} of {all}', { found: pages.filter(isFinished).length, all: pages.length }),
});
