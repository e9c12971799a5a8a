/** What an ops team sees of a running process. */
import { range } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { clientOf } from '../testing/client';
import { runScoring, testArcade } from '../testing/games';
import { addPlayer, PASSWORD, signUp } from '../testing/players';
import { freePort } from '../testing/ports';
import { freshSite } from '../testing/site';

/** A site whose replays wait until they are released, which keeps their requests in hand. */
async function siteWithHeldRuns(count: number, settings = {}) {
  const arcade = testArcade();
  const held: (() => void)[] = [];
  const site = await freshSite({
    settings,
    arcade: {
      ...arcade,
      replay: (run) => new Promise<void>((go) => held.push(go)).then(() => arcade.replay(run)),
    },
  });
  const answers = [];
  for (const index of range(count)) {
    const player = await addPlayer(site);
    const { run_id } = await player.call('games/start_run', { navigate: 'chess' });
    answers.push(player.send('games/update_user_coins', { run_id, ...runScoring(5) }));
    await expect.poll(() => held.length).toBe(index + 1);
  }
  return { site, answers: Promise.all(answers), release: () => held.forEach((go) => go()) };
}

test('logs are JSON with a request’s id, and hold no secret and no person', async () => {
  const lines: string[] = [];
  const site = await freshSite({
    settings: { LOG_LEVEL: 'debug' },
    logTo: { write: (line) => lines.push(line) },
  });
  const player = await signUp(site);
  await fetch(`${site.url}/resetpassword?token=mailed-secret`);
  const { headers } = await clientOf(site.url, { 'x-request-id': 'from-the-proxy' }).send(
    'site/get_settings',
  );
  await site.db.player
    .create({ data: Object({ address: 'Private Lane' }) })
    .catch((err) => site.services.log.error({ err }, 'Failed'));
  site.services.log.warn(
    { reason: `550 <${player.email}> at smtp://me:hunter2@mail with ${player.token}` },
    'Failed',
  );

  expect(headers.get('x-request-id')).toBe('from-the-proxy');
  await expect
    .poll(() => lines.map((line) => JSON.parse(line)))
    .toContainEqual(
      expect.objectContaining({
        reqId: 'from-the-proxy',
        route: '/api/v1/site/get_settings',
        status: 200,
      }),
    );
  for (const secret of [
    player.email,
    player.name,
    player.token,
    PASSWORD,
    'mailed-secret',
    'hunter2',
    'Private Lane',
  ]) {
    expect(lines.join('')).not.toContain(secret);
  }
});

test('metrics are on their own port, and not on the site’s', async () => {
  const port = await freePort();
  const site = await freshSite({
    settings: { METRICS_PORT: String(port), METRICS_HOST: '127.0.0.1' },
  });
  await site.visitor.call('site/get_settings');
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  expect(metrics).toContain(
    'playloft_request_seconds_count{route="/api/v1/site/get_settings",status="200"} 1',
  );
  expect(metrics).toContain('playloft_database_up 1');
  expect(metrics).toContain('playloft_matches_playing 0');
  expect((await fetch(`${site.url}/metrics`)).status).toBe(404);
});

test('past its limit a process answers 503 at once, stays alive, and recovers', async () => {
  const { site, answers, release } = await siteWithHeldRuns(2, { MAX_REQUESTS_IN_HAND: '2' });
  const { code, headers } = await site.visitor.send('games/list_games');
  expect([code, headers.get('retry-after'), (await fetch(`${site.url}/healthz`)).status]).toEqual([
    503,
    '5',
    200,
  ]);
  release();
  await answers;
  expect((await site.visitor.send('games/list_games')).code).toBe(200);
});

test('stopping finishes the requests in hand', async () => {
  const { site, answers, release } = await siteWithHeldRuns(1);
  const stopped = site.stop();
  await expect
    .poll(() =>
      fetch(`${site.url}/healthz`).then(
        () => 'open',
        () => 'shut',
      ),
    )
    .toBe('shut');
  release();
  expect(await answers).toMatchObject([{ body: { coins_awarded: 10 } }]);
  await stopped;
});
