/** A Postgres server of its own, in a temporary folder, from the programs on this machine. */
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { DatabaseServer } from '../platform/database/embedded';
import { freePort } from './ports';

const run = promisify(execFile);

async function outputOf(program: string, ...args: string[]): Promise<string> {
  return (await run(program, args)).stdout.trim();
}

/** The folder that holds `initdb`, if Postgres is installed. */
export async function findPostgresPrograms(): Promise<string | undefined> {
  const folder = await outputOf('pg_config', '--bindir').catch(() => undefined);
  return folder && existsSync(join(folder, 'initdb')) ? folder : undefined;
}

/** Postgres refuses to run as root. */
async function unprivilegedUser(): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = async (flag: string): Promise<number> =>
    Number(await outputOf('id', flag, 'postgres'));
  return { uid: await idOf('-u'), gid: await idOf('-g') };
}

export interface Cluster extends DatabaseServer {
  /** Stops as in a crash, so that the next start must recover from the log. */
  crash: () => Promise<unknown>;
  start: () => Promise<unknown>;
}

export async function startCluster(programs: string): Promise<Cluster> {
  const folder = await mkdtemp(join(tmpdir(), 'playloft-postgres-'));
  const user = await unprivilegedUser();
  if (user) await chown(folder, user.uid, user.gid);
  const postgres = (program: string, ...args: string[]): Promise<unknown> =>
    run(join(programs, program), ['--pgdata=data', ...args], { cwd: folder, ...user });

  const password = randomUUID();
  await writeFile(join(folder, 'password'), password);
  const account = ['--username=postgres', '--pwfile=password', '--auth=md5'];
  await postgres('initdb', ...account, '--encoding=UTF8', '--locale=C', '--no-sync');

  const port = await freePort();
  const options = `-h 127.0.0.1 -p ${port} -k '' -c max_connections=200`;
  const start = (): Promise<unknown> =>
    postgres('pg_ctl', 'start', '--wait', '--log=log', `--options=${options}`);
  const crash = (): Promise<unknown> => postgres('pg_ctl', 'stop', '--mode=immediate');
  await start();
  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    start,
    crash,
    async stop() {
      await crash();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
