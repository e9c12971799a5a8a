import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { CONSOLE_ROOT } from '@playloft/contracts';
import { Command } from 'commander';
import { loadConfig } from '../platform/config';
import { mailArrives } from '../platform/mail/transport';
import { withSite } from './with-site';

/** How this operator reaches the command: installed, through npx, or in a checkout. */
function commandAsTyped(): string {
  const script = process.env.npm_lifecycle_event;
  if (!script) return 'playloft';
  return script === 'npx' ? 'npx playloft' : 'npm run -s cli --';
}

async function serve(): Promise<void> {
  const config = loadConfig(process.env);
  // On a machine with room, V8 lets garbage grow to four times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=40');
  const { startServer } = await import('../server');
  const server = await startServer(config);
  const stopSignal = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const url = config.PORT ? config.PUBLIC_URL : server.url;
  const hasAdmin = (await server.services.db.staff.count({ where: { role: 'admin' } })) > 0;
  const command = commandAsTyped();
  const firstAdmin = `
To use the console at ${url}${CONSOLE_ROOT}, create its first admin:
  ${command} staff create --email you@example.com --role admin`;
  console.log(`${config.SITE_NAME} is ready at ${url}${hasAdmin ? '' : firstAdmin}`);
  if (!mailArrives(config)) {
    server.services.log.warn('SMTP_URL is not set, so whatever needs a mail is refused');
  }
  await stopSignal;
  // Ctrl-C arrives twice under npm, from the terminal and from npm. The second must not kill.
  process.on('SIGINT', () => {}).on('SIGTERM', () => {});
  await server.close();
}

export const serveCommand = new Command('serve')
  .description('migrate, seed and serve the site')
  .action(serve);

export const migrateCommand = new Command('migrate')
  .description('bring the database up to date')
  .action(() =>
    withSite(async ({ migrated }) => {
      for (const name of migrated) console.log(`Applied ${name}`);
      console.log('The database is up to date.');
    }),
  );
