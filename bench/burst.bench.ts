/** A class finishes together: fifty runs arrive at once, and each is on disk before its answer. */
import {
  bearerClient,
  type Client,
  clientOf,
  embeddedDatabaseIn,
  freePort,
  query,
  removeFolder,
  serve,
  startBuiltSite,
  temporaryFolder,
} from '@playloft/api/testing';
import { range } from '@playloft/engine/rules';
import { botRun, GAME } from './bot-runs';
import { type Figure, median, timeMs } from './figures';

const PLAYERS = 50;
const ROUNDS = 5;
const TARGET_MS = 1000;

async function signUp(url: string, number: number): Promise<Client> {
  const name = `Pupil ${number.toString(2)}`;
  const { token } = await clientOf(url).call('user/user_register', {
    user_name: name,
    email_address: `pupil${number}@example.com`,
    password: 'burst',
    mobile_number: '123456',
  });
  return bearerClient(url, token);
}

/** Plays a run to its end, and gives what hands it in. */
async function play(player: Client): Promise<() => Promise<void>> {
  const { run_id, seed } = await player.call('games/start_run', { navigate: GAME });
  const { ticks, log } = await botRun(seed);
  return async () => {
    const { coins_awarded, note } = await player.call('games/update_user_coins', {
      run_id,
      ticks,
      log,
    });
    if (coins_awarded === 0) throw new Error(`A run was not paid: ${note}`);
  };
}

/** Until the last answer, for each round. The first finds the workers and the plans cold. */
async function burstsMs(url: string, databaseUrl: string): Promise<number[]> {
  const players = await Promise.all(range(PLAYERS).map((number) => signUp(url, number)));
  const times: number[] = [];
  for (const _round of range(ROUNDS)) {
    const handIns = await Promise.all(players.map(play));
    // A bot is quicker than hands, so its runs must seem to have begun long ago.
    await query(databaseUrl, "UPDATE runs SET started_at = started_at - interval '1 day'");
    times.push(await timeMs(() => Promise.all(handIns.map((handIn) => handIn()))));
  }
  return times;
}

async function onEmbedded(): Promise<number[]> {
  const [DATA_DIR, PORT] = [await temporaryFolder(), String(await freePort())];
  const stop = await serve({ DATA_DIR, PORT });
  return burstsMs(`http://localhost:${PORT}`, embeddedDatabaseIn(DATA_DIR)).finally(() =>
    stop().then(() => removeFolder(DATA_DIR)),
  );
}

async function onPostgres(): Promise<number[]> {
  const site = await startBuiltSite();
  return burstsMs(site.url, site.databaseUrl).finally(site.stop);
}

export default async function burst(): Promise<Figure[]> {
  const [embedded, postgres] = [await onEmbedded(), await onPostgres()];
  const figure = (which: string, pick: (times: number[]) => number): Figure => ({
    measure: `${PLAYERS} runs at once on the embedded database, the ${which} of ${ROUNDS} rounds`,
    value: pick(embedded),
    unit: 'ms',
    baseline: { name: 'on Postgres', value: pick(postgres) },
    target: { text: `at most ${TARGET_MS} ms`, met: pick(embedded) <= TARGET_MS },
  });
  return [figure('median', median), figure('slowest', (times) => Math.max(...times))];
}
