import { expect, test } from 'vitest';
import { withinTime } from './replay-worker';

test('a replay that never ends is stopped, and the next one runs', () => {
  const endless = () => {
    for (;;);
  };
  expect(withinTime(20, endless)).toEqual({ ok: false, fault: 'too-slow' });

  const verdict = { ok: true, score: 5, phase: 'won' } as const;
  expect(withinTime(60_000, () => verdict)).toBe(verdict);
});
