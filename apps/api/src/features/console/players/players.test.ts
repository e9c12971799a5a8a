import { expect, test } from 'vitest';
import { addPlayer, PASSWORD, returning, signUp } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

const site = await sharedSite();
const admin = await addStaff(site);
const reason = 'Seen in review';

async function boards() {
  const pages = [
    await site.visitor.call('games/get_game_leaderboard', { navigate: 'chess', period: 'all' }),
    await site.visitor.call('games/get_leaderboard_userV2', { period: 'day' }),
  ];
  return pages.map(({ entries }) => entries.map(({ user_name }) => user_name));
}

test('a ban ends logins and places at once, and lifting it brings them back', async () => {
  const [cheat, honest] = [await signUp(site), await addPlayer(site, 'Honest')];
  const { runId } = await cheat.play(900);
  await honest.play(100);
  const before = await boards();

  await admin.call('admin/ban_player', { user_id: cheat.id, reason });
  await admin.call('admin/adjust_coins', { user_id: cheat.id, amount: 5, reason });
  expect(await boards()).toEqual([['Honest'], ['Honest']]);
  expect((await cheat.send('user/get_my_profile')).code).toBe(401);
  const login = { email_address: cheat.email, password: PASSWORD };
  expect((await site.visitor.send('user/user_login', login)).message).toContain('banned');
  expect((await site.visitor.send('games/get_replay', { run_id: runId })).code).toBe(404);
  expect((await admin.call('admin/get_replay', { run_id: runId })).score).toBe(900);
  expect((await admin.call('admin/find_players', { banned: true })).players).toHaveLength(1);

  await admin.call('admin/ban_player', { user_id: cheat.id, banned: false, reason });
  expect(await boards()).toEqual(before);
  expect((await (await returning(site, cheat)).call('user/get_my_profile')).total_coin).toBe(15);
});

test('a player is found, renamed, has a run voided and is erased', async () => {
  const player = await addPlayer(site, 'Zed Zero');
  const user_id = player.id;
  for (const query of ['zED', player.email.toUpperCase(), user_id]) {
    expect((await admin.call('admin/find_players', { query })).players).toMatchObject([
      { user_id },
    ]);
  }
  expect((await admin.call('admin/find_players', { query: '%' })).players).toEqual([]);

  const taken = (await addPlayer(site)).name;
  expect(
    (await admin.send('admin/rename_player', { user_id, user_name: taken, reason })).message,
  ).toContain('taken');
  await admin.call('admin/rename_player', { user_id, user_name: 'Zoe', reason });
  await admin.call('admin/void_run', { run_id: (await player.play(5)).runId, reason });
  expect((await admin.call('admin/list_runs', { user_id })).runs).toMatchObject([{ voided: true }]);
  expect(await admin.call('admin/get_player', { user_id })).toMatchObject({
    user_name: 'Zoe',
    ledger: [{ amount: -10 }, { amount: 10 }],
  });

  await admin.call('admin/erase_player', { user_id, reason });
  expect((await admin.send('admin/get_player', { user_id })).code).toBe(404);
  expect(JSON.stringify(await admin.call('admin/list_audit'))).not.toMatch(/Zed|Zoe/);
});
