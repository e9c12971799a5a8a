/** Quick matches. The queue is the open ones, oldest first. */
import type { CheckedRequestOf, Seating } from '@playloft/contracts';
import type { Prisma } from '../../../platform/database/client';
import { busy } from '../../../platform/failure';
import { countOpening, getRoomGame } from '../rooms/doors';
import { checkAllowsStrangers, isViewer } from '../rooms/people';
import type { HallContext } from '../rooms/plugins';
import { withSeat } from './course';
import { callersSeat, checkWishes, draftedAtMs, draftMatch, takeSeat, toSeating } from './opening';
import { findMatches, insertMatch } from './store';

export const WAITING = { status: 'open', origin: 'quick' } satisfies Prisma.MatchWhereInput;

const MOST_TRIES = 100;

export async function quickMatch(
  { navigate, nickname, seat_token }: CheckedRequestOf<'matches/quick'>,
  context: HallContext,
): Promise<Seating> {
  const { db, player } = context;
  checkAllowsStrangers(context);
  const game = await getRoomGame(context, navigate);
  const setup = checkWishes(context, game, { clock: 'rapid' });
  await countOpening(context);
  const caller = { tokens: [seat_token], playerId: player?.id };
  const tried: string[] = [];

  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const where = { ...WAITING, gameId: game.id, id: { notIn: [...tried] } };
    const waiting = await findMatches(db, { where, orderBy: { createdAt: 'asc' } });
    for (const match of waiting) {
      const own = match.seats.find((seat) => isViewer(seat, caller));
      if (own) return toSeating(context, match, own);
    }
    for (const { id } of waiting) {
      const seating = await takeSeat(context, id, { nickname, origin: 'quick' });
      if (seating) return seating;
      tried.push(id);
    }

    const draft = await draftMatch(context, game, setup, 'quick');
    const seat = await callersSeat(context, draft, nickname);
    const isFirst = await db.$transaction(async (tx) => {
      // Of two who come at once, the second must find the first.
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('quick match'), ${game.id}::int)`;
      if (await tx.match.count({ where: { ...where, id: { notIn: tried } } })) return false;
      await insertMatch(tx, withSeat(draft, seat, draftedAtMs(draft)));
      return true;
    });
    if (isFirst) return toSeating(context, draft, seat);
  }
  throw busy();
}
