/** Walks the contracts, so that a call added later is held to the same rules. */
import type { Call, CallPath } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { expect, test } from 'vitest';
import { WITH_BONUSES } from '../../../testing/bonuses';
import { addPlayer } from '../../../testing/players';
import { sharedShop } from '../../../testing/shop';
import { addStaff } from '../../../testing/staff';
import { findCaller } from './logins';

const { site } = await sharedShop({ ...WITH_BONUSES, FEATURE_REFERRAL: 'true' });
const [player, other, loggedOut] = await Promise.all([
  addPlayer(site),
  addPlayer(site),
  addPlayer(site),
]);
await loggedOut.call('user/logout');

const admin = await addStaff(site);
const addedGame = (await admin.upload('admin/upload_game', '<html>')).body!;
await admin.call('admin/edit_game', { id: addedGame.id, hidden: false });
await player.call('sdk/submit_score', { navigate: addedGame.slug, score: 1 });

/** Enough to pass any call's schema, so that what refuses it is the access check. */
const validFields = {
  navigate: 'chess',
  avatar: 'Avatar01_Girl01',
  password: 'new secret',
  email_address: 'new@example.com',
  token: 'token',
  invite_code: 'CODE',
  reaction: 'like',
  reason: 'copy',
  event_id: 1,
  run_id: crypto.randomUUID(),
  ticks: 0,
  log: [],
  game_id: 1,
  game_details: '[]',
  order_id: crypto.randomUUID(),
  access_token: 'token',
  saves: [],
  score: 1,
  version: 1,
  packed: 'AAAA',
  revision: 0,
  writer: 'phone',
  rules_version: 1,
  seed: 1,
  level: 1,
  options: {},
  ids: [],
  look_id: 'frame-sprout',
  code: 'CODE',
  match_id: crypto.randomUUID(),
  seat: 0,
  user_name: player.name,
  is_private: true,
  endpoint: 'https://push.example.com/1',
  keys: { p256dh: 'A'.repeat(87), auth: 'A'.repeat(22) },
};

const declared = Object.entries(calls) as [CallPath, Call][];
const pathsWhere = (matches: (call: Call) => boolean) =>
  declared.filter(([, call]) => matches(call)).map(([path]) => path);

test.each(pathsWhere(({ access = 'player' }) => access === 'player'))(
  '%s refuses a visitor, a revoked token and another player’s user_id',
  async (path) => {
    const reason = path === 'friends/report' ? 'pestering' : validFields.reason;
    const asPlayer = { ...validFields, reason, user_id: player.id };
    expect((await site.visitor.send(path, asPlayer)).status).toBe(401);
    expect((await loggedOut.send(path, { ...asPlayer, user_id: loggedOut.id })).status).toBe(401);
    expect((await other.send(path, asPlayer)).status).toBe(403);
  },
);

test.each(pathsWhere(({ access, request }) => access === 'read' && 'user_id' in request.shape))(
  '%s shows nothing personal for a user_id alone',
  async (path) => {
    const { runId } = await player.play(50);
    const navigate = path.startsWith('sdk/') ? addedGame.slug : validFields.navigate;
    const request = { ...validFields, navigate, run_id: runId, user_id: player.id };
    const answer = await site.visitor.call(path, request);
    expect(Object(answer).me ?? null).toBeNull();
    expect(JSON.stringify(answer)).not.toContain(player.id);
    expect((await other.send(path, request)).status).toBe(403);
  },
);

test('a login gives the whole of its player’s row, and never that of another who calls at once', async () => {
  const callers = await Promise.all(
    [player, loggedOut, other].map(({ token }) => findCaller(site.services, token)),
  );
  const rowOf = ({ id }: { id: string }) => site.db.player.findUnique({ where: { id } });
  expect(callers.map((caller) => caller?.player)).toEqual([
    await rowOf(player),
    undefined,
    await rowOf(other),
  ]);
});
