/** Players who play, buy and write in, as a client should: each repeats a request until it is answered. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { bearerClient, type Client, clientOf, playBlockBurst, press } from '@playloft/api/testing';
import type { CallPath, RequestOf, ResponseOf } from '@playloft/contracts';
import { range } from '@playloft/engine/rules';
import { GAME } from '../bot-runs';

/** All that the server said it had done. */
export interface Acknowledged {
  runs: { id: string; score: number; coins: number }[];
  orders: string[];
  /** Each is the text of a message, which the operator must get by mail. */
  messages: string[];
}

export interface Traffic {
  acknowledged: Acknowledged;
  /** Answers that were not a success. A code of 0 is a broken connection. */
  failures: { code: number; tookMs: number }[];
  stop(): Promise<void>;
}

const RETRY_MS = 200;
const GIVE_UP_MS = 120_000;
const RUNS_A_VISIT = 8;

export function startTraffic(url: string, players: number): Traffic {
  const acknowledged: Acknowledged = { runs: [], orders: [], messages: [] };
  const failures: Traffic['failures'] = [];
  let isStopping = false;

  /** Null is a refusal, which is final. */
  async function insist<Path extends CallPath>(
    client: Client,
    path: Path,
    body: RequestOf<Path>,
  ): Promise<ResponseOf<Path> | null> {
    for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; await sleep(RETRY_MS)) {
      const sentAtMs = Date.now();
      const answer = await client.send(path, body).catch(() => ({ code: 0, body: null }));
      if (answer.code === 200 || answer.code === 201) return answer.body;
      failures.push({ code: answer.code, tookMs: Date.now() - sentAtMs });
    }
    throw new Error(`${path} was not answered in two minutes`);
  }

  async function play(player: Client): Promise<void> {
    const ticket = await insist(player, 'games/start_run', { navigate: GAME });
    if (!ticket) throw new Error('A run was not started');
    const { ticks, log, score } = await playBlockBurst(ticket.seed);
    const receipt = await insist(player, 'games/update_user_coins', {
      run_id: ticket.run_id,
      ticks,
      log,
    });
    if (receipt?.score !== score)
      throw new Error(`An honest run of ${score} got ${receipt?.score}`);
    acknowledged.runs.push({ id: ticket.run_id, score, coins: receipt.coins_awarded });
  }

  async function buy(player: Client, game_id: number): Promise<void> {
    await insist(player, 'shop/add_cart', { game_details: JSON.stringify({ game_id }) });
    const order = await insist(player, 'user/Create_payment', {});
    if (!order) throw new Error('An order was refused');
    await press(order.url, 'pay');
    if (!(await insist(player, 'user/Capture_payment', order)))
      throw new Error('A paid order was not delivered');
    acknowledged.orders.push(order.order_id);
  }

  async function writeIn(player: Client): Promise<void> {
    const message = randomUUID();
    await insist(player, 'games/user_feedback', { message });
    acknowledged.messages.push(message);
  }

  async function visit(): Promise<void> {
    const name = Math.random().toString(2).slice(2, 28);
    const form = {
      email_address: `${name}@example.com`,
      password: 'drill',
      user_name: name,
      mobile_number: '123456',
    };
    // Refused if an earlier try got through unanswered. The next visit has another name.
    const login = await insist(clientOf(url), 'user/user_register', form);
    if (!login) return;
    const player = bearerClient(url, login.token);
    for (const round of range(RUNS_A_VISIT)) {
      if (isStopping) return;
      await play(player);
      await (round % 2 === 0 ? buy(player, 1 + round / 2) : writeIn(player));
    }
  }

  const running = Promise.all(
    range(players).map(async () => {
      while (!isStopping) await visit();
    }),
  );
  // `stop` reports it.
  running.catch(() => {});
  return {
    acknowledged,
    failures,
    async stop() {
      isStopping = true;
      await running;
    },
  };
}
