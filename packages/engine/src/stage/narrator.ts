/** What a screen reader hears: all that a frame had to say, in one piece, so that none is cut off. */
import { t } from '../messages';
import { sentences } from '../words';

export interface Narrator {
  say(this: void, words: string): void;
  /** Ends a frame. The score is told while the game waits for her, and not in the thick of it. */
  flush(score: number | undefined): void;
}

export function createNarrator(announce: (words: string) => void, firstScore: number): Narrator {
  const lines = new Set<string>();
  let toldScore = firstScore;
  return {
    say: (words) => void lines.add(words),
    flush(score = toldScore) {
      if (score !== toldScore) lines.add(t('Score {score}', { score }));
      toldScore = score;
      if (lines.size > 0) announce(sentences(...lines));
      lines.clear();
    },
  };
}
