import { once } from 'node:events';
import { Command } from 'commander';
import { loadConfig } from '../platform/config';
import { withSite } from './with-site';

async function serve(): Promise<void> {
  const config = loadConfig(process.env);
  const { startServer } = await import('../server');
  const server = await startServer(config);
  const stopSignal = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  console.log(`${config.SITE_NAME} is ready at ${config.PORT ? config.PUBLIC_URL : server.url}`);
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
