import { t } from '../../../messages';
import type { Entrant, Event, Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Services } from '../../../services';

export const DISQUALIFIED = t('You have been removed from this event');

export function findEntrant(
  db: Transaction,
  eventId: number,
  playerId: string,
): Promise<Entrant | null> {
  return db.entrant.findUnique({ where: { eventId_playerId: { eventId, playerId } } });
}

export async function join({ db, clock }: Services, event: Event, playerId: string): Promise<void> {
  const joinedAt = clock.now();
  if (joinedAt >= event.endsAt) throw refusal(t('This event has ended'));
  await db.entrant.createMany({
    data: { eventId: event.id, playerId, joinedAt },
    skipDuplicates: true,
  });
  if ((await findEntrant(db, event.id, playerId))?.disqualified) throw refusal(DISQUALIFIED);
}
