import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../../platform/clock';
import { addPlayer, PASSWORD, signUp, type TestPlayer } from '../../../testing/players';
import { addChild, befriend } from '../../../testing/rewards';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

const site = await sharedSite();
const { visitor } = site;

const pair = async () => [await addPlayer(site), await addPlayer(site)] as const;
const friendsOf = async (player: TestPlayer) => (await player.call('friends/get_friends')).friends;
const codeOf = async (player: TestPlayer) => (await player.call('friends/get_friends')).code;
const inboxOf = async (player: TestPlayer) => (await player.call('inbox/get_notices')).notices;
const about = ({ name }: TestPlayer) => ({ user_name: name });

test('two are friends once both agree, and then each sees when the other is here', async () => {
  const [ann, bea] = await pair();
  await bea.call('inbox/check');
  expect((await ann.send('friends/accept', about(bea))).code).toBe(201);
  await ann.call('friends/ask', { code: await codeOf(bea) });
  expect(await friendsOf(ann)).toMatchObject([{ status: 'asked', online: false }]);
  expect(await friendsOf(bea)).toMatchObject([{ user_name: ann.name, status: 'asking' }]);
  expect(await inboxOf(bea)).toMatchObject([{ text: `${ann.name} would like to be your friend` }]);

  await bea.call('friends/accept', about(ann));
  expect(await friendsOf(ann)).toMatchObject([{ status: 'friends', online: true }]);
  site.clock.advance(2 * MINUTE_MS);
  expect(await friendsOf(ann)).toMatchObject([{ online: false }]);
  await ann.call('friends/remove', about(bea));
  expect([await friendsOf(ann), await friendsOf(bea), await inboxOf(bea)]).toEqual([[], [], []]);
});

test('two who ask each other at once are friends', async () => {
  const [ann, bea] = await pair();
  const [anns, beas] = [await codeOf(ann), await codeOf(bea)];
  await Promise.all([
    ann.call('friends/ask', { code: beas }),
    bea.call('friends/ask', { code: anns }),
  ]);
  expect(await friendsOf(bea)).toMatchObject([{ status: 'friends' }]);
});

test('a code works as people type or paste it, until it is renewed', async () => {
  const [ann, bea] = await pair();
  const code = await codeOf(bea);
  const spaced = ` ${code.slice(0, 4).toLowerCase()} – ${code.slice(4)}\n`;
  for (const typed of [spaced, `https://games.example.com/friends?code=${code}&utm=1`])
    expect((await ann.call('friends/ask', { code: typed })).user_name).toBe(bea.name);
  expect((await bea.send('friends/ask', { code })).code).toBe(201);
  await bea.call('friends/renew_code');
  expect((await ann.send('friends/ask', { code })).message).toMatch(/Nobody has that friend code/);
});

test('every board has a friends’ view, which pages as the whole board does', async () => {
  const [me, stranger] = await pair();
  const navigate = 'goal-clash';
  await stranger.play(999, { navigate });
  await me.play(35, { navigate });
  for (const score of [10, 20, 30, 40, 50, 60]) {
    const friend = await addPlayer(site);
    await befriend(me, friend);
    await friend.play(score, { navigate });
  }
  const page = (window: object) =>
    me.call('games/get_game_leaderboard', { navigate, friends: true, limit: 3, ...window });
  const shown = ({ entries }: { entries: { rank: number; score: number }[] }) =>
    entries.map(({ rank, score }) => `${rank}:${score}`).join(' ');

  const first = await page({});
  expect(first).toMatchObject({ total: 7, previous_cursor: null, me: { rank: 4, gap: 5 } });
  const second = await page({ cursor: first.next_cursor });
  const third = await page({ cursor: second.next_cursor });
  expect([first, second, third].map(shown)).toEqual(['1:60 2:50 3:40', '4:35 5:30 6:20', '7:10']);
  expect(third.next_cursor).toBeNull();
  expect(await page({ cursor: third.previous_cursor })).toEqual(second);
  expect(shown(await page({ around_me: true }))).toBe('3:40 4:35 5:30');

  for (const path of ['games/get_leaderboard_userV2', 'games/get_weekly_leaderboard'] as const)
    expect((await me.call(path, { friends: true })).total, path).toBe(7);
  for (const path of ['games/get_event_leaderboard', 'games/get_daily_leaderboard'] as const)
    expect((await me.call(path, { friends: true })).total, path).toBe(0);
  expect((await visitor.send('games/get_leaderboard_userV2', { friends: true })).code).toBe(401);
});

test('she hears when a friend passes her score, and not when one is already ahead', async () => {
  const [ann, bea] = await pair();
  await befriend(ann, bea);
  await ann.play(100);
  await bea.play(100);
  const beaten = async () => (await inboxOf(ann)).filter(({ kind }) => kind === 'beaten');
  expect(await beaten()).toEqual([]);

  await bea.play(101);
  const [notice] = await beaten();
  expect(notice).toMatchObject({
    text: `${bea.name} beat your score in Chess`,
    link: '/free-online-games/chess',
  });
  await ann.call('inbox/mark_read', { ids: (await inboxOf(ann)).map(({ id }) => id) });
  await bea.play(500);
  expect(await ann.call('inbox/check')).toEqual({ unread: 0 });
});

test('a blocked player cannot reach her or see her, and is not told', async () => {
  const [ann, pest] = await pair();
  const code = await codeOf(ann);
  await befriend(pest, ann);
  await ann.play(10);
  await ann.call('friends/block', about(pest));

  expect((await pest.call('friends/ask', { code })).status).toBe('asked');
  expect((await pest.call('friends/accept', about(ann))).status).toBe('asked');
  await pest.play(20);
  expect([await friendsOf(ann), await inboxOf(ann)]).toEqual([[], []]);
  expect((await pest.send('user/get_player', about(ann))).code).toBe(404);
  expect(
    (await pest.call('games/get_game_leaderboard', { navigate: 'chess', friends: true })).total,
  ).toBe(1);
  expect((await ann.send('friends/accept', about(pest))).code).toBe(201);

  await ann.call('friends/block', { ...about(pest), blocked: false });
  expect(await ann.call('friends/get_friends')).toMatchObject({ friends: [], blocked: [] });
});

test('a report reaches the console’s inbox, gives its sender no id, and goes with the reported account', async () => {
  const [ann, pest] = [await addPlayer(site), await signUp(site)];
  const moderator = await addStaff(site, 'moderator');
  const reports = async () =>
    (await moderator.call('admin/list_messages', { kind: 'report' })).messages;
  await ann.call('friends/report', { ...about(pest), reason: 'pestering' });
  expect(await reports()).toMatchObject([
    { subject: pest.name, body: 'Pestering me', reported_id: pest.id },
  ]);
  expect(JSON.stringify(await ann.call('user/export_my_data'))).not.toContain(pest.id);
  await pest.call('user/delete_account', { current_password: PASSWORD });
  expect(await reports()).toEqual([]);
});

test('a child’s friend needs her parent’s yes, and only then sees her profile', async () => {
  const [child, friend] = [await addChild(site, 'dad@example.com'), await addPlayer(site)];
  await friend.call('friends/ask', { code: await codeOf(child) });
  expect(await site.mailTo('dad@example.com')).toEqual([]);
  expect((await child.call('friends/accept', about(friend))).status).toBe('needs_parent');
  const missing = await visitor.send('user/get_player', { user_name: 'Nobody At All' });
  for (const asker of [visitor, friend])
    expect(await asker.send('user/get_player', about(child))).toMatchObject({
      code: 404,
      message: missing.message,
    });

  const [{ token } = { token: '' }] = await site.mailTo('dad@example.com');
  const decide = (other: TestPlayer, decision: string) =>
    visitor.send('parent/decide_friend', { token, ...about(other), decision });
  expect((await visitor.call('parent/get_friends', { token })).friends).toMatchObject([
    { approved: false },
  ]);
  expect((await decide(await addPlayer(site), 'approve')).code).toBe(201);
  expect((await decide(friend, 'approve')).body?.friends).toMatchObject([{ approved: true }]);
  expect((await friend.call('user/get_player', about(child))).relation).toBe('friends');
  expect((await child.send('friends/set_private', { is_private: false })).code).toBe(201);

  await decide(friend, 'remove');
  expect((await friend.send('user/get_player', about(child))).code).toBe(404);
});

test('two children need both parents', async () => {
  const children = [
    await addChild(site, 'one@example.com'),
    await addChild(site, 'two@example.com'),
  ] as const;
  await befriend(...children);
  const statuses = [];
  for (const [parent, friend] of [
    ['one@example.com', children[1]],
    ['two@example.com', children[0]],
  ] as const) {
    const { token } = (await site.mailTo(parent))[0]!;
    await visitor.call('parent/decide_friend', { token, ...about(friend), decision: 'approve' });
    statuses.push((await friendsOf(children[0]))[0]?.status);
  }
  expect(statuses).toEqual(['needs_parent', 'friends']);
});

test('a profile shows bests and replays to anyone, unless its owner makes it private', async () => {
  const [ann] = await pair();
  const { runId } = await ann.play(77, { navigate: 'block-burst' });
  expect(
    await visitor.call('user/get_player', { user_name: ann.name.toUpperCase() }),
  ).toMatchObject({
    relation: 'stranger',
    bests: [{ game: { slug: 'block-burst' }, score: 77, rank: 1, replay_id: runId }],
  });
  await ann.call('friends/set_private', { is_private: true });
  site.clock.advance(MINUTE_MS);
  expect((await visitor.send('user/get_player', about(ann))).code).toBe(404);
});

test('her download names her friends without their ids, and her deletion clears her from their lists', async () => {
  const [leaver, friend] = [await signUp(site), await addPlayer(site)];
  await befriend(leaver, friend);
  await leaver.call('inbox/check');
  const data = await leaver.call('user/export_my_data');
  expect(data).toMatchObject({
    friendLinks: [{ other: { name: friend.name } }],
    notices: [{ kind: 'friend' }],
    looks: [],
    badges: [],
  });
  expect(JSON.stringify(data)).not.toContain(friend.id);

  await leaver.call('user/delete_account', { current_password: PASSWORD });
  expect([await friendsOf(friend), await inboxOf(friend)]).toEqual([[], []]);
});
