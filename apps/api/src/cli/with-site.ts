import { loadConfig } from '../platform/config';
import { type OpenSite, openSite } from '../site';

/** Runs a command against the site's data, whether or not its server is running. */
export async function withSite(command: (site: OpenSite) => Promise<void>): Promise<void> {
  const site = await openSite(loadConfig(process.env), 'command');
  try {
    await command(site);
  } finally {
    await site.close();
  }
}
