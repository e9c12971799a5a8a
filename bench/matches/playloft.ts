import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { clientOf } from '@playloft/api/testing';
import { API_BASE, type Match, NEWS_PATH } from '@playloft/contracts';
import { at } from '@playloft/engine/rules';
import { WebSocket } from 'ws';
import type { Opener } from './load';

export function playloftAt(url: string): Opener {
  const client = clientOf(url);
  // Far lighter than fetch, on cores that the server shares.
  const agent = new Agent({ keepAlive: true });
  const options = { agent, method: 'POST', headers: { 'content-type': 'application/json' } };

  return async (hear) => {
    // By this clock the first matches wait, however long the last take to open.
    const host = await client.call('matches/create', { navigate: 'four-in-a-row', clock: 'daily' });
    const { match_id } = host;
    const guest = await client.call('matches/join', { match_id });
    const tokens = [host.seat_token, guest.seat_token];
    const sockets = await Promise.all(
      tokens.map(async (seat_token, seat) => {
        const socket = new WebSocket(url.replace('http', 'ws') + NEWS_PATH);
        await once(socket, 'open');
        socket.send(JSON.stringify({ match_id, seat_token, after: 0 }));
        await once(socket, 'message');
        return socket.on('message', (data: Buffer) => {
          const { moves }: Match = JSON.parse(data.toString());
          hear(seat, moves);
        });
      }),
    );
    const post = (call: string, body: object): void =>
      void request(url + API_BASE + call, options, (answer) => answer.resume()).end(
        JSON.stringify(body),
      );
    return {
      move(number, column) {
        const pass = { match_id, seat_token: at(tokens, number % 2), after: number };
        post('matches/play', { ...pass, number, move: { column } });
      },
      close: () => sockets.forEach((socket) => socket.terminate()),
    };
  };
}
