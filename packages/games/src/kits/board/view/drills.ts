import { centreOf, sounds, type Stage, type Summary, wholeOf } from '@playloft/engine/stage';
import { t } from '../../messages';
import { type Drill, type DrillCue, MOST_MISSES, PUZZLES_A_RUN } from '../drills';

export function reactToDrill(stage: Stage<{ drill?: Drill }, never>, { kind }: DrillCue): void {
  if (kind === 'solved') return stage.sound(sounds.coin);
  const left = MOST_MISSES - (stage.state.drill?.misses ?? 0);
  const words = t('Not that one. {left, plural, one {# try} other {# tries}} left', { left });
  stage.nudge(centreOf(wholeOf(stage.size)), words);
}

export function summaryOfDrill({ solved, misses }: Drill): Summary {
  return {
    title: t('Solved: {count} of {total}', { count: solved, total: PUZZLES_A_RUN }),
    stars: MOST_MISSES - misses,
  };
}
