import type { Services } from '../services';
import { isoDay } from './clock';

/** Counts one more for today, on the console's dashboard. */
export async function tally(
  { db, clock }: Services,
  name: 'refused_runs' | 'failed_mail',
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO tallies (day, name, count) VALUES (${isoDay(clock.now())}::date, ${name}, 1)
    ON CONFLICT (day, name) DO UPDATE SET count = tallies.count + 1`;
}
