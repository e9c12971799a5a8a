/**
 * The site's own clock, which stands still while no process can reach the database, so that nobody
 * loses on time to an outage. It is the real time less `down_ms` in the table `uptime`.
 */
import { before, type Clock, SECOND_MS } from './clock';
import type { Database } from './database/client';

export interface Uptime {
  /** Shows that the site is up, and first counts the outage if it was not. */
  beat(): Promise<void>;
  /** Resolves once `down_ms` can be trusted, which on a running site is at once. */
  settled(): Promise<void> | undefined;
  /** How far the site's clock is behind the real one. */
  downMs(): Promise<number>;
}

export const BEAT_EVERY_MS = SECOND_MS;
const SHORTEST_OUTAGE_MS = 3 * SECOND_MS;

export function openUptime(db: Database, clock: Clock): Uptime {
  let beatAtMs = -Infinity;
  let beating: Promise<void> | undefined;
  /** A process that has been beating itself knows that there was no outage, whatever the clocks say. */
  const wasAway = (): boolean => performance.now() - beatAtMs > SHORTEST_OUTAGE_MS;

  async function write(): Promise<void> {
    const now = clock.now();
    const startMs = performance.now();
    const outageBefore = wasAway() ? before(now, SHORTEST_OUTAGE_MS) : new Date(0);
    await db.$executeRaw`/* prepared */
      INSERT INTO uptime AS old (id, beat_at, down_ms) VALUES (1, ${now}, 0)
      ON CONFLICT (id) DO UPDATE SET beat_at = excluded.beat_at, down_ms = old.down_ms +
        CASE WHEN old.beat_at < ${outageBefore}
          THEN round(1000 * extract(epoch FROM excluded.beat_at - old.beat_at)) ELSE 0 END
      WHERE old.beat_at < excluded.beat_at`;
    beatAtMs = startMs;
  }

  function beat(): Promise<void> {
    return (beating ??= write().finally(() => (beating = undefined)));
  }

  const settled: Uptime['settled'] = () => (wasAway() ? beat() : undefined);

  async function downMs(): Promise<number> {
    await settled();
    return (await db.uptime.findFirst())?.downMs ?? 0;
  }

  return { beat, settled, downMs };
}
