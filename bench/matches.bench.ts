/** From a move being sent to its reaching the other player's socket, beside boardgame.io's server. */
import { startBuiltSite } from '@playloft/api/testing';
import { type Figure, percentile } from './figures';
import { startBoardgame } from './matches/boardgame';
import { delaysMs, type Load } from './matches/load';
import { playloftAt } from './matches/playloft';

const LOAD: Load = { matches: Number(process.env.MATCHES ?? 2000), moves: 6 };
const TARGET_MS = 50;

export default async function matches(): Promise<Figure[]> {
  const site = await startBuiltSite();
  const ours = await delaysMs(playloftAt(site.url), LOAD).finally(site.stop);
  const boardgame = await startBoardgame();
  const theirs = await delaysMs(boardgame.open, LOAD).finally(() => boardgame.stop());

  const figure = (which: string, share: number): Figure => ({
    measure: `A move reaches the other player, in ${LOAD.matches} matches, ${which}`,
    value: percentile(ours, share),
    unit: 'ms',
    baseline: { name: 'boardgame.io, which stores nothing', value: percentile(theirs, share) },
  });
  const late = figure('95th percentile', 0.95);
  const target = { text: `at most ${TARGET_MS} ms`, met: late.value <= TARGET_MS };
  return [figure('median', 0.5), { ...late, target }];
}
