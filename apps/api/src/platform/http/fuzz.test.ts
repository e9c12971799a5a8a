/**
 * No input gives a 500, hangs or breaks the envelope, and a refused call changes nothing. The zip
 * and feed readers have their fuzz beside their other tests.
 */
import { AVATARS, type Call, type CallPath, type UploadPath } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { autoplay, resolveSetup } from '@playloft/engine/rules';
import { loadBot, loadMeta, loadRules } from '@playloft/games/server';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzzing, requestsFor } from '../../testing/arbitrary';
import { monetizeRow } from '../../testing/feeds';
import { addPlayer, PASSWORD } from '../../testing/players';
import { cartOf, checkOut, sharedShop } from '../../testing/shop';
import { freshSite } from '../../testing/site';
import { addStaff } from '../../testing/staff';
import { press } from '../../testing/stripe';
import { zipOf } from '../../testing/zips';
import { openArcade } from '../arcade';
import { HOUR_MS } from '../clock';

const { site } = await sharedShop({ FEATURE_REFERRAL: 'true', TRACKING: 'on' });
const files = [zipOf({ 'index.html': '' }), JSON.stringify([monetizeRow(1)]), 'x', ''];
await (await addStaff(site)).upload('admin/upload_feed', files[1]!);
await site.visitor.call('games/user_feedback', { message: 'Hello' });

// Jobs would write between a call and the look at what it changed.
for (const { name } of await site.services.jobs.getQueues()) await site.services.jobs.offWork(name);

/** What counts refusals, and the ranks' bookkeeping, which a timer folds. */
const ALWAYS_CHANGING = ['throttles', 'tallies', 'uptime', 'board_buckets', 'board_changes'];
const tables = await site.db.$queryRaw<{ name: string }[]>`
  SELECT tablename::text AS name FROM pg_tables
  WHERE schemaname = 'public' AND tablename <> ALL (${ALWAYS_CHANGING})`;
const hashes = tables.map(
  ({ name }) => `(SELECT sum(hashtext(row::text)) FROM ${name} row) AS ${name}`,
);
const fingerprint = () =>
  site.db.$queryRawUnsafe(
    `SELECT ${hashes.join()}, (SELECT count(*) FROM pgboss.job WHERE name = 'mail') AS mail`,
  );

test.each(Object.entries(calls) as [CallPath, Call][])('%s', async (path, call) => {
  // Earlier calls may have hidden it.
  await site.db.game.update({
    where: { slug: 'chess' },
    data: { hidden: false, earnsCoins: true, categories: [], publishedAt: new Date(0) },
  });
  const player = await addPlayer(site);
  const { runId } = await player.play(50);
  const order = 'order_id' in call.request.shape ? await checkOut(player, 1) : undefined;
  if (order) await press(order.url, 'pay');
  const known = {
    user_id: [player.id],
    run_id: [runId],
    order_id: [order?.order_id],
    access_token: [order?.access_token],
    navigate: ['chess', 'goalclash', 'parking-pro-xtreme'],
    game: ['chess'],
    slug: ['chess', 'about', 'fresh'],
    email_address: [player.email, 'new@example.com'],
    password: [PASSWORD],
    avatar: [AVATARS[0]],
    mobile_number: ['123456'],
    cursor: ['0', '999999999', 'from_1_1', 'before_9999999999_1'],
    game_details: [cartOf(2).game_details, cartOf(2 ** 31 - 1).game_details],
    price: ['1', '999999.99'],
    src: ['/a'],
    link: ['/a'],
    image: ['uploaded/a.webp'],
  };

  const client = path.startsWith('admin/') ? await addStaff(site) : player;
  let before = await fingerprint();
  for (const [index, body] of fc.sample(requestsFor(call.request, known), fuzzing()).entries()) {
    const { code, message } = await (call.upload
      ? client.upload(path as UploadPath, files[index % files.length]!, Object(body))
      : client.send(path, body));
    expect(code, `${JSON.stringify(body)}: ${message}`).toBeLessThan(500);
    const after = await fingerprint();
    if (code !== 200) expect(after, `${JSON.stringify(body)}: ${message}`).toEqual(before);
    before = after;
  }
});

test('a real run with any damage is scored or refused', async () => {
  const real = await freshSite({ arcade: await openArcade() });
  const player = await addPlayer(real);
  const value = fc.oneof(fc.integer({ min: -2, max: 70 }), fc.jsonValue({ maxDepth: 2 }));
  const damages = fc.sample(
    fc.tuple(fc.nat(), fc.nat(), value, fc.constantFrom(0, 0, 1, 432_000)),
    fuzzing(),
  );
  for (const navigate of ['block-burst', 'knife-rush']) {
    const setup = { ...resolveSetup(await loadMeta(navigate), {}), seed: 1 };
    const honest = autoplay(await loadRules(navigate), await loadBot(navigate), setup);
    for (const [moveIndex, fieldIndex, replacement, moreTicks] of damages) {
      const { run_id } = await player.call('games/start_run', { navigate });
      await real.db.run.update({ where: { id: run_id }, data: { seed: setup.seed } });
      real.clock.advance(3 * HOUR_MS);
      const log: [number, unknown][] = JSON.parse(JSON.stringify(honest.log));
      const entry = log[moveIndex % log.length]!;
      const fields = Object.keys(Object(entry[1]));
      const field = fields[fieldIndex % (fields.length + 1)];
      entry[1] = field ? { ...Object(entry[1]), [field]: replacement } : replacement;
      const { code } = await player.send('games/update_user_coins', {
        run_id,
        log,
        ticks: honest.ticks + moreTicks,
      });
      expect([200, 201, 400], JSON.stringify(entry)).toContain(code);
      real.clock.advance(-3 * HOUR_MS);
    }
  }
});
