import type { Database, Transaction } from './client';

/** Writes a piece of first content once in a site's life, so that edits and deletions last. */
export async function seedOnce(
  db: Database,
  name: string,
  write: (tx: Transaction) => Promise<unknown>,
): Promise<void> {
  await db.$transaction(async (tx) => {
    const { count } = await tx.seed.createMany({ data: { name }, skipDuplicates: true });
    if (count === 1) await write(tx);
  });
}
