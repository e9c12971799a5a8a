/** Rebundles on every edit, and restarts the server on every new bundle. */
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { context } from 'esbuild';
import { BUNDLE_DIR } from '../src/paths';
import { bundleOptions } from './bundle';

const bundler = await context(bundleOptions);
await bundler.rebuild();
await bundler.watch();

const watching = ['--watch', '--watch-preserve-output', '--enable-source-maps'];
const server = spawn(process.execPath, [...watching, join(BUNDLE_DIR, 'cli.js'), 'serve'], {
  cwd: join(import.meta.dirname, '../../..'),
  stdio: 'inherit',
});
server.once('exit', () => void bundler.dispose());
process.on('SIGTERM', () => server.kill());
