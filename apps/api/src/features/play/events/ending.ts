/** The ways in which an event ends before its time. Its table stands, and its prizes are paid by it. */
import type { Event, Game, Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Services } from '../../../services';
import { eventBoard } from '../boards/names';
import { leadersOf } from '../boards/standing';
import { audit, type Attribution } from '../../people/staff/audit';
import { lockEvent, statusOf } from './events';

const NEW_RULES: Attribution = { actor: 'the server', reason: 'Its game has new rules' };

/** Its runs stay hidden for as long as it lasts. The caller holds its lock. */
export async function moveEnd(tx: Transaction, event: Event, endsAt: Date): Promise<Event> {
  await tx.run.updateMany({
    where: { sealedUntil: event.endsAt, gameId: event.gameId, seed: event.seed },
    data: { sealedUntil: endsAt },
  });
  return tx.event.update({ where: { id: event.id }, data: { endsAt } });
}

async function endNow(
  services: Services,
  tx: Transaction,
  attribution: Attribution,
  event: Event,
): Promise<Event> {
  await audit(services, tx, { ...attribution, action: 'end early', subject: `event ${event.id}` });
  return moveEnd(tx, event, new Date(Math.max(+services.clock.now(), +event.startsAt + 1)));
}

export function endEarly(services: Services, attribution: Attribution, id: number): Promise<Event> {
  return services.db.$transaction(async (tx) => {
    const event = await lockEvent(tx, id, 'alone');
    if (statusOf(event, services.clock.now()) !== 'live')
      throw refusal(`${event.title} is not live`);
    return endNow(services, tx, attribution, event);
  });
}

/** Scores under two sets of rules cannot share a table. An empty one simply takes the new rules. */
export async function followRules(
  services: Services,
  known: Event & { game: Game },
): Promise<Event> {
  const { id, game } = known;
  const rulesVersion = await services.arcade.rulesVersion(game.slug);
  if (known.rulesVersion >= rulesVersion) return known;

  return services.db.$transaction(async (tx) => {
    const event = await lockEvent(tx, id, 'alone');
    if (event.rulesVersion >= rulesVersion || event.endsAt <= services.clock.now()) return event;
    const isEmpty = (await leadersOf(tx, eventBoard(id), 1)).length === 0;
    if (isEmpty) return tx.event.update({ where: { id }, data: { rulesVersion } });
    await tx.event.update({ where: { id }, data: { endedByUpdate: true } });
    return endNow(services, tx, NEW_RULES, event);
  });
}
