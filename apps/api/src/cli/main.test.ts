/** The built command, as an operator runs it. */
import { createServer } from 'node:net';
import { resolveSetup, verify } from '@playloft/engine/rules';
import { loadMeta, loadRules, slugs } from '@playloft/games/server';
import { expect, onTestFinished, test } from 'vitest';
import type { Environment } from '../platform/config';
import { playloft, serve } from '../testing/built-site';
import { bearerClient, clientOf } from '../testing/client';
import { registration } from '../testing/players';
import { freePort, listenOnLoopback } from '../testing/ports';
import { removeFolder, temporaryFolder } from '../testing/postgres';

async function newSettings() {
  const DATA_DIR = await temporaryFolder();
  onTestFinished(() => removeFolder(DATA_DIR));
  return { DATA_DIR, HOST: '127.0.0.1', PORT: String(await freePort()) };
}

/** The one line with which a command failed. */
async function complaintOf(settings: Environment, ...args: string[]) {
  const failure = await playloft(settings, ...args).catch((error) => error);
  expect(failure).toMatchObject({ code: 1, stderr: expect.stringMatching(/^[^\n]+\n$/) });
  return failure.stderr;
}

test('the embedded database has one owner, is shared with commands, and outlives kill -9', async () => {
  // Meant for another Postgres, and no concern of the embedded one.
  const settings = { ...(await newSettings()), PGPORT: '6543' };
  const url = `http://127.0.0.1:${settings.PORT}`;
  let stop = await serve(settings);
  onTestFinished(() => stop().then(() => {}));
  const { token, user_id } = await clientOf(url).call('user/user_register', registration());

  expect(await complaintOf({ ...settings, PORT: '0' }, 'serve')).toContain(
    'Another Playloft is using',
  );
  expect(await playloft(settings, 'migrate')).toBe('The database is up to date.\n');

  await stop('SIGKILL');
  stop = await serve(settings);
  expect(await bearerClient(url, token).call('user/get_my_profile')).toMatchObject({ user_id });
});

test('a busy port stops the start', async () => {
  const occupant = createServer();
  const PORT = String(await listenOnLoopback(occupant));
  onTestFinished(() => void occupant.close());
  expect(await complaintOf({ ...(await newSettings()), PORT }, 'serve')).toBe(
    `playloft: Port ${PORT} is in use. Stop what is using it, or set another PORT.\n`,
  );
});

test('an unreachable database stops the start, without showing its password', async () => {
  const DATABASE_URL = `postgres://site:hunter2@127.0.0.1:${await freePort()}/site`;
  const complaint = await complaintOf({ ...(await newSettings()), DATABASE_URL }, 'serve');
  expect(complaint).toContain('check DATABASE_URL');
  expect(complaint).not.toContain('hunter2');
});

test('a bad setting stops the start', async () => {
  expect(await complaintOf({ PORT: '-1' }, 'serve')).toContain('PORT must be');
});

test('autoplay prints a run that replays to its score', async () => {
  const slug = slugs.at(0)!;
  const run = JSON.parse(
    await playloft({}, 'games', 'autoplay', slug, '--seed', '7', '--level', '1'),
  );
  const setup = { ...resolveSetup(await loadMeta(slug)), seed: 7 };
  expect(verify(await loadRules(slug), setup, run)).toMatchObject({ ok: true, score: run.score });
});

test('autoplay names what it cannot play', async () => {
  const autoplay = (...args: string[]) => complaintOf({}, 'games', 'autoplay', ...args);
  expect(await autoplay('no-such-game')).toContain('There is no game "no-such-game"');
  expect(await autoplay(slugs.at(0)!, '--level', '999')).toContain('level');
  expect(await autoplay(slugs.at(0)!, '--seed', 'abc')).toContain('whole number');
});
