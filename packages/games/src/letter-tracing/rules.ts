/** A letter is traced a stroke at a time, and each stroke only from its beginning. */
import { at, type MoveOf, moves, saved, type StateOf, type Vec } from '@playloft/engine/rules';
import { albumOf } from '../kits/playroom/album';
import { FIRST_SMALL, GLYPHS, MOST_STEPS } from './glyphs';
import { t } from './messages';

export const INKS = ['rainbow', 'flowers', 'candy', 'stars'] as const;
/** The most that one move may go on by, so that no stroke is skipped. */
export const LEAP = 6;

const ink = moves.oneOf(INKS);
const work = saved.fields({
  glyph: saved.int(0, GLYPHS.length - 1),
  stroke: saved.int(0, 4),
  step: saved.int(0, MOST_STEPS),
  ink,
});
const edit = moves.union([
  moves.fields({ from: moves.int(0, MOST_STEPS), by: moves.int(1, LEAP), ink }),
  moves.fields({ again: moves.literal(true) }),
]);

export type Ink = (typeof INKS)[number];
export type Work = StateOf<typeof work>;
export type Edit = MoveOf<typeof edit>;
export type Cue =
  | { kind: 'traced'; step: number }
  | { kind: 'stroke' }
  | { kind: 'written'; glyph: number; capitals: number; all: number };

/** The stroke that she is on, until the letter is written. */
export const strokeOf = ({ glyph, stroke }: Work): Vec[] | undefined =>
  at(GLYPHS, glyph).strokes[stroke];
export const isWritten = (page: Work): boolean => !strokeOf(page);

export const { rules, format } = albumOf<Work, Edit, Cue>({
  work,
  edit,
  first: () => GLYPHS.map((_, glyph) => ({ glyph, stroke: 0, step: 0, ink: 'rainbow' })),
  apply(page, made, { cue }, pages) {
    if ('again' in made) {
      const wasBegun = page.stroke + page.step > 0;
      Object.assign(page, { stroke: 0, step: 0 });
      return wasBegun;
    }
    const points = strokeOf(page);
    if (!points || made.from !== page.step) return false;
    Object.assign(page, { step: page.step + made.by, ink: made.ink });
    if (page.step < points.length - 1) {
      cue({ kind: 'traced', step: page.step });
      return true;
    }
    Object.assign(page, { stroke: page.stroke + 1, step: 0 });
    const written = pages.filter(isWritten);
    cue(
      isWritten(page)
        ? {
            kind: 'written',
            glyph: page.glyph,
            all: written.length,
            capitals: written.filter(({ glyph }) => glyph < FIRST_SMALL).length,
          }
        : { kind: 'stroke' },
    );
    return true;
  },
  continues: (made) => 'from' in made && made.from > 0,
  describe: (pages) =>
    t('{written} of {all}', { written: pages.filter(isWritten).length, all: pages.length }),
});
