import { LOOK_SLOTS, LOOKS } from '@playloft/contracts';
import { sum } from '@playloft/engine/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../../platform/clock';
import { runScoring } from '../../../testing/games';
import { addPlayer, returning, type TestPlayer } from '../../../testing/players';
import { rewardingSite } from '../../../testing/rewards';
import { freshSite, type TestSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

async function playerWith(site: TestSite, amount: number) {
  const player = await addPlayer(site);
  await (
    await addStaff(site)
  ).call('admin/adjust_coins', { user_id: player.id, amount, reason: 'A gift' });
  return player;
}

const ownedBy = async (player: TestPlayer) =>
  (await player.call('shop/get_looks')).looks.filter(({ owned }) => owned);
const balanceOf = async (player: TestPlayer) =>
  (await player.call('games/get_user_coins')).total_coin;

test('the shop has sixty looks, of every kind, and one that a first run or two pays for', async () => {
  const site = await rewardingSite([]);
  const player = await addPlayer(site);
  const { looks } = await site.visitor.call('shop/get_looks');
  expect(new Set(looks.map(({ id }) => id)).size).toBeGreaterThanOrEqual(60);
  expect(new Set(looks.map(({ slot }) => slot))).toEqual(new Set(LOOK_SLOTS));
  await player.play(5);
  expect(await player.call('shop/buy_look', { look_id: 'back-fox' })).toEqual({ total_coin: 0 });
});

test('a look is paid for once and put on, and buying costs no place on the boards', async () => {
  const site = await freshSite();
  const player = await playerWith(site, 200);
  const buy = (look_id: string) => player.send('shop/buy_look', { look_id });
  await Promise.all([buy('frame-sprout'), buy('frame-sprout'), buy('frame-sprout')]);
  await buy('frame-kitten');
  expect(await buy('frame-crown')).toMatchObject({
    code: 201,
    message: 'Champion’s Crown costs 2000 coins, and you have 40',
  });
  expect((await buy('frame-nothing')).code).toBe(404);
  expect((await player.send('shop/wear_look', { look_id: 'frame-crown' })).code).toBe(201);
  expect(await ownedBy(player)).toMatchObject([
    { worn: false },
    { id: 'frame-kitten', worn: true },
  ]);

  await player.play(5);
  for (const period of ['day', 'all'] as const)
    expect(
      (await site.visitor.call('games/get_leaderboard_userV2', { period })).entries,
    ).toMatchObject([{ score: 210, frame: 'frame-kitten' }]);
  expect((await player.call('shop/wear_look', { look_id: 'frame-sprout' })).worn).toEqual({
    frame: 'frame-sprout',
  });
  expect(
    (await player.call('shop/wear_look', { look_id: 'frame-sprout', worn: false })).worn,
  ).toEqual({});
});

test('twenty purchases at once, through two servers, never overdraw', async () => {
  const site = await freshSite();
  const player = await playerWith(site, 500);
  const elsewhere = await returning(await site.twin(), player);
  const wanted = LOOKS.filter(({ price }) => price <= 200).slice(0, 20);
  const answers = await Promise.all(
    wanted.map(({ id }, index) =>
      (index % 2 ? player : elsewhere).send('shop/buy_look', { look_id: id }),
    ),
  );
  const owned = await ownedBy(player);
  expect(answers.map(({ code }) => code).toSorted((one, other) => one - other)).toEqual(
    wanted.map((_, index) => (index < owned.length ? 200 : 201)),
  );
  expect(await balanceOf(player)).toBe(500 - sum(owned.map(({ price }) => price)));
  expect(owned.length).toBeGreaterThan(1);
});

test('voiding a run whose coins are spent hands back her latest looks, as few as will do', async () => {
  const site = await rewardingSite([]);
  const [player, moderator] = [await playerWith(site, 40), await addStaff(site, 'moderator')];
  await player.call('shop/buy_look', { look_id: 'back-fox' });
  site.clock.advance(MINUTE_MS);
  const { runId } = await player.play(100);
  await player.call('shop/buy_look', { look_id: 'back-melon' });

  await moderator.call('admin/void_run', { run_id: runId, reason: 'A program' });
  expect([await balanceOf(player), await ownedBy(player)]).toMatchObject([0, [{ id: 'back-fox' }]]);
  expect((await player.call('games/get_leaderboard_userV2')).me?.score).toBe(40);
  expect((await player.call('games/get_coin_history')).entries).toContainEqual(
    expect.objectContaining({ amount: 60, note: 'Watermelon went back to the shop' }),
  );
});

test('the console sets a price or ends a sale, and nobody pays more than she was shown', async () => {
  const site = await freshSite();
  const [admin, owner, latecomer] = [
    await addStaff(site),
    await playerWith(site, 99),
    await playerWith(site, 99),
  ];
  const fox = { look_id: 'back-fox' };
  await admin.call('admin/save_look', { ...fox, price: 90, on_sale: true });
  expect((await owner.send('shop/buy_look', { ...fox, price: 40 })).message).toBe(
    'Autumn Fox now costs 90 coins',
  );
  expect(await owner.call('shop/buy_look', { ...fox, price: 90 })).toEqual({ total_coin: 9 });

  await admin.call('admin/save_look', { ...fox, price: 90, on_sale: false });
  expect((await latecomer.send('shop/buy_look', fox)).code).toBe(201);
  expect(await ownedBy(owner)).toMatchObject([{ id: 'back-fox', worn: true }]);
  expect((await admin.call('admin/list_looks')).looks).toContainEqual(
    expect.objectContaining({ id: 'back-fox', owners: 1, usual_price: 40 }),
  );
});

const step = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      play: fc.constantFrom(5, 100, 1000, 10_000),
      navigate: fc.constantFrom('chess', 'goal-clash'),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({ buy: fc.constantFrom(...LOOKS.filter(({ price }) => price <= 120)) }),
  },
  { weight: 2, arbitrary: fc.record({ void: fc.nat(9) }) },
  fc.record({ claim: fc.constantFrom(5, 1000) }),
  fc.record({ days: fc.integer({ min: 1, max: 3 }) }),
);

test('through runs, badges, quests, purchases and voids, a balance is its ledger and what she holds', async () => {
  const site = await rewardingSite([
    { period: 'day', kind: 'runs', goal: 2, coins: 25 },
    { period: 'week', kind: 'games', goal: 2, coins: 100 },
  ]);
  const { db } = site;
  const property = fc.asyncProperty(
    fc.array(fc.array(step, { minLength: 1, maxLength: 3 }), { minLength: 4, maxLength: 8 }),
    async (rounds) => {
      const player = await addPlayer(site);
      const runIds: string[] = [];
      for (const together of rounds) {
        for (const one of together) if ('days' in one) site.clock.advance(one.days * DAY_MS);
        site.clock.advance(MINUTE_MS);
        const moderator = await addStaff(site, 'moderator');
        const me = await returning(site, player);
        const codes = await Promise.all(
          together.map(async (one) => {
            if ('play' in one)
              runIds.push((await me.play(one.play, { navigate: one.navigate })).runId);
            if ('buy' in one) return (await me.send('shop/buy_look', { look_id: one.buy.id })).code;
            if ('claim' in one) {
              const run = {
                navigate: 'chess',
                rules_version: 1,
                seed: 1,
                level: 1,
                options: {},
                ...runScoring(one.claim),
              };
              return (await me.send('user/claim_achievements', run)).code;
            }
            if (!('void' in one) || runIds.length === 0) return 200;
            return (
              await moderator.send('admin/void_run', {
                run_id: runIds[one.void % runIds.length],
                reason: 'Test',
              })
            ).code;
          }),
        );
        expect(codes.filter((code) => code >= 500)).toEqual([]);

        const { coins, ledger, badges, questsDone, looks, runs } =
          await db.player.findUniqueOrThrow({
            where: { id: player.id },
            include: {
              ledger: true,
              badges: true,
              questsDone: true,
              looks: true,
              runs: { where: { status: 'counted' } },
            },
          });
        const paidRuns = ledger.filter(
          ({ reason, subject }) => reason === 'run' && runs.some(({ id }) => id === subject),
        );
        const earned = sum([
          ...paidRuns.map(({ amount }) => amount),
          ...[...badges, ...questsDone].map((one) => one.coins),
        ]);
        expect(coins).toBe(sum(ledger.map(({ amount }) => amount)));
        expect(coins).toBe(earned - sum(looks.map(({ paid }) => paid)));
        expect((await me.call('games/get_leaderboard_userV2')).me?.score ?? 0).toBe(earned);
      }
    },
  );
  await fc.assert(property, { seed: 22, numRuns: 15 });
}, 120_000);
