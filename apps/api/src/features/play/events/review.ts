/** What staff do between an event's start and its final results. */
import { refusal } from '../../../platform/failure';
import type { Services } from '../../../services';
import { lockPlayer } from '../../people/accounts/players';
import { eventBoard } from '../boards/names';
import { audit, type Attribution } from '../../people/staff/audit';
import { lockEvent } from './events';

export interface Leader {
  playerId: string;
  name: string;
  score: number;
  runId: string;
  /** Other players who sent the very same moves: a sign of copying, or of a shared program. */
  twins: string[];
  /** Her run waits in the queue of suspect runs. */
  isSuspect: boolean;
}

/** Beyond the prizes, those who would move up if a winner were disqualified. */
const RUNNERS_UP = 10;

export function leadersForReview(
  { db }: Services,
  eventId: number,
  prizeCount: number,
): Promise<Leader[]> {
  return db.$queryRaw`
    SELECT players.id AS "playerId", players.name, entry.score, entry.run_id AS "runId", ARRAY(
      SELECT DISTINCT other.name
      FROM recordings mine
      JOIN recordings same USING (hash)
      JOIN runs ON runs.id = same.run_id
      JOIN players other ON other.id = runs.player_id
      WHERE mine.run_id = entry.run_id AND other.id <> entry.player_id
        -- Where the course can be given away, the same moves are just its solution.
        AND NOT (SELECT first_try_only FROM events WHERE id = ${eventId})
    ) AS twins,
    EXISTS (SELECT FROM suspicions WHERE run_id = entry.run_id AND settled_at IS NULL) AS "isSuspect"
    FROM board_entries entry JOIN players ON players.id = entry.player_id
    WHERE board = ${eventBoard(eventId)}
    ORDER BY entry.score DESC, entry.tiebreak DESC LIMIT ${prizeCount + RUNNERS_UP}`;
}

/** Takes a player off an event's table for good. Her runs keep their ordinary coins and ranks. */
export function disqualify(
  services: Services,
  attribution: Attribution,
  eventId: number,
  playerId: string,
): Promise<void> {
  return services.db.$transaction(async (tx) => {
    const event = await lockEvent(tx, eventId, 'alone');
    if (event.finalAt) throw refusal(`The results of ${event.title} are final`);
    await lockPlayer(tx, playerId);
    const entrant = await tx.entrant.updateMany({
      where: { eventId, playerId },
      data: { disqualified: true },
    });
    if (entrant.count === 0) throw refusal(`This player has not joined ${event.title}`);

    const where = { playerId, board: eventBoard(eventId) };
    await tx.best.deleteMany({ where });
    await tx.boardEntry.deleteMany({ where });
    await audit(services, tx, {
      ...attribution,
      action: `disqualify from event ${eventId}`,
      subject: playerId,
    });
  });
}
