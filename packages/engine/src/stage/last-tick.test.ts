import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createLastTick } from './last-tick';

it('gives a field as it was, whatever it held before', () => {
  const values = fc.array(fc.jsonValue({ maxDepth: 3 }), { minLength: 2 });
  const check = fc.property(values, (history) => {
    const lastTick = createLastTick();
    const read = () => (lastTick.of({ ball: 'now' }) as { ball: unknown }).ball;
    expect(read()).toBe('now');
    for (const ball of history) {
      lastTick.keep({ ball });
      expect(read()).toEqual(ball);
    }
  });
  fc.assert(check, { seed: 20 });
});

it('keeps a copy, and never looks at a field that no view has read', () => {
  const state = {
    ball: { x: 1 },
    get track() {
      throw new Error('The track was copied');
    },
  };
  const lastTick = createLastTick();
  expect((lastTick.of(state) as typeof state).ball.x).toBe(1);
  lastTick.keep(state);
  state.ball.x = 2;
  expect((lastTick.of(state) as typeof state).ball.x).toBe(1);
});
