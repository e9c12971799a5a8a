import { createReferee, createRng, resolveSetup } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { loadMatch, loadMeta, slugs } from '../src/server';

const tableGames = (await Promise.all(slugs.map(loadMeta))).filter(({ seats }) => seats);

describe('a server that knows no game', () => {
  it.each(tableGames)('can open $slug and judge a first move', async (meta) => {
    const { match, opponent } = (await loadMatch(meta.slug))!;
    const rng = createRng(1);
    const referee = createReferee(match, { ...resolveSetup(meta), seats: meta.seats!.most }, rng);
    const seat = rng.pick(referee.reportTo(null).toMove);
    const move = opponent(referee.reportTo(seat).seen, 'easy', rng);
    expect(referee.judge(seat, move).ok).toBe(true);
  });

  it('finds no match in a game for one', async () => {
    expect(await loadMatch('sudoku')).toBeUndefined();
  });
});
