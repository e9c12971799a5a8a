/** A banned player keeps her runs, bests and ledger, from which a pardon rebuilds her places. */
import type { Player, Transaction } from '../../../platform/database/client';
import { lockPlayer } from '../../people/accounts/players';
import { sumBests } from '../../play/boards/bests';
import { eventBoard } from '../../play/boards/names';
import { recountCoins } from '../../play/coins/ledger';
import { lockEvent } from '../../play/events/events';

/** Locks a player's events, and names the tables that are final and must match their prizes. */
async function frozenBoardsOf(tx: Transaction, playerId: string): Promise<string[]> {
  const entrances = await tx.entrant.findMany({ where: { playerId }, orderBy: { eventId: 'asc' } });
  const boards: string[] = [];
  for (const { eventId } of entrances) {
    if ((await lockEvent(tx, eventId, 'shared')).finalAt) boards.push(eventBoard(eventId));
  }
  return boards;
}

export async function setBanned(
  tx: Transaction,
  playerId: string,
  isBanned: boolean,
  now: Date,
): Promise<Player> {
  const where = { playerId, board: { notIn: await frozenBoardsOf(tx, playerId) } };
  await lockPlayer(tx, playerId);
  const data = { bannedAt: isBanned ? now : null };
  const player = await tx.player.update({ where: { id: playerId }, data });
  if (isBanned) {
    await tx.login.deleteMany({ where: { playerId } });
    await tx.boardEntry.deleteMany({ where });
  } else {
    const bests = await tx.best.findMany({ where, select: { board: true } });
    await sumBests(
      tx,
      playerId,
      bests.map(({ board }) => board),
    );
    await recountCoins(tx, playerId, now);
  }
  return player;
}
