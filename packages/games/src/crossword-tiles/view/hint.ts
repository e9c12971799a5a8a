import { bonusAt, RACK } from '../board';
import type { Pond } from '../match';
import { t } from '../messages';
import type { Play } from '../opponent';

/** What makes a hinted play strong. */
export function reasonFor({ dragonfly }: Pond, { tiles, word, points }: Play): string {
  const facts = { word: word.toUpperCase(), points };
  const cells = tiles.map(({ cell }) => cell);
  if (tiles.length === RACK) return t('{word} uses all seven tiles, for {points}', facts);
  if (cells.some((cell) => bonusAt(cell).word > 1))
    return t('{word} covers a flower, for {points}', facts);
  if (cells.some((cell) => cell === dragonfly))
    return t('{word} reaches the dragonfly, for {points}', facts);
  return t('{word} scores {points}, and little here does better', facts);
}
