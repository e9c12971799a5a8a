/** The background work that keeps the data folder small, and says when its disk is full. */
import type { Services } from '../services';
import { SECOND_MS } from './clock';
import { isEmbedded } from './database/connection';
import { checkpointIfDue, compact } from './database/upkeep';
import { diskFull, hasRoom } from './disk';
import { scheduleDaily } from './jobs';

const LOOK_EVERY_MS = 2 * SECOND_MS;

/** Returns what stops it. */
export async function startDiskCare(services: Services): Promise<() => void> {
  const { config, db, jobs, log } = services;
  const ownsDatabase = isEmbedded(services.databaseUrl);
  if (ownsDatabase) await scheduleDaily(jobs, 'compact', () => compact(services));
  let wasFull = false;

  async function look(): Promise<void> {
    const isFull = !hasRoom(config.DATA_DIR);
    if (isFull && !wasFull) log.error(diskFull(config.DATA_DIR).message);
    if (wasFull && !isFull) log.warn(`The disk of ${config.DATA_DIR} has room again`);
    wasFull = isFull;
    if (ownsDatabase && !isFull) await checkpointIfDue(db);
  }

  const looking = setInterval(() => {
    look().catch((error: unknown) => log.warn(error, 'The data folder could not be looked after'));
  }, LOOK_EVERY_MS);
  return () => clearInterval(looking);
}
