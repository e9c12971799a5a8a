/** Installs the project outside its checkout, and serves from there: `npm run test:release [-- --git]`. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  bearerClient,
  clientOf,
  playBlockBurst,
  freePort,
  removeFolder,
  serve,
  startStripeStandIn,
  temporaryFolder,
} from '@playloft/api/testing';
import { GAME } from './bot-runs';

const ROOT = join(import.meta.dirname, '..');

function npm(cwd: string, ...args: string[]): void {
  // As from a plain shell, without the settings of the npm that is running this.
  const env = Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_(local_)?prefix|package|lifecycle)/.test(name),
  );
  execFileSync('npm', [...args, '--loglevel=error'], {
    cwd,
    env: Object.fromEntries(env),
    stdio: 'inherit',
  });
}

function sourceIn(folder: string): string {
  if (process.argv.includes('--git')) return `git+${pathToFileURL(ROOT).href}`;
  npm(ROOT, 'pack', '--pack-destination', folder);
  return join(folder, String(readdirSync(folder).find((name) => name.endsWith('.tgz'))));
}

function check(claim: string, holds: boolean): void {
  if (!holds) throw new Error(`Not so: ${claim}`);
  console.log(`ok  ${claim}`);
}

async function checkPortal(url: string): Promise<void> {
  const [, script = ''] =
    /(?:src|href)="(\/assets\/[^"]+\.js)"/.exec(await (await fetch(url)).text()) ?? [];
  check('home and its script are served', script !== '' && (await fetch(url + script)).ok);
  const visitor = clientOf(url);
  check('the store is stocked', (await visitor.call('shop/get_products')).products.length > 0);

  const form = {
    email_address: 'ann@example.com',
    password: 'secret',
    user_name: 'Ann',
    mobile_number: '123456',
  };
  const player = bearerClient(url, (await visitor.call('user/user_register', form)).token);
  const { run_id, seed } = await player.call('games/start_run', { navigate: GAME });
  const { ticks, log } = await playBlockBurst(seed);
  check(
    'a run is replayed and paid',
    (await player.call('games/update_user_coins', { run_id, ticks, log })).coins_awarded === 10,
  );
}

const folder = await temporaryFolder();
const stripe = await startStripeStandIn();
try {
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--no-audit', '--no-fund', sourceIn(folder));
  const bundle = join(folder, 'node_modules/playloft/apps/api/dist');
  const code = readdirSync(bundle)
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(bundle, name), 'utf8'));
  check(
    'the release holds no payment stand-in',
    !code.some((text) => text.includes('stands in for Stripe')),
  );

  const PORT = String(await freePort());
  const settings = {
    ...stripe.settings,
    FEATURE_STORE: 'true',
    PORT,
    DATA_DIR: join(folder, 'data'),
  };
  const stop = await serve(settings, { cli: join(folder, 'node_modules/.bin/playloft') });
  await checkPortal(`http://localhost:${PORT}`).finally(() => stop());
} finally {
  await stripe.stop();
  await removeFolder(folder);
}
