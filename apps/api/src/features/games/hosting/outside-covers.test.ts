import { createServer } from 'node:http';
import { coverPath } from '@playloft/contracts';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { listenOnLoopback } from '../../../testing/ports';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { expireOutsideCovers } from './outside-covers';

const create = { width: 40, height: 30, channels: 3, background: 'teal' } as const;
const picture = await sharp({ create }).png().toBuffer();
const asked: string[] = [];
const distributor = createServer(({ url = '' }, response) => {
  asked.push(url);
  response.end(url === '/cover.png' ? picture : '<svg onload="alert(1)"/>');
});
const port = await listenOnLoopback(distributor);
afterAll(() => void distributor.close());

const site = await sharedSite({ settings: { FEED_HOSTS: `127.0.0.1:${port}` } });
const admin = await addStaff(site);

async function coverAt(image: string) {
  const embed_url = 'https://games.example/';
  const { id, slug } = await admin.call('admin/embed_game', { name: 'Far', embed_url });
  await site.db.game.update({ where: { id }, data: { image, hidden: false } });
  const tile = await site.visitor.call('games/get_game_details', { navigate: slug });
  return { id, open: () => fetch(site.url + coverPath(tile.image, 'small')) };
}

test('an outside cover is fetched once, served from here, and forgotten with its game', async () => {
  const { id, open } = await coverAt(`http://127.0.0.1:${port}/cover.png`);
  const [first] = await Promise.all([open(), open()]);
  expect(await sharp(await first.arrayBuffer()).metadata()).toMatchObject({
    format: 'webp',
    width: 256,
  });
  await expireOutsideCovers(site.services);
  expect([(await open()).status, asked]).toEqual([200, ['/cover.png']]);

  await admin.call('admin/delete_game', { id });
  await expireOutsideCovers(site.services);
  expect((await open()).status).toBe(404);
});

test('one that is no picture, or not at a public address, gives a plain cover', async () => {
  for (const image of [
    `http://127.0.0.1:${port}/bad.svg`,
    `http://localhost:${port}/private.png`,
  ]) {
    expect((await (await coverAt(image)).open()).url).toContain('/covers/plain/');
  }
  expect(asked).not.toContain('/private.png');
});
