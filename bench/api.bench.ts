/** Requests a second beside the yardstick's, with 1,000,000 players, and how that differs from 100,000. */
import { randomBytes } from 'node:crypto';
import {
  addCrowd,
  removeFolder,
  startBuiltSite,
  temporaryFolder,
  tokensOf,
} from '@playloft/api/testing';
import { at } from '@playloft/engine/rules';
import { compare, type Comparison } from './api/compare';
import { botRuns, GAME } from './bot-runs';
import { type Figure, residentMegabytes } from './figures';

const TOKENS = 50_000;

async function measureWith(
  players: number,
  rounds: number,
): Promise<{ rates: Comparison[]; megabytes: number }> {
  const settings = {
    JWT_SECRET: randomBytes(32).toString('hex'),
    DATA_DIR: await temporaryFolder(),
  };
  const site = await startBuiltSite({ ...settings, HOST: '127.0.0.1' });
  try {
    const { databaseUrl } = site;
    const { rulesVersion } = at(await botRuns(), 0);
    await site.restart(() => addCrowd(databaseUrl, players, GAME, rulesVersion));
    const origin = site.url.replace('localhost', '127.0.0.1');
    const members = tokensOf(settings, players, TOKENS);
    const rates = await compare({ origin, databaseUrl, members }, undefined, rounds);
    return { rates, megabytes: residentMegabytes(site.pid()) };
  } finally {
    await site.stop();
    await removeFolder(settings.DATA_DIR);
  }
}

export default async function api(): Promise<Figure[]> {
  const [small, large] = [await measureWith(100_000, 3), await measureWith(1_000_000, 5)];
  const rates = large.rates.map(
    ({ measure: { name, target }, perSecond, yardstick }, index): Figure => {
      const smaller = at(small.rates, index);
      return {
        measure: `${name} (${(smaller.perSecond / smaller.yardstick).toFixed(2)} × with a tenth of the players)`,
        value: perSecond,
        unit: 'a second',
        baseline: { name: 'the yardstick', value: yardstick },
        target: { text: `at least ${target} ×`, met: perSecond >= target * yardstick },
      };
    },
  );
  const baseline = { name: 'the same with a tenth of the players', value: small.megabytes };
  return [
    ...rates,
    { measure: 'The server’s memory afterwards', value: large.megabytes, unit: 'MB', baseline },
  ];
}
