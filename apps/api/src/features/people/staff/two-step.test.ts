import { MESSAGES } from '@playloft/contracts';
import { range } from '@playloft/engine/rules';
import { TOTP, URI } from 'otpauth';
import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../../platform/clock';
import { playloft } from '../../../testing/built-site';
import { bearerClient } from '../../../testing/client';
import { addPlayer } from '../../../testing/players';
import { PUBLIC, sharedSite } from '../../../testing/site';
import { createStaff } from './members';

const site = await sharedSite({ settings: { ...PUBLIC, RATE_LIMITS: 'on' } });
const { DATABASE_URL, DATA_DIR } = site.services.config;
const password = 'a long staff password';

const staffCommand = (...args: string[]) =>
  playloft({ ...PUBLIC, DATABASE_URL, DATA_DIR }, 'staff', ...args);

async function hire(role: 'admin' | 'moderator' = 'admin') {
  const email = `${crypto.randomUUID()}@example.com`;
  await createStaff(site.services, { actor: 'a test', reason: '' }, { email, role, password });
  const signIn = (code?: string) =>
    site.visitor.send('admin/login', { email_address: email, password, code });
  const enter = async () => bearerClient(site.url, (await signIn()).body!.token);
  return { email, signIn, enter, client: await enter() };
}

async function withApp() {
  const member = await hire();
  const app = URI.parse((await member.client.call('admin/begin_two_step')).uri) as TOTP;
  const code = () => app.generate({ timestamp: site.clock.now().getTime() });
  const { recovery_codes } = await member.client.call('admin/confirm_two_step', { code: code() });
  site.clock.advance(MINUTE_MS);
  return { ...member, app, code, recovery_codes };
}

test('on a public site an admin can do nothing until she has set it up, and a moderator may choose', async () => {
  const [{ client, enter }, buyer] = [await hire(), await addPlayer(site)];
  expect((await client.call('admin/get_me')).two_step).toBe('required');
  for (const path of [
    'admin/list_staff',
    'admin/get_dashboard',
    'admin/get_source_code_purchase_history',
  ] as const) {
    expect((await client.send(path, { user_id: buyer.id })).code).toBe(403);
  }
  expect((await (await hire('moderator')).client.send('admin/get_dashboard')).code).toBe(200);

  const earlier = await enter();
  const { key } = await client.call('admin/begin_two_step');
  expect((await client.send('admin/confirm_two_step', { code: 'nonsense' })).code).toBe(201);
  const code = new TOTP({ secret: key }).generate({ timestamp: site.clock.now().getTime() });
  await client.call('admin/confirm_two_step', { code });
  expect((await client.send('admin/list_staff')).code).toBe(200);
  expect((await earlier.send('admin/get_me')).code).toBe(401);
  expect((await client.send('admin/begin_two_step')).code).toBe(201);
});

test('a sign-in then needs a fresh code, as people type it, and no code works twice', async () => {
  const { email, signIn, code } = await withApp();
  expect(await signIn()).toMatchObject({ code: 201, message: MESSAGES.codeNeeded });
  const guess = { email_address: email, password: 'wrong', code: code() };
  expect((await site.visitor.send('admin/login', guess)).message).toBe(MESSAGES.wrongLogin);

  const spaced = ` ${code().slice(0, 3)} ${code().slice(3)}`;
  const answers = await Promise.all([signIn(spaced), signIn(spaced)]);
  expect(answers.map((answer) => answer.code).sort((one, other) => one - other)).toEqual([
    200, 201,
  ]);

  site.clock.advance(MINUTE_MS);
  const stale = code();
  site.clock.advance(2 * MINUTE_MS);
  expect((await signIn(stale)).code).toBe(201);
});

test('each recovery code works once, and the database holds neither them nor the key', async () => {
  const {
    email,
    signIn,
    app,
    recovery_codes: [first = '', second = ''],
  } = await withApp();
  const row = JSON.stringify(await site.db.staff.findUnique({ where: { email } }));
  for (const secret of [app.secret.base32, first.replaceAll('-', '')])
    expect(row).not.toContain(secret);
  expect((await signIn(first.toUpperCase())).code).toBe(200);
  expect((await signIn(first)).code).toBe(201);
  expect((await signIn(second)).code).toBe(200);
});

test('the right password buys only ten guesses at the code in an hour', async () => {
  const { signIn, code } = await withApp();
  for (const turn of range(10)) expect((await signIn(`guess ${turn}`)).code).toBe(201);
  expect((await signIn(code())).code).toBe(429);
});

test('it is turned off with a code, or from the command line, and is then required afresh', async () => {
  const moving = await withApp();
  expect((await moving.client.send('admin/end_two_step', { code: 'none' })).code).toBe(201);
  await moving.client.call('admin/end_two_step', { code: moving.code() });
  expect((await moving.client.call('admin/get_me')).two_step).toBe('required');

  const locked = await withApp();
  await staffCommand('reset-two-step', '--email', locked.email);
  expect((await locked.client.send('admin/get_me')).code).toBe(401);
  expect((await locked.signIn()).body?.two_step).toBe('required');
});

test('a script’s token needs no second step, outlasts a sign-in, and can be revoked', async () => {
  site.clock.set(new Date().toISOString());
  const { email } = await hire();
  const token = await staffCommand('create-token', '--email', email, '--name', 'Nightly import');
  const script = bearerClient(site.url, token.trim());
  site.clock.advance(300 * DAY_MS);
  expect((await script.send('admin/list_staff')).code).toBe(200);

  const [id = '', , ...rest] = (await staffCommand('list-tokens')).trim().split('  ');
  expect(rest).toEqual([email, 'Nightly import']);
  await staffCommand('revoke-token', id);
  expect((await script.send('admin/list_staff')).code).toBe(401);
});
