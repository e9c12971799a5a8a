/** Each version of a game's rules is a season, with boards of its own. */
import { range } from '@playloft/engine/rules';
import type { Services } from '../../../services';
import { type Edition, gameBoard } from './names';

/** The current season, and then the earlier ones in which somebody was ranked. */
export async function seasonsOf({ db, clock }: Services, current: Edition): Promise<number[]> {
  const seasons = [current.rulesVersion];
  for (const rulesVersion of range(current.rulesVersion).slice(1).reverse()) {
    const board = gameBoard({ ...current, rulesVersion }, 'all', clock.now());
    if (
      await db.boardEntry.findFirst({
        where: { board },
        orderBy: { score: 'desc' },
        select: { score: true },
      })
    ) {
      seasons.push(rulesVersion);
    }
  }
  return seasons;
}
