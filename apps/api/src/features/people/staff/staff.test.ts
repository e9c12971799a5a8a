import { API_BASE, type Call, type CallPath } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../../platform/clock';
import { WITH_BONUSES } from '../../../testing/bonuses';
import { playloftWithInput } from '../../../testing/built-site';
import { bearerClient, clientOf } from '../../../testing/client';
import { runScoring } from '../../../testing/games';
import { addPlayer } from '../../../testing/players';
import { freshSite, sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { tidy } from '../../../tidy';

const PASSWORD = 'a long staff password';

const site = await sharedSite({ settings: WITH_BONUSES });
const [admin, moderator, player] = [
  await addStaff(site),
  await addStaff(site, 'moderator'),
  await addPlayer(site),
];

const OPEN_TO_OTHERS = [
  'admin/login',
  'admin/claim_site',
  'admin/get_source_code_purchase_history',
];
const FOR_MODERATORS =
  `logout get_me change_password get_dashboard list_events review_event disqualify
  find_players get_player list_runs get_replay rename_player ban_player void_run list_messages
  list_suspect_runs clear_run list_matches end_match get_retention
  set_message_status reply_to_message begin_two_step confirm_two_step end_two_step`.split(/\s+/);

const staffPaths = (Object.entries(calls) as [CallPath, Call][])
  .map(([path]) => path)
  .filter((path) => path.startsWith('admin/') && !OPEN_TO_OTHERS.includes(path));

test.each(staffPaths)(
  '%s refuses visitors and players, and moderators where it should',
  async (path) => {
    expect((await site.visitor.send(path)).status).toBe(401);
    expect((await player.send(path)).status).toBe(401);
    const asCookie = clientOf(site.url, { cookie: `playloft_staff=${player.token}` });
    expect((await asCookie.send(path)).status).toBe(401);
    const { status } = await (await addStaff(site, 'moderator')).send(path);
    expect(status === 403).toBe(!FOR_MODERATORS.includes(path.slice('admin/'.length)));
  },
);

test('a staff token is no player’s login', async () => {
  expect((await admin.send('user/get_my_profile')).status).toBe(401);
});

test('staff sign in for twelve hours, with a cookie that only the console’s calls get', async () => {
  const own = await freshSite();
  const account = { email_address: 'ann@example.com', password: PASSWORD };
  await (await addStaff(own)).call('admin/create_staff', { ...account, role: 'moderator' });
  expect((await own.visitor.send('admin/login', { ...account, password: 'wrong' })).code).toBe(201);

  const { headers, body } = await own.visitor.send('admin/login', account);
  const cookie = headers.get('set-cookie')!;
  expect(cookie).toContain(`Path=${API_BASE}admin; HttpOnly; SameSite=Strict`);
  const from = (origin: string) =>
    clientOf(own.url, { cookie: cookie.split(';')[0]!, origin }).send('admin/get_me');
  expect([(await from(own.url)).code, (await from('null')).code]).toEqual([200, 403]);
  own.clock.advance(12 * HOUR_MS);
  expect((await bearerClient(own.url, body!.token).send('admin/get_me')).code).toBe(401);
});

test('the command makes the first admin, and a new password ends her sign-ins', async () => {
  const own = await freshSite();
  const { DATABASE_URL, DATA_DIR } = own.services.config;
  const staff = (password: string, ...args: string[]) =>
    playloftWithInput({ DATABASE_URL, DATA_DIR }, password, [
      'staff',
      ...args,
      '--email',
      'Bo@example.com',
    ]);
  await expect(staff('too short', 'create', '--role', 'admin')).rejects.toThrow(
    'at least 12 characters',
  );
  await staff(`${PASSWORD}\r\n`, 'create', '--role', 'admin');
  const { token } = await own.visitor.call('admin/login', {
    email_address: 'bo@example.com',
    password: PASSWORD,
  });
  await staff('another long password', 'reset-password');
  expect((await bearerClient(own.url, token).send('admin/get_me')).code).toBe(401);
});

test('roles change and end at once, never one’s own, and the log says who did it', async () => {
  const other = await addStaff(site);
  expect((await admin.send('admin/delete_staff', { id: admin.id })).code).toBe(201);
  await admin.call('admin/set_staff_role', { id: other.id, role: 'moderator' });
  expect((await other.send('admin/list_staff')).code).toBe(403);
  await admin.call('admin/delete_staff', { id: other.id });
  expect((await other.send('admin/get_me')).code).toBe(401);
  expect(await admin.send('admin/delete_staff', { id: other.id })).toMatchObject({
    code: 404,
    message: 'There is no such staff',
  });
  expect((await admin.call('admin/list_audit', { query: other.email })).entries).toMatchObject([
    { actor: admin.email, action: 'remove from staff' },
    { actor: admin.email, action: 'make moderator' },
  ]);
});

test('the dashboard counts each day, also after the plays’ marks have gone', async () => {
  const own = await freshSite();
  const racer = await addPlayer(own);
  await racer.call('games/record_play', { navigate: 'chess' });
  await racer.play(50);
  const { run_id } = await racer.call('games/start_run', { navigate: 'chess' });
  await racer.send('games/update_user_coins', { run_id, ...runScoring(13) });
  own.clock.advance(9 * DAY_MS);
  await tidy(own.services);

  const { days, totals } = await (await addStaff(own)).call('admin/get_dashboard', { days: 10 });
  expect(days[0]).toEqual({
    day: '2030-03-06',
    plays: 1,
    players: 1,
    sign_ups: 1,
    coins: 10,
    refused_runs: 1,
    sales: '0.00',
    failed_mail: 0,
  });
  expect(days[9]).toMatchObject({ plays: 0, coins: 0 });
  expect(totals).toEqual({ players: 1, games: 7 });
  expect((await moderator.call('admin/get_dashboard')).days[0]?.sales).toBeNull();
});
