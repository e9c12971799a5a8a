import type { Transaction } from '../../../platform/database/client';

/** Whether a player has blocked any of the others, or any of them her. It works both ways. */
export async function isBlocked(
  tx: Transaction,
  playerId: string,
  otherIds: string[],
): Promise<boolean> {
  const OR = [
    { playerId, otherId: { in: otherIds } },
    { playerId: { in: otherIds }, otherId: playerId },
  ];
  return (await tx.block.count({ where: { OR } })) > 0;
}
