import type { Config } from '../config';
import { type DatabaseServer, findEmbedded, startEmbedded } from './embedded';
import { folderInUse } from './folder-lock';

/**
 * The configured Postgres, or else the embedded one. A command may share the embedded database of
 * a running server; a second server may not, since it would lose it when the first one stops.
 */
export async function openDatabase(
  { DATABASE_URL, DATA_DIR }: Config,
  user: 'server' | 'command',
): Promise<DatabaseServer> {
  if (DATABASE_URL) return { url: DATABASE_URL, stop: async () => {} };
  const running = await findEmbedded(DATA_DIR);
  if (running && user === 'server') throw folderInUse(DATA_DIR);
  return running ?? startEmbedded(DATA_DIR);
}
