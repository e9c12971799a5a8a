/** Matches of the real games on a test site. */
import { once } from 'node:events';
import { type Match, NEWS_PATH, type RequestOf, type Seating } from '@playloft/contracts';
import { createRng } from '@playloft/engine/rules';
import { loadMatch } from '@playloft/games/server';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { keepTime } from '../features/together/matches/timekeeper';
import { togetherPlugins } from '../together-plugins';
import type { Answer, Client } from './client';
import type { TestSite } from './site';

export interface TestSeat {
  pass: Pick<Seating, 'match_id' | 'seat_token'>;
  client: Client;
  look(): Promise<Match>;
  /** Sends a move, as of the latest count unless told. */
  play(move: unknown, number?: number): Promise<Answer<Match>>;
}

export function seatAt(client: Client, { match_id, seat_token }: TestSeat['pass']): TestSeat {
  const pass = { match_id, seat_token };
  const look = (): Promise<Match> => client.call('matches/get', pass);
  return {
    pass,
    client,
    look,
    play: async (move, number) =>
      client.send('matches/play', { ...pass, move, number: number ?? (await look()).moves }),
  };
}

/** The first client invites the others, who join in order. */
export async function sitDown<const Clients extends Client[]>(
  clients: Clients,
  request: RequestOf<'matches/create'>,
): Promise<{ [Index in keyof Clients]: TestSeat }> {
  const seats: TestSeat[] = [];
  for (const client of clients) {
    const match_id = seats[0]?.pass.match_id;
    const seating = match_id
      ? await client.call('matches/join', { match_id })
      : await client.call('matches/create', { seats: clients.length, ...request });
    seats.push(seatAt(client, seating));
  }
  return seats as { [Index in keyof Clients]: TestSeat };
}

/** Moves the clock on, and does what falls due. */
export async function letTimePass(site: TestSite, ms: number): Promise<void> {
  site.clock.advance(ms);
  await keepTime({ ...site.services, plugins: togetherPlugins });
}

/** What the game's own computer would play on seeing this. */
export async function goodMoveIn({ game, seen, moves }: Match): Promise<unknown> {
  return (await loadMatch(game.slug))?.opponent(seen, 'easy', createRng(moves));
}

export interface TestSocket<News> {
  socket: WebSocket;
  heard: News[];
  /** The code with which it closed. */
  closed: Promise<number>;
}

export async function listenTo<News = Match>(
  site: TestSite,
  message: object | string,
): Promise<TestSocket<News>> {
  const socket = new WebSocket(site.url.replace('http', 'ws') + NEWS_PATH);
  const heard: News[] = [];
  socket.on('message', (data: Buffer) => heard.push(JSON.parse(data.toString())));
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  return { socket, heard, closed };
}
