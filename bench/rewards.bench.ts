/** What achievements and quests add to a run, and a friends' board beside around-me. `BENCH_PLAYERS` shrinks the crowd. */
import { randomBytes } from 'node:crypto';
import {
  addCrowd,
  addFriends,
  query,
  removeFolder,
  startBuiltSite,
  temporaryFolder,
  tokensOf,
  WITH_BONUSES,
  WITHOUT_BONUSES,
} from '@playloft/api/testing';
import { at, range, verify, witnessOf } from '@playloft/engine/rules';
import { loadMeta, loadRules } from '@playloft/games/server';
import { type Measure, reading, type Subject, SUBMITTING } from './api/measures';
import { botRuns, GAME } from './bot-runs';
import { type Figure, median, timeMs } from './figures';

const PLAYERS = Number(process.env.BENCH_PLAYERS ?? 1_000_000);
const RUNNERS = 30_000;
const REGULARS = 3000;
const FRIENDS = 200;
const SOCIABLE_PLAYERS = 2000;
const WARMING_ROUNDS = 4;
const ROUNDS = 5;
const ROUND_SECONDS = 3;

async function withSite<Result>(
  flags: Record<string, string>,
  players: number,
  measure: (subject: Subject) => Promise<Result>,
): Promise<Result> {
  const settings = {
    JWT_SECRET: randomBytes(32).toString('hex'),
    DATA_DIR: await temporaryFolder(),
  };
  const site = await startBuiltSite({ ...settings, ...flags, HOST: '127.0.0.1' });
  try {
    const { databaseUrl } = site;
    const { rulesVersion } = at(await botRuns(), 0);
    await site.restart(() => addCrowd(databaseUrl, players, GAME, rulesVersion));
    const members = tokensOf(settings, players, RUNNERS);
    return await measure({
      origin: site.url.replace('localhost', '127.0.0.1'),
      databaseUrl,
      members,
    });
  } finally {
    await site.stop();
    await removeFolder(settings.DATA_DIR);
  }
}

/** The median rate of each, by turns and once they are warm. */
async function ratesOf(rivals: [Measure['run'], Subject][]): Promise<number[]> {
  const rates: number[][] = rivals.map(() => []);
  for (const _round of range(WARMING_ROUNDS + ROUNDS))
    for (const [index, [run, subject]] of rivals.entries())
      at(rates, index).push(await run(subject, ROUND_SECONDS));
  return rates.map((rounds) => median(rounds.slice(WARMING_ROUNDS)));
}

/** The same few play in every round, so once it is warm their runs earn little that is new. */
const submittingAgain: Measure['run'] = async (subject, seconds) => {
  await query(subject.databaseUrl, 'TRUNCATE paces');
  return SUBMITTING.run({ ...subject, members: subject.members.slice(0, REGULARS) }, seconds);
};

async function compareAwarding(measure: string, run: Measure['run']): Promise<Figure> {
  const [value = 0, without = 0] = await withSite(WITH_BONUSES, RUNNERS, (awarded) =>
    withSite(WITHOUT_BONUSES, RUNNERS, (plain) =>
      ratesOf([
        [run, awarded],
        [run, plain],
      ]),
    ),
  );
  return {
    measure,
    value,
    unit: 'a second',
    baseline: { name: 'with badges and quests off', value: without },
    target: {
      text: 'at least 0.91 ×, which is a tenth more for each',
      met: 1.1 * value >= without,
    },
  };
}

/** A replay looks for achievements even where they are off, so the figures above leave this out. */
async function looking(): Promise<Figure> {
  const [{ achievements = [] }, rules, runs] = await Promise.all([
    loadMeta(GAME),
    loadRules(GAME),
    botRuns(),
  ]);
  const replayAll = (isWatched: boolean): Promise<number> =>
    timeMs(() => {
      for (const run of runs)
        verify(rules, { seed: run.seed, level: 1, options: {} }, run, {
          witness: isWatched ? witnessOf(achievements) : undefined,
        });
    });
  const pairs: [number, number][] = [];
  for (const _round of range(41)) pairs.push([await replayAll(true), await replayAll(false)]);
  const msOf = (side: 0 | 1): number => median(pairs.map((pair) => pair[side])) / runs.length;
  return {
    measure: 'A replay that looks for achievements',
    value: msOf(0),
    unit: 'ms',
    baseline: { name: 'one that does not', value: msOf(1) },
  };
}

async function friendsBoard(): Promise<Figure> {
  const board = { navigate: GAME, period: 'all', around_me: true, limit: 11 };
  const asking = (expected: string, body: object): Measure['run'] =>
    reading('games/get_game_leaderboard', expected, { body: JSON.stringify(body) });
  const [value = 0, aroundMe = 0] = await withSite(WITH_BONUSES, PLAYERS, async (subject) => {
    const sociable = { ...subject, members: subject.members.slice(0, SOCIABLE_PLAYERS) };
    await addFriends(subject.databaseUrl, sociable.members, PLAYERS, FRIENDS);
    return ratesOf([
      [asking('"total":2%d%d,', { ...board, friends: true }), sociable],
      [asking('"me":{"rank":%d', board), sociable],
    ]);
  });
  return {
    measure: `A board of ${FRIENDS} friends among ${PLAYERS.toLocaleString('en')} players`,
    value,
    unit: 'a second',
    baseline: { name: 'around me', value: aroundMe },
    target: { text: 'at least 1 ×', met: value >= aroundMe },
  };
}

export default async function rewards(): Promise<Figure[]> {
  return [
    await compareAwarding('Runs of regular players', submittingAgain),
    await compareAwarding('First runs, each of which earns several badges', SUBMITTING.run),
    await looking(),
    await friendsBoard(),
  ];
}
