import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { API_BASE, NEWS_PATH } from '@playloft/contracts';
import { range } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { openArcade } from '../../../platform/arcade';
import { listenTo, sitDown } from '../../../testing/matches';
import { freshSite } from '../../../testing/site';

test('sockets hold no place among the requests in hand, and do not hold up a stop', async () => {
  const settings = { MAX_REQUESTS_IN_HAND: '2' };
  const site = await freshSite({ arcade: await openArcade(), settings });
  const [ann] = await sitDown([site.visitor, site.visitor], { navigate: 'four-in-a-row' });
  const sockets = await Promise.all(range(5).map(() => listenTo(site, ann.pass)));
  expect((await ann.play({ column: 0 })).code).toBe(200);
  await expect.poll(() => sockets.map(({ heard }) => heard.at(-1)?.moves)).toEqual([1, 1, 1, 1, 1]);

  const broken = connect({
    port: Number(new URL(site.url).port),
    host: '127.0.0.1',
    allowHalfOpen: true,
  });
  broken.write(
    `GET ${NEWS_PATH} HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: other\r\n\r\n`,
  );
  expect(String(await once(broken, 'data'))).toMatch(/^HTTP\/1.1 400/);
  await site.stop();
  broken.destroy();
  expect(await Promise.all(sockets.map(({ closed }) => closed))).toEqual(Array(5).fill(1006));
});

test('a call that offers to go over to HTTP/2, as curl and Java do, is answered as ever', async () => {
  const { url } = await freshSite();
  const headers = { 'content-type': 'application/json', connection: 'upgrade', upgrade: 'h2c' };
  const call = request(`${url}${API_BASE}games/get_game_details`, { method: 'POST', headers });
  const [answer] = await once(call.end('{"navigate": "chess"}'), 'response');
  expect(await json(answer)).toMatchObject({ responseBody: { slug: 'chess' } });
});
