import { before, DAY_MS, isoDay } from '../../../platform/clock';
import type { Services } from '../../../services';

/** By then even a month is over. */
const KEPT_DAYS = 31;

/** Drops the boards of old days, weeks and months, whose names sort by their first day. */
export async function expireBoards({ db, clock }: Services): Promise<void> {
  const firstKeptDay = isoDay(before(clock.now(), KEPT_DAYS * DAY_MS));
  const where = {
    OR: ['day', 'week', 'month'].map((period) => ({
      board: { gt: `${period}:0`, lt: `${period}:${firstKeptDay}` },
    })),
  };
  // Changes go last, since deleting an entry notes one.
  await db.$transaction([
    db.firstTry.deleteMany({ where }),
    db.best.deleteMany({ where }),
    db.boardEntry.deleteMany({ where }),
    db.boardBucket.deleteMany({ where }),
    db.boardChange.deleteMany({ where }),
  ]);
}
