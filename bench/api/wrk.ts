import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { removeFolder, temporaryFolder } from '@playloft/api/testing';

const CONNECTIONS = 32;

export interface Load {
  origin: string;
  /** With a body, a POST. */
  requests: { path: string; token?: string; body?: string }[];
  /** A Lua pattern that every answer must match. */
  expected: string;
}

/** Runs wrk for some seconds. One wrong answer or broken connection fails the benchmark. */
export async function drive(
  { origin, requests, expected }: Load,
  seconds: number,
): Promise<{ answered: number; perSecond: number }> {
  const folder = await temporaryFolder();
  const file = join(folder, 'requests');
  await writeFile(
    file,
    requests.map(({ path, token = '', body = '' }) => `${path}\t${token}\t${body}\n`).join(''),
  );
  const script = join(import.meta.dirname, 'requests.lua');
  const flags = ['-t1', `-c${CONNECTIONS}`, `-d${seconds}s`, '--timeout=20s', `-s${script}`];
  const { stdout } = await promisify(execFile)('wrk', [...flags, origin, '--', file, expected])
    .catch((error: unknown) => {
      throw Object(error).code === 'ENOENT'
        ? new Error('This benchmark needs wrk: apt install wrk')
        : error;
    })
    .finally(() => removeFolder(folder));

  const [answered = 0, microseconds = 0, failed] = (/RESULT (.*)/.exec(stdout)?.[1] ?? '')
    .split(' ')
    .map(Number);
  if (failed !== 0)
    throw new Error(`${failed} of ${answered} answers to ${requests[0]?.path} were wrong`);
  return { answered, perSecond: answered / (microseconds / 1e6) };
}
