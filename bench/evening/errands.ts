/**
 * What people do on an evening. The shares are estimates, not measurements of a real site. Matches
 * and races are played quickly and begun as much more often, so that a step of the load holds whole ones.
 */
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { API_BASE, gamePath, NEWS_PATH } from '@playloft/contracts';
import { at, range } from '@playloft/engine/rules';
import { slugs } from '@playloft/games/server';
import { WebSocket } from 'ws';
import type { Submission } from '../api/tickets';
import { GAME } from '../bot-runs';
import type { Acknowledged } from '../drills/traffic';
import type { Wire } from './wire';

export interface Evening {
  wire: Wire;
  /** Each is used once. */
  submissions: Submission[];
  anyLogin(this: void): { email_address: string; password: string };
  runs: Acknowledged['runs'];
  moves: number;
}

export interface Errand {
  /** Of the people online, the share who are at it. */
  share: number;
  /** How long one errand lasts in life, times the people in it. */
  personSeconds: number;
  run(this: void, evening: Evening): Promise<void>;
}

const PAUSE_MS = 200;
const RACERS = 4;
/** A racer reports her score every second and a half, for a minute. */
const REPORTS = 40;

async function browse({ wire }: Evening): Promise<void> {
  const navigate = at(slugs, randomInt(slugs.length));
  await wire.read(randomInt(3) === 0 ? '/' : gamePath(navigate));
  await wire.read(`${API_BASE}games/get_game_leaderboard?navigate=${navigate}&limit=10`);
  await wire.call('games/record_play', { navigate });
}

/** The ticket that she asks for is for her next run. This one's was stored, since a bot's play would take the cores. */
async function playRun({ wire, submissions, runs }: Evening): Promise<void> {
  const { id, token, run } = at(submissions.splice(-1), 0);
  const handIn = { run_id: id, ticks: run.ticks, log: run.log };
  const { score, coins_awarded } = await wire.call('games/update_user_coins', handIn, token);
  runs.push({ id, score, coins: coins_awarded });
  await wire.call('user/get_my_profile', {}, token);
  await wire.call(
    'games/get_game_leaderboard',
    { navigate: GAME, around_me: true, limit: 11 },
    token,
  );
  await wire.call('games/start_run', { navigate: GAME }, token);
}

async function logIn({ wire, anyLogin }: Evening): Promise<void> {
  await wire.call('user/user_login', anyLogin());
}

async function follow(wire: Wire, pass: object): Promise<WebSocket> {
  const socket = new WebSocket(wire.origin().replace('http', 'ws') + NEWS_PATH);
  // A player whose socket is turned away still has her answers.
  await once(
    socket.on('error', () => {}),
    'open',
  ).then(
    () => socket.send(JSON.stringify(pass)),
    () => {},
  );
  return socket;
}

async function playMatch(evening: Evening): Promise<void> {
  const { wire } = evening;
  const host = await wire.call('matches/create', { navigate: 'four-in-a-row', clock: 'daily' });
  const { match_id } = host;
  const guest = await wire.call('matches/join', { match_id });
  const passes = [host, guest].map(({ seat_token }) => ({ match_id, seat_token }));
  const sockets = await Promise.all(passes.map((pass) => follow(wire, pass)));
  const heights = range(7).map(() => 0);
  for (let [number, isOver] = [0, false]; !isOver; number += 1) {
    await sleep(PAUSE_MS);
    const open = range(7).filter((column) => at(heights, column) < 6);
    const column = at(open, randomInt(open.length));
    heights[column] = at(heights, column) + 1;
    const turn = { ...at(passes, number % 2), number, after: number, move: { column } };
    isOver = (await wire.call('matches/play', turn)).status === 'over';
    evening.moves += 1;
  }
  for (const socket of sockets) socket.terminate();
}

async function race({ wire }: Evening): Promise<void> {
  const host = await wire.call('races/create', { navigate: GAME, minutes: 5 });
  const { race_id } = host;
  const guests = await Promise.all(
    range(RACERS - 1).map(() => wire.call('races/join', { race_id })),
  );
  const passes = [host, ...guests].map(({ racer_token }) => ({ race_id, racer_token }));
  await wire.call('races/start', { ...at(passes, 0), round: 0 });
  await Promise.all(
    passes.map(async (pass) => {
      const socket = await follow(wire, pass);
      for (const score of range(REPORTS)) {
        await sleep(PAUSE_MS);
        await wire.call('races/get', { ...pass, progress: { round: 1, score } });
      }
      await wire.call('races/finish', { ...pass, round: 1, ticks: 0, log: [] });
      socket.terminate();
    }),
  );
}

export const RUNNING: Errand = { share: 0.3, personSeconds: 90, run: playRun };

export const ERRANDS: Errand[] = [
  { share: 0.55, personSeconds: 60, run: browse },
  RUNNING,
  { share: 0.3, personSeconds: 3600, run: logIn },
  { share: 0.1, personSeconds: 2 * 100, run: playMatch },
  { share: 0.05, personSeconds: RACERS * 60, run: race },
];
