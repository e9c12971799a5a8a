/** What the root commands share. Plain JavaScript, since it runs before anything is installed. */
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');
export const CLI = join(ROOT, 'apps/api/dist/cli.js');

const INSTALL_STAMP = join(ROOT, 'node_modules/.installed-lockfile');

process.env.PATH = join(ROOT, 'node_modules/.bin') + delimiter + process.env.PATH;
process.env.TURBO_TELEMETRY_DISABLED = '1';

/** Progress goes to standard error, which leaves standard output to the command itself. */
export function announce(step) {
  console.error(`› ${step}`);
}

/** Starts a program, and passes on to it a request to stop. */
export function launch(program, args, options = {}) {
  // On Windows, npx and the programs in .bin are batch files.
  const shell = process.platform === 'win32' && program !== process.execPath;
  const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', shell, ...options });
  const stop = (signal) => child.kill(signal);
  process.on('SIGINT', stop).on('SIGTERM', stop);
  child.once('exit', () => process.off('SIGINT', stop).off('SIGTERM', stop));
  return child;
}

/** Runs a program to its end. If it fails, so does this process, with the same code. */
export async function run(program, args, options) {
  const [code] = await once(launch(program, args, options), 'exit');
  if (code !== 0) process.exit(code ?? 1);
}

const TO_STDERR = { stdio: ['ignore', process.stderr, process.stderr] };

/** Installs with the pnpm that package.json names, unless this lockfile is installed already. */
export async function install() {
  const lockfile = readFileSync(join(ROOT, 'pnpm-lock.yaml'));
  const hash = createHash('sha256').update(lockfile).digest('hex');
  if (existsSync(INSTALL_STAMP) && readFileSync(INSTALL_STAMP, 'utf8') === hash) return;

  announce('Installing dependencies');
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const flags = ['--frozen-lockfile', '--config.confirm-modules-purge=false'];
  await run('npx', ['--yes', packageManager, 'install', ...flags], TO_STDERR);
  writeFileSync(INSTALL_STAMP, hash);
}

/** Runs the packages' tasks. Turbo skips those whose inputs have not changed. */
export function turbo(task, flags = ['--output-logs=errors-only']) {
  return run('turbo', ['run', task, ...flags], TO_STDERR);
}

export async function build() {
  await install();
  announce('Building');
  await turbo('build');
}
