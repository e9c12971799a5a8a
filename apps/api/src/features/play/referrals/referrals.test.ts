import { range } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../../platform/clock';
import { addPlayer, type TestPlayer } from '../../../testing/players';
import { freshSite, sharedSite } from '../../../testing/site';

const site = await sharedSite({ settings: { FEATURE_REFERRAL: 'true', REFERRAL_CAP: '2' } });

const profileOf = (player: TestPlayer) => player.call('user/get_my_profile');
const coinsOf = async (player: TestPlayer) => (await profileOf(player)).total_coin;

async function redeem(newcomer: TestPlayer, referrer: TestPlayer) {
  const invite_code = (await profileOf(referrer)).referral_code.toLowerCase();
  return newcomer.send('user/update_referral_bonus', { invite_code });
}

test('the newcomer is paid once, and the referrer after her first scoring run', async () => {
  const [referrer, newcomer] = [await addPlayer(site), await addPlayer(site)];
  const answers = await Promise.all(range(5).map(() => redeem(newcomer, referrer)));
  expect(answers.filter(({ code }) => code === 200)).toMatchObject([
    { message: 'Referral Bonus Applied', body: { total_coin: 50 } },
  ]);

  await newcomer.play(0);
  expect(await coinsOf(referrer)).toBe(0);
  await Promise.all([newcomer.play(5), newcomer.play(6)]);
  expect([await coinsOf(referrer), await coinsOf(newcomer)]).toEqual([50, 70]);
  expect(
    (await newcomer.call('games/get_coin_history', { limit: 2, cursor: '2' })).entries,
  ).toMatchObject([{ amount: 50, reason: 'referral' }]);
});

test('a referrer is paid up to the cap, also when newcomers finish together', async () => {
  const referrer = await addPlayer(site);
  const newcomers = await Promise.all(range(4).map(() => addPlayer(site)));
  await Promise.all(newcomers.map((newcomer) => redeem(newcomer, referrer)));
  await Promise.all(newcomers.map((newcomer) => newcomer.play(5)));
  expect(await coinsOf(referrer)).toBe(100);
});

test('of two players who redeem each other’s codes at once, one is refused', async () => {
  const [one, other] = [await addPlayer(site), await addPlayer(site)];
  await Promise.all([one.play(5), other.play(5)]);
  const answers = await Promise.all([redeem(one, other), redeem(other, one)]);
  expect(answers.map(({ code }) => code).sort((one, other) => one - other)).toEqual([200, 201]);
  expect([await coinsOf(one), await coinsOf(other)]).toEqual([60, 60]);
});

test('codes do not go round a ring, whether or not the referrer has been paid', async () => {
  const [ann, bea, cat] = [await addPlayer(site), await addPlayer(site), await addPlayer(site)];
  expect([(await redeem(bea, ann)).code, (await redeem(cat, bea)).code]).toEqual([200, 200]);
  expect((await redeem(ann, cat)).message).toContain('a friend has already used yours');
  await bea.play(5);
  expect((await redeem(ann, cat)).message).toContain('a friend has already used yours');
  expect(await profileOf(ann)).toMatchObject({ total_coin: 50, referral_redeemed: false });
});

test('a code is for the first week', async () => {
  const createdAt = new Date(+site.clock.now() - 7 * DAY_MS);
  const regular = await addPlayer(site, undefined, { createdAt });
  expect((await redeem(regular, await addPlayer(site))).message).toBe(
    'A referral code is for your first 7 days',
  );
});

test('one’s own code and an unknown one are refused', async () => {
  const player = await addPlayer(site);
  expect(await redeem(player, player)).toMatchObject({
    code: 201,
    message: expect.stringContaining('your own'),
  });
  expect((await player.send('user/update_referral_bonus', { invite_code: 'NOPE' })).code).toBe(201);
});

test('referrals are off by default', async () => {
  const player = await addPlayer(await freshSite());
  expect((await redeem(player, player)).code).toBe(404);
});
