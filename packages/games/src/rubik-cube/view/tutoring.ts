/** The tutor's place in its lessons, and what it says. */
import { reversed, type Turn } from '../cube';
import { t } from '../messages';
import { type Lesson, lessonsAfter, lessonsFor, type Stage } from '../tutor';

const STAGES: Record<Stage, string> = {
  cross: t('Bottom cross'),
  corners: t('Bottom corners'),
  middle: t('Middle edges'),
  topCross: t('Top cross'),
  topEdges: t('Match the top edges'),
  placeCorners: t('Place the top corners'),
  twistCorners: t('Twist the top corners'),
};

export interface Tutoring {
  next(colors: readonly number[]): { words: string; turn: Turn } | undefined;
  turned(turn: Turn): void;
}

/** One stray turn is taken back, since it may fall in mid-sequence. After more, the lessons begin anew. */
export function createTutoring(size: number): Tutoring {
  let lessons: Lesson[] | undefined;
  let stray: Turn | undefined;
  return {
    next(colors) {
      if (stray) return { words: t('Turn that layer back'), turn: reversed(stray) };
      const [lesson] = (lessons ??= lessonsFor(size, colors));
      const turn = lesson?.turns[0];
      // The isolates keep the notation in its order inside a sentence from the right.
      return turn && { words: `${STAGES[lesson.stage]}: \u2066${lesson.sequence}\u2069`, turn };
    },
    turned(turn) {
      const slip = stray;
      stray = undefined;
      if (slip) {
        if (JSON.stringify(reversed(slip)) !== JSON.stringify(turn)) lessons = undefined;
        return;
      }
      const left = lessons && lessonsAfter(lessons, turn);
      if (left) lessons = left;
      else if (lessons) stray = { axis: turn.axis, layer: turn.layer, quarters: turn.quarters };
    },
  };
}
