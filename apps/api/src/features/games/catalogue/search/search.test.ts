import { loadMeta, slugs } from '@playloft/games/server';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { testArcade } from '../../../../testing/games';
import { LATER_QUERIES } from '../../../../testing/later-queries';
import { QUERIES } from '../../../../testing/queries';
import { sharedSite } from '../../../../testing/site';
import { rank } from '../scores';
import { createNames, searchKeyOf } from './names';

const metas = await Promise.all(slugs.map(loadMeta));
const site = await sharedSite({ arcade: testArcade(metas) });
const search = (query: string, more = {}) =>
  site.visitor.call('games/list_games', { query, limit: 100, ...more });
const slugsFor = async (query: string) => (await search(query)).games.map(({ slug }) => slug);

test.each([
  [100, 95, QUERIES],
  [40, 38, LATER_QUERIES],
])(
  'of %i queries, at least %i have a right game in the first three',
  async (all, least, queries) => {
    const missed = [];
    for (const [query, right] of queries) {
      const firstThree = (await slugsFor(query)).slice(0, 3);
      if (!firstThree.some((slug) => right.includes(slug))) missed.push({ query, firstThree });
    }
    expect(queries).toHaveLength(all);
    expect(all - missed.length, JSON.stringify(missed)).toBeGreaterThanOrEqual(least);
  },
);

test('every game is first for its own name, and is offered at each letter of it', async () => {
  for (const { name, slug } of metas) {
    expect((await slugsFor(name))[0], name).toBe(slug);
    for (let end = 1; end < name.length; end += 3) {
      expect(await slugsFor(name.slice(0, end)), name.slice(0, end)).toContain(slug);
    }
  }
});

describe('a search', () => {
  test.each([
    ['car', ['parking-pro-xtreme', 'wheels-of-escape', 'hill-top-heroes']],
    ['car games', ['parking-pro-xtreme', 'wheels-of-escape', 'hill-top-heroes']],
    ['car gam', ['parking-pro-xtreme', 'wheels-of-escape', 'hill-top-heroes']],
    ['cargames', ['parking-pro-xtreme', 'wheels-of-escape', 'hill-top-heroes']],
    ['bike', ['moto-highway-rush']],
    [
      'driving',
      [
        'kart-cup',
        'parking-pro-xtreme',
        'wheels-of-escape',
        'hill-top-heroes',
        'moto-highway-rush',
      ],
    ],
    ['football', ['goal-clash', 'kick-heads', 'finger-soccer-frenzy', 'soccer-sprint']],
    ['draughts', ['checkers']],
    ['billiards', ['8ball-pool-pro']],
    ['shooting', ['star-defender', 'top-down-trigger']],
    ['word', ['word-wheel', 'word-hunter-challenge', 'five-letters']],
    ['hedgehog', ['apple-collector-conquest']],
    ['ШАХМАТЫ', ['chess']],
    ['国际象棋游戏', ['chess']],
    ['🏀', ['swipe-throw']],
  ])('for %j has %j on its first screen', async (query, wanted) => {
    expect((await slugsFor(query)).slice(0, 12)).toEqual(expect.arrayContaining(wanted));
  });

  test('for two players finds just the games that seat two, however it is put', async () => {
    const forTwo = metas.filter(({ tags }) => (tags?.players ?? 1) > 1);
    for (const query of ['2 player', 'two player', '2-Player Games', '2player', 'two playrs']) {
      expect((await slugsFor(query)).sort(), query).toEqual(forTwo.map(({ slug }) => slug));
    }
  });

  test('with a slip says what it took her to mean, also in half a word', async () => {
    expect(await search('solitare')).toMatchObject({ approximate: true, corrected: 'solitaire' });
    expect((await search('blok burst')).corrected).toBe('block burst');
    expect((await slugsFor('minsw'))[0]).toBe('minesweeper');
  });

  test('for what no game is about offers the nearest', async () => {
    const { games, approximate, corrected } = await search('badminton', { limit: 5 });
    expect({ approximate, corrected }).toEqual({ approximate: true, corrected: undefined });
    expect(games.map(({ category }) => category.includes('Sports'))).toEqual(Array(5).fill(true));
  });

  test('pages through its results', async () => {
    const first = await search('ball', { limit: 4 });
    const rest = await search('ball', { cursor: first.next_cursor });
    expect([...first.games, ...rest.games]).toEqual((await search('ball')).games);
  });

  test('takes any text', async () => {
    const text = fc
      .string({ unit: 'grapheme', maxLength: 20 })
      .filter((text) => !text.includes('\0'));
    const property = fc.asyncProperty(text, async (query) => {
      const { games, total } = await search(query);
      expect(games).toHaveLength(Math.min(total, 100));
    });
    await fc.assert(property, {
      seed: 1,
      numRuns: 100,
      examples: [['__proto__'], ['constructor']],
    });
  });
});

/** Few characters, so that names often hold the query, and hold a piece twice. */
const textOf = (maxLength) =>
  fc.string({ unit: fc.constantFrom('a', 'A', 'á', 'b', ' ', '-', '🎲'), maxLength, size: 'max' });

test('the index of names finds what reading every name finds', () => {
  const lists = fc.array(textOf(16), { maxLength: 40, size: 'max' });
  const property = fc.property(lists, textOf(7), (list, query) => {
    const [keys, key] = [list.map(searchKeyOf), searchKeyOf(query)];
    const [names, scores] = [createNames(), new Uint16Array(keys.length)];
    for (const name of keys) names.add(name);
    names.scoreHolders(query, scores, 1);
    expect([...scores]).toEqual(keys.map((name) => (key && name.includes(key) ? 1 : 0)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('ranking gives what sorting every score gives', () => {
  const games = fc.array(fc.tuple(fc.nat(4), fc.nat(1)), { maxLength: 40, size: 'max' });
  const property = fc.property(games, fc.nat(45), (games, wanted) => {
    const scores = Uint16Array.from(games, ([score]) => score);
    const shown = Uint8Array.from(games, ([, isShown]) => isShown);
    const sorted = [...games.keys()]
      .filter((place) => scores[place] && shown[place])
      .sort((one, other) => scores[other] - scores[one]);
    expect(rank(scores, shown, wanted)).toEqual({
      total: sorted.length,
      places: sorted.slice(0, wanted),
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
