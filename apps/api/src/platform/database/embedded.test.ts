/** The default database, as `npm start` runs it, against a power cut, a full disk and the months. */
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { range, sum } from '@playloft/engine/rules';
import { Client } from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../server';
import { playloft, serve } from '../../testing/built-site';
import { bearerClient, clientOf } from '../../testing/client';
import { PASSWORD, registration } from '../../testing/players';
import { freePort } from '../../testing/ports';
import { embeddedDatabaseIn, query, removeFolder, temporaryFolder } from '../../testing/postgres';
import { canMakeSmallDisk, startSmallDisk } from '../../testing/small-disk';
import { loadConfig } from '../config';
import { connectionTo } from './connection';
import { pipeOf } from './embedded';
import { compact } from './upkeep';

const MEGABYTE = 2 ** 20;

async function newFolder() {
  const folder = await temporaryFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

async function settingsFor(DATA_DIR: string) {
  const PORT = String(await freePort());
  const settings = { DATA_DIR, HOST: '127.0.0.1', PORT, PATH: process.env.PATH };
  return { settings, url: `http://127.0.0.1:${PORT}` };
}

function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

test.runIf(process.env.CI || spawnSync('strace', ['true']).status === 0)(
  'seen from outside the process, all that is answered has been synced first',
  async () => {
    const folder = await newFolder();
    const [dataDir, trace] = [join(folder, 'data'), join(folder, 'trace')];
    const { settings, url } = await settingsFor(dataDir);
    const strace = ['strace', '-Df', '--seccomp-bpf', '-y', '-e', 'fsync,writev', '-o', trace];
    const stop = await serve(settings, { under: strace });
    onTestFinished(() => stop().then(() => {}));
    const traced = () => readFileSync(trace, 'utf8').split('\n');
    const synced = () => traced().flatMap((line) => /fsync\(\d+<(.*?)>/.exec(line)?.[1] ?? []);

    expect(synced()).toEqual(
      expect.arrayContaining([
        folder,
        dataDir,
        expect.stringContaining('jwt-secret'),
        join(dataDir, 'postgres.draft/PG_VERSION'),
      ]),
    );

    const firstLine = traced().length - 1;
    for (const turn of range(20)) {
      await clientOf(url).call('games/user_feedback', { message: `Number ${turn}` });
    }
    const story = () =>
      traced()
        .slice(firstLine)
        .map((line) =>
          /fsync.*pg_wal/.test(line) ? 'S' : line.includes('HTTP/1.1 200') ? 'A' : '',
        )
        .join('');
    await expect.poll(story).toMatch(/^(S+A){20}S*$/);
    // Each message is also mailed, to a file.
    await expect.poll(() => synced().filter((path) => path.includes('.eml'))).toHaveLength(20);
  },
);

test.runIf(process.env.CI || canMakeSmallDisk())(
  'a full disk refuses writes by name, loses nothing, and is got over without a restart',
  async () => {
    const disk = await startSmallDisk(200);
    onTestFinished(disk.stop);
    const { settings, url } = await settingsFor(disk.folder);
    let log = '';
    const stop = await serve(settings, { onLog: (text) => (log += text) });
    onTestFinished(() => stop('SIGKILL').then(() => {}));
    const statusOf = async (path: string) => (await fetch(url + path)).status;
    const { token } = await clientOf(url).call('user/user_register', registration());
    const write = (message: string) =>
      bearerClient(url, token).send('games/user_feedback', { message });
    const refused = { status: 503, message: expect.stringContaining('disk is full') };
    await write('Before');

    await disk.fill(9 * MEGABYTE);
    expect(await write('Nearly full')).toMatchObject(refused);
    expect([await statusOf('/healthz'), await statusOf('/readyz')]).toEqual([200, 503]);
    expect((await bearerClient(url, token).send('user/get_my_profile')).code).toBe(200);
    await expect.poll(() => log).toContain(`The disk of ${disk.folder} is full`);
    await disk.makeRoom();
    expect((await write('Between')).code).toBe(200);

    // It fills in mid-transaction, so Postgres cannot make its next log file and crashes.
    const database = embeddedDatabaseIn(disk.folder);
    const client = new Client(connectionTo(database)).on('error', () => {});
    await client.connect();
    await client.query('BEGIN');
    await disk.fill(0);
    const logged = "SELECT pg_logical_emit_message(true, 'test', repeat('x', 20000000))";
    await expect(client.query(logged)).rejects.toThrow('PANIC');
    await client.end();
    expect(await write('Full')).toMatchObject(refused);
    expect([await statusOf('/healthz'), await statusOf('/readyz')]).toEqual([200, 503]);

    await disk.makeRoom();
    await expect.poll(() => statusOf('/readyz')).toBe(200);
    expect((await write('After')).code).toBe(200);
    expect(await query(database, 'SELECT body FROM messages ORDER BY id')).toEqual([
      { body: 'Before' },
      { body: 'Between' },
      { body: 'After' },
    ]);

    await disk.fill(0);
    expect(await stop()).toBe(0);
    await expect(playloft(settings, 'serve')).rejects.toMatchObject({
      stderr: expect.stringMatching(/^playloft: The disk of .* is full[^\n]*\n$/),
    });
  },
);

test('the folder stays near the size of its data, and keeps nothing of a deleted player', async () => {
  const dataDir = await newFolder();
  const server = await startServer(loadConfig({ DATA_DIR: dataDir, PORT: '0' }));
  onTestFinished(() => server.close());
  const { db, jobs } = server.services;
  const folder = join(dataDir, 'postgres');
  const megabytesIn = (part: string) =>
    sum(filesIn(join(folder, part)).map((file) => statSync(file).size)) / MEGABYTE;
  const sizeAtFirst = megabytesIn('base');

  await db.$executeRawUnsafe(`
    CREATE TABLE bulk AS SELECT repeat(md5(n::text), 30) FROM generate_series(1, 70000) n`);
  await db.$executeRaw`DELETE FROM bulk`;
  await expect.poll(() => megabytesIn('pg_wal')).toBeLessThanOrEqual(32);

  const form = { ...registration(), email_address: 'forget-me@example.com' };
  const { token } = await clientOf(server.url).call('user/user_register', form);
  await db.$executeRaw`ANALYZE players`;
  await bearerClient(server.url, token).call('user/delete_account', { current_password: PASSWORD });
  await db.$executeRaw`CHECKPOINT`;
  const traces = () => filesIn(folder).filter((file) => readFileSync(file).includes('forget-me'));
  expect(traces()).not.toEqual([]);

  await compact(server.services);
  expect(traces()).toEqual([]);
  expect(megabytesIn('base')).toBeLessThan(sizeAtFirst + 2);
  expect(await jobs.getSchedules('compact')).toHaveLength(1);
});

test('on Windows it is reached through a named pipe, and the checkout keeps its line ends', () => {
  expect(pipeOf(String.raw`C:\site\.data`, 'win32')).toMatch(/^\\\\\.\\pipe\\playloft-[\w-]+$/);
  const git = (...args: string[]) => spawnSync('git', args, { encoding: 'utf8' }).stdout;
  expect(git('check-attr', 'eol', import.meta.filename)).toContain('eol: lf');
  expect(git('check-ignore', 'site.backup')).toBe('site.backup\n');
});
