import { expect, test } from 'vitest';
import { openArcade } from '../../../platform/arcade';
import { goodMoveIn, sitDown } from '../../../testing/matches';
import { addPlayer, type TestPlayer } from '../../../testing/players';
import { playBlockBurst } from '../../../testing/real-runs';
import { befriend } from '../../../testing/rewards';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

const site = await sharedSite({ arcade: await openArcade() });
const GAME = { navigate: 'four-in-a-row' };

const pair = async () => [await addPlayer(site), await addPlayer(site)] as const;
const inboxOf = async (player: TestPlayer, kind: string) =>
  (await player.call('inbox/get_notices')).notices.filter((notice) => notice.kind === kind);

test('only a friend can be invited, and the invitation leads to the match', async () => {
  const [ann, bea] = await pair();
  const { match_id } = await ann.call('matches/create', GAME);
  const invitation = { match_id, user_name: bea.name };
  expect((await ann.send('friends/invite', invitation)).code).toBe(201);
  await befriend(ann, bea);
  await ann.call('friends/invite', invitation);
  await ann.call('friends/invite', invitation);
  expect(await inboxOf(bea, 'invitation')).toMatchObject([
    { text: `${ann.name} invites you to play Four in a Row`, link: `/match/${match_id}` },
  ]);
  expect((await bea.send('friends/invite', { match_id, user_name: ann.name })).code).toBe(201);
});

test('a slow match is in the inbox of whoever is to move, until it ends', async () => {
  const [ann, bea] = await pair();
  const seats = await sitDown([ann, bea], { ...GAME, clock: 'daily' });
  const turns = async () => [
    (await inboxOf(ann, 'turn')).length,
    (await inboxOf(bea, 'turn')).length,
  ];
  expect(await turns()).toEqual([1, 0]);
  await seats[0].play(await goodMoveIn(await seats[0].look()));
  expect(await turns()).toEqual([0, 1]);
  await ann.call('matches/resign', seats[0].pass);
  expect(await turns()).toEqual([0, 0]);
});

test('those who finished a match can ask each other to be friends, and an onlooker cannot', async () => {
  const [ann, bea] = await pair();
  const [{ pass }] = await sitDown([ann, bea], GAME);
  const asking = { match_id: pass.match_id, seat: 1 };
  expect((await ann.send('friends/ask_opponent', asking)).code).toBe(201);
  await ann.call('matches/resign', pass);
  expect((await (await addPlayer(site)).send('friends/ask_opponent', asking)).code).toBe(201);
  expect((await ann.call('friends/ask_opponent', asking)).status).toBe('asked');
  expect((await bea.call('friends/ask_opponent', { ...asking, seat: 0 })).status).toBe('friends');
});

test('a blocked player gets no seat beside her, and no emote or rematch through', async () => {
  const [ann, pest] = await pair();
  const [hers, his] = await sitDown([ann, pest], GAME);
  await ann.call('friends/block', { user_name: pest.name });
  await pest.call('matches/emote', { ...his.pass, emote: 'oops' });
  expect((await hers.look()).seats[1]?.emote).toBeNull();
  await ann.call('matches/resign', hers.pass);
  expect((await pest.send('matches/rematch', his.pass)).code).toBe(201);
  await pest.call('friends/ask_opponent', { match_id: his.pass.match_id, seat: 0 });
  expect((await ann.call('inbox/get_notices')).notices).toEqual([]);

  const { match_id } = await ann.call('matches/create', GAME);
  expect((await pest.send('matches/join', { match_id })).code).toBe(201);
  const waiting = await ann.call('matches/quick', GAME);
  expect((await pest.call('matches/quick', GAME)).match_id).not.toBe(waiting.match_id);
});

test('opponents see what she wears, and an emote that only its owner can show', async () => {
  const [ann, bea] = await pair();
  await (
    await addStaff(site)
  ).call('admin/adjust_coins', { user_id: ann.id, amount: 90, reason: 'A gift' });
  await ann.call('shop/buy_look', { look_id: 'back-fox' });
  await ann.call('shop/buy_look', { look_id: 'emote-cat' });
  const [{ pass }, beas] = await sitDown([ann, bea], GAME);
  expect((await bea.call('matches/get_worn', { match_id: pass.match_id })).seats).toEqual([
    { seat: 0, worn: { cardBack: 'back-fox' } },
    { seat: 1, worn: {} },
  ]);
  expect((await bea.send('matches/emote', { ...beas.pass, emote: 'emote-cat' })).code).toBe(201);
  await ann.call('matches/emote', { ...pass, emote: 'emote-cat' });
  expect((await beas.look()).seats[0]?.emote?.name).toBe('emote-cat');
});

test('a challenge that is answered is in its maker’s inbox, unless she has blocked the answerer', async () => {
  const [ann, bea] = await pair();
  const pest = await addPlayer(site);
  await ann.call('friends/block', { user_name: pest.name });
  const { ticks, log } = await playBlockBurst(5);
  const course = { navigate: 'block-burst', seed: 5, level: 1, options: {}, ticks, log };
  const { challenge_id } = await ann.call('challenges/create', course);
  expect((await pest.send('challenges/answer', { challenge_id, ticks, log })).code).toBe(201);
  await bea.call('challenges/answer', { challenge_id, ticks, log });
  expect(await inboxOf(ann, 'challenge')).toMatchObject([
    { text: `${bea.name} took your challenge in Block Burst` },
  ]);
});

test('ratings have a friends’ view, and show on a profile', async () => {
  const [ann, bea] = await pair();
  const stranger = await addPlayer(site);
  await befriend(ann, bea);
  const { id: gameId } = await site.db.game.findUniqueOrThrow({ where: { slug: 'chess' } });
  const data = [ann, bea, stranger].map(({ id }, index) => ({
    playerId: id,
    gameId,
    mu: 25,
    sigma: 8,
    rating: 1000 + index,
    matches: 1,
    wins: 0,
  }));
  await site.db.rating.createMany({ data });
  expect(await ann.call('matches/get_ratings', { navigate: 'chess', friends: true })).toMatchObject(
    {
      entries: [{ name: bea.name }, { name: ann.name }],
      me: { rank: 2 },
    },
  );
  expect((await ann.call('user/get_player', { user_name: bea.name })).ratings).toMatchObject([
    { rating: 1001 },
  ]);
});
