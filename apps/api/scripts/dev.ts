/** Rebundles on every edit, and restarts the server on every new bundle. */
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { context } from 'esbuild';
import { BUNDLE_DIR } from '../src/paths';
import { startStripeStandIn } from '../src/testing/stripe';
import { bundleOptions, gameScriptOptions } from './bundle';

const root = join(import.meta.dirname, '../../..');
if (existsSync(join(root, '.env'))) process.loadEnvFile(join(root, '.env'));

// A developer's own test keys go to Stripe itself.
const stripe = process.env.STRIPE_SECRET_KEY ? undefined : await startStripeStandIn();
stripe?.notify(`http://localhost:${process.env.PORT ?? 3000}`);

const bundlers = await Promise.all([context(bundleOptions), context(gameScriptOptions)]);
for (const bundler of bundlers) {
  await bundler.rebuild();
  await bundler.watch();
}

const watching = ['--watch', '--watch-preserve-output', '--enable-source-maps'];
const server = spawn(process.execPath, [...watching, join(BUNDLE_DIR, 'cli.js'), 'serve'], {
  cwd: root,
  env: { ...process.env, ...stripe?.settings },
  stdio: 'inherit',
});
server.once('exit', () => {
  for (const bundler of bundlers) void bundler.dispose();
  void stripe?.stop();
});
process.on('SIGTERM', () => server.kill());
