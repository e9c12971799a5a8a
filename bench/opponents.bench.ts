/** The longest that each match game's strongest computer thinks, beside its weakest. */
import { createReferee, createRng, resolveSetup, type Strength } from '@playloft/engine/rules';
import { loadMatch, loadMeta, slugs } from '@playloft/games/server';
import type { Figure } from './figures';

const MOST_MOVES = 150;
/** The slow phone is four times slower, and has a second. */
const MOST_MS = 250;

async function longestThoughtMs(slug: string, strength: Strength): Promise<number | undefined> {
  const [meta, game] = await Promise.all([loadMeta(slug), loadMatch(slug)]);
  if (!meta.seats || !game) return undefined;
  const rng = createRng(1);
  const setup = { ...resolveSetup(meta, {}), seats: Math.max(2, meta.seats.least) };
  const referee = createReferee(game.match, setup, rng);
  let longestMs = 0;
  for (let moves = 0; moves < MOST_MOVES; moves += 1) {
    const [seat] = referee.reportTo(null).toMove;
    if (seat === undefined) break;
    const { seen } = referee.reportTo(seat);
    const startMs = performance.now();
    const move = game.opponent(seen, strength, rng);
    longestMs = Math.max(longestMs, performance.now() - startMs);
    referee.judge(seat, move);
  }
  return longestMs;
}

export default async function opponents(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const slug of slugs) {
    const [weakestMs, value] = [
      await longestThoughtMs(slug, 'easy'),
      await longestThoughtMs(slug, 'hard'),
    ];
    if (weakestMs === undefined || value === undefined) continue;
    figures.push({
      measure: `${slug}, longest thought`,
      value,
      unit: 'ms',
      baseline: { name: 'the weakest', value: weakestMs },
      target: { text: `${MOST_MS} ms or less`, met: value <= MOST_MS },
    });
  }
  return figures;
}
