/** The design as Postgres holds it: a row for each field that the operator has set. */
import { DEFAULT_DESIGN, type Design } from '@playloft/contracts';
import type { Transaction } from '../database/client';

export async function readDesign(db: Transaction): Promise<Design> {
  const rows = await db.designField.findMany();
  return { ...DEFAULT_DESIGN, ...Object.fromEntries(rows.map(({ name, value }) => [name, value])) };
}

export async function writeDesign(tx: Transaction, fields: Partial<Design>): Promise<void> {
  for (const [name, value] of Object.entries(fields)) {
    await tx.$executeRaw`
      INSERT INTO design (name, value) VALUES (${name}, ${JSON.stringify(value)}::jsonb)
      ON CONFLICT (name) DO UPDATE SET value = excluded.value`;
  }
}
