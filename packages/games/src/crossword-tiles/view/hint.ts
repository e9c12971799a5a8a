import { bonusAt, RACK } from '../board';
import type { Pond } from '../match';
import { t } from '../messages';
import type { Play } from '../opponent';

/** What makes a hinted play strong. */
export function reasonFor({ dragonfly }: Pond, play: Play): string {
  const { tiles, points } = play;
  const word = play.word.toUpperCase();
  const cells = tiles.map(({ cell }) => cell);
  if (tiles.length === RACK)
    return t('{word} uses all seven tiles, for {points}', { word, points });
  if (cells.some((cell) => bonusAt(cell).word > 1))
    return t('{word} covers a flower, for {points}', { word, points });
  if (cells.some((cell) => cell === dragonfly))
    return t('{word} reaches the dragonfly, for {points}', { word, points });
  return t('{word} scores {points}, and little here does better', { word, points });
}
