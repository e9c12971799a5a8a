import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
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
  setFlagsFromString('--heap-growing-percent=25');
  const { startServer } = await import('../server');
  const { claimPath } = await import('../features/people/staff/first-admin');
  const server = await startServer(config);
  const stopSignal = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const url = config.PORT ? config.PUBLIC_URL : server.url;
  const claim = await claimPath(server.services);
  const welcome = `

To make it your own, open this link. It makes you the first admin, and works once, for a day:
  ${url}${claim}
Or create an admin here:
  ${commandAsTyped()} staff create --email you@example.com --role admin`;
  console.log(`${server.services.design.current().name} is ready at ${url}${claim ? welcome : ''}`);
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
