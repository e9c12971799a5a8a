import { createRng, range } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { heldBy } from '../cardroom/turns';
import { cardsOf } from '../cards/deck';
import { instinct } from './instinct';
import { positionOf, unpacked } from './position';
import { beginHand, dealHands, gather, placeBid, playable, playCard, winnerOf } from './tricks';

const FREE = { partners: true, mustBeat: false, mustTrump: false, spadesLocked: true };
const BEAT = { partners: false, mustBeat: true, mustTrump: false, spadesLocked: false };
const STRICT = { ...BEAT, mustTrump: true, spadesLocked: true };

const trickOf = (cards) => (cards ? cardsOf(cards).map((card, seat) => ({ seat, card })) : []);

describe('tricks with spades as trumps', () => {
  it.each([
    ['KH AH 2H AD', 1],
    ['AH KH 2S AD', 2],
    ['AH 3S 2S 4S', 3],
  ])('gives %s to seat %i', (cards, seat) => {
    expect(winnerOf(trickOf(cards)).seat).toBe(seat);
  });

  it.each([
    ['keeps spades from the lead', FREE, '', '2H AS', '2H'],
    ['lets a hand of spades lead', FREE, '', '2S AS', '2S AS'],
    ['lets a card duck', FREE, '9H', '2H KH AS', '2H KH'],
    ['lets a void discard', FREE, '9H', '2D AS', '2D AS'],
    ['makes a card head the trick', BEAT, '9H', '2H KH AS', 'KH'],
    ['frees the suit once it is trumped', BEAT, '9H 2S', '2H KH AS', '2H KH'],
    ['makes a void overtrump', BEAT, '9H 5S', '2D 3S 8S', '8S'],
    ['frees a void that cannot overtrump', BEAT, '9H 5S', '2D 3S', '2D 3S'],
    ['wastes a trump at a strict table', STRICT, '9H 5S', '2D 3S', '3S'],
  ])('%s', (_rule, duties, trick, hand, allowed) => {
    expect(playable(cardsOf(hand), { duties, trick: trickOf(trick), tricks: [] })).toEqual(
      cardsOf(allowed),
    );
  });

  it.each([FREE, BEAT, STRICT])('has an instinct for legal cards alone under %j', (duties) => {
    for (const seed of range(25)) {
      const world = { rng: createRng(seed), cue() {} };
      const state = { duties, dealer: 3, trick: [] };
      beginHand(state, dealHands(world.rng));
      for (const _bid of range(4))
        placeBid(state, state.awaited[0], world.rng.int(duties.partners ? 0 : 1, 3), world);
      for (const _card of range(52)) {
        const [seat] = state.awaited;
        const card = unpacked(
          instinct(positionOf({ ...state, ...heldBy(state.hands, seat) }, seat)),
        );
        expect(playCard(state, seat, card, world)).toBe(true);
        if (state.step === 'gathering') gather(state, world);
      }
    }
  });
});
