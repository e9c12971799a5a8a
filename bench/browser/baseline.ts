/** The yardstick: a plain page with the covers of home's first screen in their places, and no more. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';

export interface Cover {
  /** Where it leads. */
  path: string;
  src: string;
  style: string;
}

export function visibleCovers(home: Page): Promise<Cover[]> {
  return home.locator('main a img').evaluateAll((pictures: HTMLImageElement[]) =>
    pictures.flatMap((picture) => {
      const { x, y, width, height } = picture.getBoundingClientRect();
      if (y >= innerHeight) return [];
      return {
        path: picture.closest('a')?.pathname ?? '',
        src: picture.currentSrc,
        style: `position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px`,
      };
    }),
  );
}

export async function serveBaseline(covers: Cover[]): Promise<{ url: string; stop: () => void }> {
  const files = new Map<string, Buffer>();
  for (const [place, { src }] of covers.entries()) {
    files.set(`/${place}.webp`, Buffer.from(await (await fetch(src)).arrayBuffer()));
  }
  const html = [
    '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">',
    ...covers.map(({ style }, place) => `<img src="/${place}.webp" style="${style}">`),
  ].join('');

  const server = createServer(({ url = '' }, response) => {
    const picture = files.get(url);
    response.setHeader('content-type', picture ? 'image/webp' : 'text/html');
    response.end(picture ?? html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { url: `http://localhost:${port}`, stop: () => server.close() };
}
