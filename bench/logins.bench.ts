/** Whether hashing passwords slows down everyone else. */
import { setTimeout as sleep } from 'node:timers/promises';
import { bearerClient, clientOf, startBuiltSite } from '@playloft/api/testing';
import { range } from '@playloft/engine/rules';
import { type Figure, percentile, timeMs } from './figures';

const PROFILES_A_SECOND = 100;
const LOGINS_A_SECOND = 3;
const ROUND_SECONDS = 3;
const ROUNDS = 10;

const account = {
  email_address: 'bench@example.com',
  password: 'benchmark',
  user_name: 'Bench',
  mobile_number: '123456',
};

/** Sends on a fixed schedule whatever the answers do, so that a stall delays many and shows. */
function timesAtRate(perSecond: number, request: () => Promise<unknown>): Promise<number[]> {
  return Promise.all(
    range(perSecond * ROUND_SECONDS).map(async (index) => {
      await sleep((index * 1000) / perSecond);
      return timeMs(request);
    }),
  );
}

export default async function logins(): Promise<Figure[]> {
  const site = await startBuiltSite();
  try {
    const visitor = clientOf(site.url);
    const player = bearerClient(
      site.url,
      (await visitor.call('user/user_register', account)).token,
    );
    const readProfiles = (): Promise<number[]> =>
      timesAtRate(PROFILES_A_SECOND, () => player.call('user/get_my_profile'));
    const logIn = (): Promise<number[]> =>
      timesAtRate(LOGINS_A_SECOND, () => visitor.call('user/user_login', account));

    await Promise.all([readProfiles(), logIn()]);
    const quiet: number[] = [];
    const busy: number[] = [];
    for (const _round of range(ROUNDS)) {
      quiet.push(...(await readProfiles()));
      const [times] = await Promise.all([readProfiles(), logIn()]);
      busy.push(...times);
    }

    const [value, baseline] = [percentile(busy, 0.99), percentile(quiet, 0.99)];
    return [
      {
        measure: 'get_my_profile while three logins a second are hashed, p99',
        value,
        unit: 'ms',
        baseline: { name: 'the same with no logins', value: baseline },
        target: { text: 'at most 2 ×', met: value <= 2 * baseline },
      },
    ];
  } finally {
    await site.stop();
  }
}
