/** How long `npm start` takes to answer once everything is installed, built and migrated. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, removeFolder, temporaryFolder } from '@playloft/api/testing';
import { type Figure, median, timeMs } from './figures';

const TARGET_SECONDS = 10;

async function secondsToReady(dataDir: string): Promise<number> {
  const port = await freePort();
  const env = { ...process.env, PORT: String(port), DATA_DIR: dataDir, DATABASE_URL: '' };
  const cwd = join(import.meta.dirname, '..');
  // In a process group of its own, so that a signal reaches the server under npm's shell.
  const npm = spawn('npm', ['start'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: true,
  });
  const closed = once(npm.stdout.resume(), 'close');

  const ms = await timeMs(async () => {
    while (!(await fetch(`http://localhost:${port}/readyz`).catch(() => undefined))?.ok) {
      if (npm.exitCode !== null) throw new Error('npm start failed');
      await sleep(50);
    }
  });
  if (npm.pid) process.kill(-npm.pid, 'SIGTERM');
  await closed;
  return ms / 1000;
}

export default async function start(): Promise<Figure[]> {
  const dataDir = await temporaryFolder();
  const first = await secondsToReady(dataDir);
  const later: number[] = [];
  while (later.length < 3) later.push(await secondsToReady(dataDir));
  await removeFolder(dataDir);

  const value = median(later);
  return [
    {
      measure: 'A later npm start, until ready',
      value,
      unit: 's',
      baseline: { name: 'the start that creates the database', value: first },
      target: { text: `at most ${TARGET_SECONDS} s`, met: value <= TARGET_SECONDS },
    },
  ];
}
