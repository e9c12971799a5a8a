import { loadConfig } from '../platform/config';
import type { OpenSite } from '../site';

/** Runs a command against the site's data, whether or not its server is running. */
export async function withSite(command: (site: OpenSite) => Promise<void>): Promise<void> {
  const config = loadConfig(process.env);
  const { openSite } = await import('../site');
  const site = await openSite(config, 'command');
  try {
    await command(site);
  } finally {
    await site.close();
  }
}
