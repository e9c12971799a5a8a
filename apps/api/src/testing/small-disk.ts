/** A real file system of a few hundred megabytes, which a test can fill. It needs Linux. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freeBytes } from '../platform/disk';
import { removeFolder, temporaryFolder } from './postgres';

/** In namespaces of its own any user may mount, and the mount ends with its process. */
const UNSHARE = ['--map-root-user', '--mount'];

export interface SmallDisk {
  folder: string;
  fill: (bytesLeft: number) => Promise<void>;
  makeRoom: () => Promise<void>;
  stop: () => Promise<void>;
}

export function canMakeSmallDisk(): boolean {
  return spawnSync('unshare', [...UNSHARE, 'true']).status === 0;
}

export async function startSmallDisk(megabytes: number): Promise<SmallDisk> {
  const mountPoint = await temporaryFolder();
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo && cat`;
  const holder = spawn('unshare', [...UNSHARE, 'sh', '-c', script, mountPoint]);
  await Promise.race([
    once(holder.stdout, 'data'),
    once(holder, 'exit').then(() => Promise.reject(new Error('A small disk was not mounted'))),
  ]);
  const root = `/proc/${holder.pid}/root${mountPoint}`;
  const ballast = join(root, 'ballast');
  return {
    folder: join(root, 'data'),
    fill: (bytesLeft) =>
      writeFile(ballast, Buffer.alloc(Math.max(0, freeBytes(root) - bytesLeft)), { flag: 'a' })
        // The server may have taken some of it meanwhile.
        .catch(() => {}),
    makeRoom: () => rm(ballast),
    async stop() {
      holder.stdin.end();
      await once(holder, 'exit');
      await removeFolder(mountPoint);
    },
  };
}
