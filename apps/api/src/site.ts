import type { Config } from './platform/config';
import { migrate } from './platform/database/migrate';
import { openDatabase } from './platform/database/open';
import { seed } from './seed';
import { closeServices, openServices, type Services, type StandIns } from './services';

export interface OpenSite {
  services: Services;
  /** The migrations that opening had to apply. */
  migrated: string[];
  close(): Promise<void>;
}

/** Opens the database, brings it up to date and seeds it, for the server or for a command. */
export async function openSite(
  config: Config,
  user: 'server' | 'command',
  standIns?: StandIns,
): Promise<OpenSite> {
  const database = await openDatabase(config, user);
  let services: Services | undefined;

  async function close(): Promise<void> {
    if (services) await closeServices(services);
    await database.stop();
  }

  try {
    const migrated = await migrate(database.url);
    services = await openServices(config, database.url, user, standIns);
    await seed(services, standIns?.archivesDir);
    return { services, migrated, close };
  } catch (error) {
    await close();
    throw error;
  }
}
