import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range, sum } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { ask, TOP_RUNG } from './questions';
import { RACES } from './races';
import { rules } from './rules';

describeConformance(game, { bot, golden, solvable: true, setups: [{ level: 20 }] });

/** Reads a question as a person would, with the answer in place of the question mark. */
function holds({ words, answer }) {
  const valueOf = (side) =>
    sum(
      side
        .replace('Half of', '0.5 ×')
        .replace('% of', ' ÷ 100 ×')
        .replace('− ', '+ -')
        .split(' + ')
        .map((term) =>
          term.split(' × ').reduce(
            (product, factor) =>
              product *
              factor
                .split(' ÷ ')
                .map(Number)
                .reduce((a, b) => a / b),
            1,
          ),
        ),
    );
  const [left, right] = words.replaceAll('?', answer).split(' = ');
  return Math.abs(valueOf(left) - valueOf(right)) < 1e-9;
}

describe('math sprint', () => {
  it('asks only true questions, with four different whole choices', () => {
    const rng = createRng(1);
    for (const topic of RACES.flatMap(({ topics }) => topics)) {
      for (const question of range(50).map((index) => ask(topic, 1 + (index % TOP_RUNG), rng))) {
        expect(holds(question), question.words).toBe(true);
        expect(
          new Set(question.choices.filter((choice) => Number.isInteger(choice) && choice >= 0))
            .size,
        ).toBe(4);
      }
    }
  });

  it('grows harder with quick answers, and easier after a wrong one', () => {
    const run = createRun(rules, { seed: 1, level: 4, options: {} });
    const right = () => run.state.question.choices.indexOf(run.state.question.answer);
    for (const _ of range(4)) run.play({ choice: right() });
    expect(run.state.rung).toBe(3);
    run.play({ choice: (right() + 1) % 4 });
    expect([run.state.rung, run.play({ choice: right() })]).toEqual([2, false]);
  });
});
