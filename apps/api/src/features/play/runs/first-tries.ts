/** Where knowing the course gives it away, a player's first ticket counts and the rest are practice. */
import type { Setup } from '@playloft/engine/rules';
import type { Run, Transaction } from '../../../platform/database/client';
import { contestBoard } from '../boards/names';
import { setupOf } from '../../../platform/recordings';

/** Such a course's seed comes only with a ticket. */
export function courseOnShow(
  course: Pick<Run, 'seed' | 'level' | 'options'>,
  firstTryOnly: boolean,
): Setup & { seed: number | null; first_try_only: boolean } {
  return {
    ...setupOf(course),
    seed: firstTryOnly ? null : course.seed,
    first_try_only: firstTryOnly,
  };
}

export async function hasUsedFirstTry(
  db: Transaction,
  playerId: string,
  board: string,
): Promise<boolean> {
  return (await db.firstTry.count({ where: { playerId, board } })) > 0;
}

/** Until her first try is handed in, practice has `otherSeed`: she could learn it in a second window. */
export async function claimFirstTry(tx: Transaction, run: Run, otherSeed: number): Promise<Run> {
  const { id, playerId } = run;
  const board = contestBoard(run);
  if (!board) return run;
  await tx.firstTry.createMany({ data: { playerId, board, runId: id }, skipDuplicates: true });
  const first = await tx.firstTry.findFirstOrThrow({ where: { playerId, board } });
  if (first.runId === id) return run;
  const isOpen = await tx.run.count({ where: { id: first.runId, status: 'started' } });
  return tx.run.update({
    where: { id },
    data: { practice: true, seed: isOpen ? otherSeed : run.seed },
  });
}
