/** Grades a crossword as it is solved: always the entry that its crossings have narrowed most. */
import { minBy } from '@playloft/engine/rules';
import { FRIENDLY } from '../src/kits/words/friendly';
import type { Puzzle } from '../src/mini-crossword/puzzle';

const WORDS = [...FRIENDLY].join(' ');

/** In bits: how much the clues must tell her, beyond what the crossings do. */
export function doubtIn({ answers, entries }: Puzzle): number {
  const known = new Set<number>();
  const left = new Set(entries);
  let doubt = 0;
  for (;;) {
    const choices = [...left].map((entry) => {
      const pattern = entry.cells.map((cell) => (known.has(cell) ? answers[cell] : '\\w')).join('');
      return { entry, fits: WORDS.match(new RegExp(`\\b${pattern}\\b`, 'g'))?.length ?? 1 };
    });
    const easiest = minBy(choices, ({ fits }) => fits);
    if (!easiest) return doubt;
    doubt += Math.log2(easiest.fits);
    left.delete(easiest.entry);
    for (const cell of easiest.entry.cells) known.add(cell);
  }
}
