import { once } from 'node:events';
import { get, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { ManagedGame } from '@playloft/contracts';
import type { Client } from './client';

export interface RawAnswer {
  status: number | undefined;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface Uploaded extends ManagedGame {
  /** Asks for an address from the game's page, as a browser that has opened that page would. */
  file: (address: string, headers?: Record<string, string>) => Promise<RawAnswer>;
}

/** Unlike fetch, this neither unpacks an answer nor insists on its own Host. */
export async function openRaw(
  url: string,
  headers: Record<string, string> = {},
): Promise<RawAnswer> {
  const [answer] = (await once(get(url, { headers, agent: false }), 'response')) as [
    IncomingMessage,
  ];
  return { status: answer.statusCode, headers: answer.headers, body: await buffer(answer) };
}

export function uploader(
  site: { url: string },
  admin: Client,
): (bytes: Buffer, id?: number) => Promise<Uploaded> {
  return async (bytes, id) => {
    const { body: game, message } = await admin.upload(
      'admin/upload_game',
      bytes,
      id ? { id } : {},
    );
    if (!game?.frame) throw new Error(message);
    const page = new URL(game.frame.url, site.url);
    const open = ({ host, pathname, search }: URL, headers = {}): Promise<RawAnswer> =>
      openRaw(site.url + pathname + search, { host, ...headers });
    const [cookie = ''] = (await open(page)).headers['set-cookie']?.[0]?.split(';') ?? [];
    return {
      ...game,
      file: (address, headers) => open(new URL(address, page), { cookie, ...headers }),
    };
  };
}
