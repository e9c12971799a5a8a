/** Kills one of two replicas under 200 matches, and checks every move that was answered. */
import { randomBytes, randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { clientOf, freePort, query, serve } from '@playloft/api/testing';
import { type CallPath, type RequestOf, type ResponseOf, SUCCESS } from '@playloft/contracts';
import { at, range } from '@playloft/engine/rules';
import { onPostgres } from './stack';

const MATCHES = 200;
/** A seat often moves twice running in it, so a move that was doubled would be taken. */
const GAME = { navigate: 'memory-match', level: 11 };
const MOST_THINKING_MS = 2000;
const MOVES_BETWEEN_KILLS = 2 * MATCHES;

interface Played {
  match_id: string;
  number: number;
  seat: number;
  move: unknown;
}

export async function drillMatches(kills: number): Promise<void> {
  console.log(`\nTwo replicas, ${MATCHES} matches`);
  const store = await onPostgres();
  const databaseUrl = store.postgresUrl ?? '';
  const shared = {
    HOST: '127.0.0.1',
    DATA_DIR: store.dataDir,
    DATABASE_URL: databaseUrl,
    JWT_SECRET: randomBytes(32).toString('hex'),
    RATE_LIMITS: 'off',
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent',
  };
  const ports = [String(await freePort()), String(await freePort())];
  const start = (replica: number): ReturnType<typeof serve> =>
    serve({ ...shared, PORT: at(ports, replica) });
  const replicas = [await start(0), await start(1)];
  const clients = ports.map((port) => clientOf(`http://127.0.0.1:${port}`));
  const answered: Played[] = [];
  let repeats = 0;
  let isOver = false;

  /** Each seat has its own replica, and sends the same again to the other when that is silent. */
  async function insist<Path extends CallPath>(
    seat: number,
    path: Path,
    request: RequestOf<Path>,
  ): Promise<ResponseOf<Path>> {
    for (let tries = 0; ; tries += 1) {
      const answer = await at(clients, (seat + tries) % 2)
        .send(path, request)
        .catch(() => undefined);
      if (answer?.code === SUCCESS && answer.body) return answer.body;
      if (answer && answer.code !== 503)
        throw new Error(`${path}: ${answer.code} ${answer.message}`);
      if (path === 'matches/play') repeats += 1;
    }
  }

  async function play(match_id: string, tokens: string[]): Promise<void> {
    for (let [number, seat] = [0, 0]; !isOver; number += 1) {
      await sleep(randomInt(MOST_THINKING_MS));
      const pass = { match_id, seat_token: at(tokens, seat) };
      const { legal, moves } = await insist(seat, 'matches/get', pass);
      if (moves !== number)
        throw new Error(`A seat saw ${moves} moves after ${number} were answered`);
      const move = legal?.[randomInt(legal.length)];
      const { to_move } = await insist(seat, 'matches/play', { ...pass, number, move });
      answered.push({ match_id, number, seat, move });
      if (to_move.length === 0) return;
      seat = at(to_move, 0);
    }
  }

  async function killInTurn(): Promise<void> {
    for (const round of range(kills + 1)) {
      const goal = answered.length + MOVES_BETWEEN_KILLS;
      while (answered.length < goal) await sleep(50);
      if (round === kills) break;
      await at(replicas, round % 2)('SIGKILL');
      replicas[round % 2] = await start(round % 2);
    }
    isOver = true;
  }

  try {
    const tables: [string, string[]][] = [];
    for (const _match of range(MATCHES)) {
      const { match_id, seat_token } = await insist(0, 'matches/create', GAME);
      const guest = await insist(1, 'matches/join', { match_id });
      tables.push([match_id, [seat_token, guest.seat_token]]);
    }
    await Promise.all([killInTurn(), ...tables.map((table) => play(...table))]);

    const stored = await query<Played>(
      databaseUrl,
      'SELECT match_id, number, seat, move FROM match_moves',
    );
    const byPlace = (moves: Played[]): Map<string, Played> =>
      new Map(moves.map((one) => [`${one.match_id} ${one.number}`, one]));
    const isSound = isDeepStrictEqual(byPlace(stored), byPlace(answered));
    console.log(
      `kill -9 a replica, ${kills} ×: ${answered.length} moves answered, ${repeats} sent again, ${stored.length} stored`,
    );
    console.log(isSound ? 'No move is lost or doubled.' : 'FAILED: the stored moves differ');
    if (!isSound) process.exitCode = 1;
  } finally {
    await Promise.all(replicas.map((stop) => stop('SIGKILL')));
    await store.stop();
  }
}
