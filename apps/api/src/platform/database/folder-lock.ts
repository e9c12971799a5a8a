import { readFile, rm, writeFile } from 'node:fs/promises';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { MINUTE_MS, SECOND_MS } from '../clock';
import { hasCode } from '../failure';

function bootTimeMs(): number {
  return Math.round(Date.now() - uptime() * SECOND_MS);
}

/** Process ids are reused after a reboot, and a restarted container gets the very same one. */
function isHeld(owner: string): boolean {
  const [pid = 0, bootedAtMs = 0] = owner.split(' ').map(Number);
  if (pid === process.pid || Math.abs(bootedAtMs - bootTimeMs()) > MINUTE_MS) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, 'EPERM');
  }
}

export function folderInUse(folder: string): Error {
  return new Error(`Another Playloft is using ${folder}. Stop it, or set another DATA_DIR.`);
}

/** Takes a folder for this process, from an owner that has died if need be. Returns the release. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const file = join(folder, 'lock');
  const owner = await readFile(file, 'utf8').catch(() => undefined);
  if (owner !== undefined && !isHeld(owner)) await rm(file, { force: true });
  try {
    await writeFile(file, `${process.pid} ${bootTimeMs()}`, { flag: 'wx' });
  } catch (error) {
    throw hasCode(error, 'EEXIST') ? folderInUse(folder) : error;
  }
  return () => rm(file, { force: true });
}
