import { describeConformance } from '@playloft/engine/conformance';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { describe, expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { objectionTo } from './rules';
import { ANSWERS, marksOf } from './words';

describeConformance(game, { bot, golden, setups: [{ options: { mode: 'strict' } }] });

describe('five letters', () => {
  it.each([
    ['speed', 'abide', 'aaeae'],
    ['allee', 'apple', 'reaar'],
    ['geese', 'those', 'aaarr'],
    ['lolly', 'allow', 'eeraa'],
  ])('marks the repeated letters of %s against %s', (guess, answer, marks) => {
    expect(
      marksOf(guess, answer)
        .map((mark) => mark[0])
        .join(''),
    ).toBe(marks);
  });

  it('has hundreds of answers, and none is obscene', () => {
    const matcher = new RegExpMatcher({
      ...englishDataset.build(),
      ...englishRecommendedTransformers,
    });
    expect(ANSWERS.everyday.length).toBeGreaterThan(600);
    const isUnfit = (word) => matcher.hasMatch(word) || ['thous', 'appal', 'datum'].includes(word);
    expect(ANSWERS.everyday.filter(isUnfit)).toEqual([]);
  });

  it('says why a guess is refused', () => {
    const objection = (typed) =>
      objectionTo({ typed, answer: 'crane', guesses: ['cloth', 'charm'], hard: true });
    expect(['cra', 'czzzz', 'cloth', 'brace', 'clamp', 'crate'].map(objection)).toEqual([
      'Too short',
      'Not in the word list',
      'Already tried',
      'Letter 1 must be C',
      'It must hold R',
      undefined,
    ]);
  });
});
