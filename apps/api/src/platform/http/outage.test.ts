import { connect, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { expect, inject, onTestFinished, test } from 'vitest';
import { addPlayer, returning } from '../../testing/players';
import { listenOnLoopback } from '../../testing/ports';
import { freshSite } from '../../testing/site';

/** A line to the database that the test can cut. */
async function lineTo(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const database = { host: url.hostname, port: Number(url.port) };
  const sockets: Socket[] = [];
  let isCut = false;
  let isSilent = false;
  const proxy = createServer((socket) => {
    sockets.push(socket);
    if (isCut) socket.destroy();
    else if (isSilent) socket.on('error', () => {}).resume();
    else pipeline(socket, connect(database), socket, () => {});
  });
  url.host = `127.0.0.1:${await listenOnLoopback(proxy)}`;
  onTestFinished(() => void proxy.close());
  return {
    url: url.href,
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    /** As when a cable is pulled: nothing is refused, and nothing arrives. */
    silence() {
      isSilent = true;
      for (const socket of sockets) socket.unpipe().resume();
    },
    mend() {
      if (isSilent) for (const socket of sockets) socket.destroy();
      isCut = isSilent = false;
    },
  };
}

test.runIf(inject('postgresUrl'))(
  'without its database the site says 503, serves its pages, and recovers',
  async () => {
    const direct = await freshSite();
    const line = await lineTo(direct.services.config.DATABASE_URL!);
    const site = await direct.twin({ settings: { DATABASE_URL: line.url, LOG_LEVEL: 'silent' } });
    const player = await returning(site, await addPlayer(direct));
    const statusOf = async (path: string) => (await fetch(site.url + path)).status;

    line.cut();
    expect(await player.send('user/get_my_profile')).toMatchObject({ status: 503, code: 503 });
    expect((await site.visitor.send('games/get_leaderboard_userV2')).code).toBe(503);
    expect([await statusOf('/healthz'), await statusOf('/readyz')]).toEqual([200, 503]);
    expect(await (await fetch(`${site.url}/free-online-games/chess`)).text()).toContain(
      'id="first-data"',
    );

    line.mend();
    await expect.poll(() => statusOf('/readyz')).toBe(200);
    expect((await player.play(5)).coins_awarded).toBe(10);

    // Without the watch, this query would wait for ever on its open connection.
    line.silence();
    expect((await player.send('user/get_my_profile')).code).toBe(503);
    line.mend();
    await expect.poll(() => statusOf('/readyz')).toBe(200);
  },
);
