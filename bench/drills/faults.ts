/** The ways in which the drills break a site. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { SmallDisk } from '@playloft/api/testing';
import { gamePath } from '@playloft/contracts';
import { GAME } from '../bot-runs';
import type { Cluster, Stack } from './stack';

/** Each returns once its fault has been taken away again. */
export type Faults<Part> = Record<string, (stack: Stack<Part>, outageMs: number) => Promise<void>>;

/** A game's page and its code must still come, since playing needs no database. */
async function checkGamesAreServed({ url }: Stack): Promise<void> {
  const page = await (await fetch(url + gamePath(GAME))).text();
  const [, script] = /(?:src|href)="(\/assets\/[^"]+\.js)"/.exec(page) ?? [];
  if (!script || !(await fetch(url + script)).ok) throw new Error('A game’s page was not served');
  if ((await fetch(`${url}/readyz`)).status !== 503) throw new Error('/readyz hid the outage');
}

const ON_ANY_DATABASE: Faults<unknown> = {
  async 'Stop the mail server'({ mail }, outageMs) {
    await mail.stop();
    await sleep(outageMs);
    await mail.start();
  },
  async 'Crash the worker threads'(stack) {
    process.kill(stack.pid(), 'SIGUSR2');
  },
  async 'kill -9 the API'(stack) {
    await stack.killServer();
    await stack.startServer();
  },
};

export const ON_POSTGRES: Faults<Cluster> = {
  ...ON_ANY_DATABASE,
  async 'Crash and restart Postgres'(stack, outageMs) {
    await stack.store.crash();
    await checkGamesAreServed(stack);
    await sleep(outageMs);
    await stack.store.start();
  },
};

export const ON_EMBEDDED: Faults<SmallDisk> = {
  ...ON_ANY_DATABASE,
  async 'Fill the disk'(stack, outageMs) {
    await stack.store.fill(0);
    await sleep(outageMs);
    await checkGamesAreServed(stack);
    await stack.store.makeRoom();
  },
};
