import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import {
  achievementsIn,
  autoplay,
  createReferee,
  createRng,
  range,
  resolveSetup,
  sum,
} from '@playloft/engine/rules';
import { scoreOf as scoreOfTune, stepSeconds } from '@playloft/engine/testing';
import { describe, expect, it } from 'vitest';
import { cardsOf, inOrder, suitOf } from '../kits/cards/deck';
import { PARLOUR } from '../kits/cards/view/parlour';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { match } from './match';
import { meta } from './meta';
import { opponent } from './opponent';
import { rules } from './rules';
import { playable, scoreOf } from './tricks';

const SHORT = { limit: '50' };

describeConformance(game, {
  bot,
  golden,
  skillSetup: { options: SHORT },
  setups: [5, 13].map((level) => ({ level, options: SHORT })),
});

describeMatch(game, match, {
  opponent,
  setup: { options: SHORT },
  matchesForStrength: 12,
  hidden(state, viewer, rng) {
    // What the viewer gave or was given is hers to know. Until the swap, she was given nothing.
    const lists = range(4)
      .filter((seat) => seat !== viewer)
      .flatMap((seat) => [
        state.hands[seat],
        ...(state.step === 'passing' ? [state.passed[seat]] : []),
      ]);
    const cards = rng.shuffled(lists.flat());
    for (const list of lists) list.splice(0, list.length, ...inOrder(cards.splice(0, list.length)));
    // Whoever is to open must still hold the two of clubs.
    const [two] = cardsOf('2C');
    const holder = lists.find((list) => list.includes(two));
    if (state.step !== 'playing' || !holder) return;
    const opener = state.hands[state.awaited[0]];
    [holder[holder.indexOf(two)], opener[0]] = [opener[0], two];
  },
});

function start(options = {}, level = 1, seed = 1) {
  const setup = { ...resolveSetup(meta, { options, level }), seats: 4 };
  return match.start(createRng(seed), setup);
}

const trickOf = (cards, leader = 0) =>
  cards ? cardsOf(cards).map((card, index) => ({ seat: (leader + index) % 4, card })) : [];
const LATER = { tricks: [trickOf('2C 3C 4C 5C')] };

function allowed(hand, trick, table = {}, options = {}) {
  return playable(cardsOf(hand), { ...start(options), trick: trickOf(trick), ...table });
}

/** Seat 0 takes every heart. The last trick is given. */
const allHearts = (last) => [
  trickOf('AH 2H 3H 4H'),
  trickOf('KH 5H 6H 7H'),
  trickOf('QH 8H 9H TH'),
  trickOf('JH 2D 3D 4D'),
  trickOf(last),
];

function playOn(state, seat, move) {
  const world = { rng: createRng(2), cue() {} };
  const isLegal = match.play(state, seat, move, world);
  while (match.toMove(state).length === 0 && !match.places(state)) match.tick(state, world);
  return isLegal;
}

describe('a trick', () => {
  it('is opened by the two of clubs', () => {
    expect(allowed('2C 9C AH', '')).toEqual(cardsOf('2C'));
  });

  it('is followed in suit, and otherwise with anything', () => {
    expect(allowed('9D AH QS', '4D', LATER)).toEqual(cardsOf('9D'));
    expect(allowed('9C AH QS', '4D', LATER)).toEqual(cardsOf('9C AH QS'));
  });

  it('takes no points if it is the first, unless there is nothing else or the house allows', () => {
    expect(allowed('9D AH QS', '2C')).toEqual(cardsOf('9D'));
    expect(allowed('AH QS', '2C')).toEqual(cardsOf('AH QS'));
    expect(allowed('9D AH QS', '2C', {}, { firstBlood: 'yes' })).toHaveLength(3);
  });

  it('is led with a heart only once they are broken, or from nothing but hearts', () => {
    expect(allowed('AH QS', '', LATER)).toEqual(cardsOf('QS'));
    expect(allowed('AH QS', '', { ...LATER, broken: true })).toHaveLength(2);
    expect(allowed('AH 2H', '', LATER)).toHaveLength(2);
  });

  it.each([
    ['no', false],
    ['yes', true],
  ])('with the queen breaks hearts: %s', (queenBreaks, broken) => {
    const state = { ...start({ queenBreaks }), ...LATER, step: 'playing', awaited: [0] };
    state.hands[0] = cardsOf('QS');
    playOn(state, 0, { card: cardsOf('QS')[0] });
    expect(state.broken).toBe(broken);
  });
});

describe('a hand', () => {
  it.each([
    [{}, '2S AS QS JD', [13, 13, 0, 0]],
    [{ jack: 'yes' }, '2S AS QS JD', [13, 3, 0, 0]],
    [{}, 'AS 2S QS JD', [0, 26, 26, 26]],
    [{ moonSubtracts: 'yes' }, 'AS 2S QS JD', [-26, 0, 0, 0]],
    [{ jack: 'yes' }, 'AS 2S QS JD', [-10, 26, 26, 26]],
  ])('with %j that ends %s scores %j', (options, last, points) => {
    expect(scoreOf({ ...start(options), tricks: allHearts(last) }).points).toEqual(points);
  });

  it('is passed left, right, across and then not at all', () => {
    const receivers = range(4).map((played) => {
      const sheet = range(played).map(() => ({ points: [0, 0, 0, 0], shooter: null }));
      const state = { ...start(), sheet, step: 'scoring', awaited: [0] };
      playOn(state, 0, { ready: true });
      if (state.step !== 'passing') return 'held';
      const [card] = state.hands[0];
      for (const seat of [2, 0, 3, 1]) playOn(state, seat, { pass: state.hands[seat].slice(0, 3) });
      return state.hands.findIndex((hand) => hand.includes(card));
    });
    expect(receivers).toEqual([1, 3, 2, 'held']);
  });

  it('is not passed with too few cards, one card thrice or another’s', () => {
    const state = start();
    const [one, two] = state.hands[0];
    for (const pass of [
      [one, two],
      [one, one, one],
      [one, two, state.hands[1][0]],
    ]) {
      expect(playOn(state, 0, { pass })).toBe(false);
    }
  });

  it('takes its house rules from the room, unless the player sets them', () => {
    expect(start({}, 5).house.jack).toBe(true);
    expect(start({ jack: 'no' }, 5).house.jack).toBe(false);
    expect(start({}, 13).step).toBe('settling');
  });
});

describe('a game', () => {
  it.each([
    [
      [0, 87, 20, 30],
      [1, 4, 2, 3],
    ],
    [[0, 86, 20, 30], undefined],
    [[0, 87, 13, 30], undefined],
  ])(
    'from totals of %j, with 13 more for each of the first two, has places %j',
    (points, places) => {
      const state = {
        ...start(),
        sheet: [{ points, shooter: null }],
        step: 'playing',
        awaited: [3],
      };
      Object.assign(state, { tricks: allHearts('2S').slice(0, 4), trick: trickOf('2S AS QS') });
      state.hands[3] = cardsOf('JD');
      playOn(state, 3, { card: cardsOf('JD')[0] });
      expect(match.places(state)).toEqual(places);
    },
  );

  it('gives out 26 points a hand, or 78 for a moon, whatever is played', () => {
    const rng = createRng(5);
    for (const seed of range(4)) {
      const referee = createReferee(match, { ...resolveSetup(meta), seats: 4 }, createRng(seed));
      while (!referee.reportTo(null).places) {
        const seat = rng.pick(referee.reportTo(null).toMove);
        expect(referee.judge(seat, rng.pick(referee.reportTo(seat).legal)).ok).toBe(true);
      }
      for (const { points, shooter } of referee.reportTo(null).seen.sheet) {
        expect(sum(points)).toBe(shooter === null ? 26 : 78);
      }
    }
  });

  it('earns the achievements that its score sheet bears out', () => {
    const earned = [0, 1, 4].flatMap((seed) => {
      const setup = { ...resolveSetup(meta), seed };
      const run = autoplay(rules, bot, setup);
      const { sheet } = run.state;
      const ids = achievementsIn(meta.achievements, rules, setup, run);
      expect(ids.includes('member')).toBe(run.status().phase === 'won');
      expect(ids.includes('moonshot')).toBe(sheet.some(({ shooter }) => shooter === 0));
      expect(ids.includes('clean-hands')).toBe(
        sheet.filter(({ points }) => points[0] <= 0).length >= 5,
      );
      return ids;
    });
    expect(earned).toEqual(expect.arrayContaining(['member', 'clean-hands', 'moonshot']));
  });
});

it('has a tune of a minute or more', () => {
  expect(scoreOfTune(PARLOUR).length * stepSeconds(PARLOUR)).toBeGreaterThan(60);
});

describe('a rival', () => {
  function choice(strength, hand, trick, tricks) {
    const state = { ...start({ passing: 'no' }), step: 'playing', awaited: [3], broken: true };
    Object.assign(state, { tricks, trick: trickOf(trick) });
    state.hands[3] = cardsOf(hand);
    return opponent(match.seenBy(state, 3), strength, createRng(1)).card;
  }

  it('who counts the cards leads no suit that has run out', () => {
    const clubs = ['2C 4C 5C 6C', '7C 8C 9C TC', 'JC QC KC AC'].map((cards) => trickOf(cards));
    expect(suitOf(choice('medium', '3C 9D', '', clubs))).toBe(1);
  });

  it('takes a heart to stop a moon, and otherwise ducks', () => {
    const moon = [trickOf('AH 2H 3H 4H'), trickOf('AS QS 2S 3S')];
    const shared = [trickOf('AH 2H 3H 4H'), trickOf('2S QS AS 3S')];
    expect([choice('medium', '5H KH', 'QH 6H 7H', moon)]).toEqual(cardsOf('KH'));
    expect([choice('medium', '5H KH', 'QH 6H 7H', shared)]).toEqual(cardsOf('5H'));
  });
});
