import { describeConformance } from '@playloft/engine/conformance';
import { describe, expect, it } from 'vitest';
import { cardsOf } from '../kits/cards/deck';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { handOf, pointsOf } from './hands';
import { game } from './index';
import { flushDrawOf, gainsOf } from './prospects';

describeConformance(game, {
  bot,
  golden,
  seedsForSkill: 8,
  setups: [{ level: 17 }, { level: 20 }],
});

describe('poker hands', () => {
  it('occur as often as the published counts say', () => {
    const counts = {};
    const extend = (cards, from) => {
      if (cards.length === 5) {
        const hand = handOf(cards) ?? 'Nothing';
        counts[hand] = (counts[hand] ?? 0) + 1;
        return;
      }
      for (let card = from; card < 52; card += 1) {
        cards.push(card);
        extend(cards, card + 1);
        cards.pop();
      }
    };
    extend([], 0);
    expect(counts).toEqual({
      'royal-flush': 4,
      'straight-flush': 36,
      'four-of-a-kind': 624,
      'full-house': 3744,
      flush: 5108,
      straight: 10_200,
      'three-of-a-kind': 54_912,
      'two-pairs': 123_552,
      pair: 1_098_240,
      Nothing: 1_302_540,
    });
  });

  it('score a pair at once, but a flush only when it is whole', () => {
    expect(
      ['4S 4H', '2H 5H 9H JH', '2H 5H 9H JH KH'].map((hand) => pointsOf(cardsOf(hand))),
    ).toEqual([2, 0, 20]);
  });
});

it('foretells what the card in hand gains on each empty square', () => {
  const [first, second, inHand] = cardsOf('7S 7H 7D');
  const squares = [first, second, ...Array.from({ length: 23 }, () => null)];
  expect(gainsOf({ squares, deck: [inHand] }).slice(0, 8)).toEqual([0, 0, 8, 8, 8, 2, 2, 0]);
});

it('sees a flush draw only in an unfinished line of one suit', () => {
  const lines = ['2H', '2H 9H', '2H 9H 4S', '2H 9H 4H 5H KH'];
  expect(lines.map((line) => flushDrawOf(cardsOf(line)))).toEqual([
    undefined,
    2,
    undefined,
    undefined,
  ]);
});
