import { describe, expect, it } from 'vitest';
import { achievementsIn, moves, range } from './index';

/** Jumps of any length, until ten steps are made. Landing beyond them loses. */
const rules = {
  version: 1,
  move: moves.fields({ steps: moves.int(1, 9) }),
  start: () => ({ place: 0 }),
  play(state, { steps }, { cue }) {
    state.place += steps;
    cue({ kind: 'jumped', steps, landing: { place: state.place }, passed: range(steps) });
    return true;
  },
  status: ({ place }) =>
    ({ phase: place < 10 ? 'waiting' : place === 10 ? 'won' : 'lost', score: place }) as const,
  undoable: () => true,
};

function earns(condition, played, { level = 1, options = {} } = {}) {
  const log = played.map((move) => [0, typeof move === 'number' ? { steps: move } : move]);
  const achievement = { id: 'feat', name: 'Feat', description: 'Do it.', ...condition };
  const ids = achievementsIn([achievement], rules, { seed: 1, level, options }, { ticks: 0, log });
  return ids.includes('feat');
}

describe('an achievement', () => {
  it('counts the cues that fit its pattern', () => {
    const twoLeaps = { cue: { kind: 'jumped', steps: { atLeast: 4, atMost: 5 } }, times: 2 };
    expect(earns(twoLeaps, [4, 5, 1])).toBe(true);
    expect(earns(twoLeaps, [4, 6])).toBe(false);
    expect(earns({ cue: { kind: 'fell' } }, [4, 6])).toBe(false);
  });

  it('looks inside a cue’s objects, and at the length of its lists', () => {
    expect(earns({ cue: { landing: { place: 4 } } }, [4, 6])).toBe(true);
    expect(earns({ cue: { landing: { place: 4 } } }, [6, 4])).toBe(false);
    expect(earns({ cue: { passed: { length: { atLeast: 7 } } } }, [3, 7])).toBe(true);
    expect(earns({ cue: { passed: { length: { atLeast: 7 } } } }, [4, 6])).toBe(false);
  });

  it('can forbid a cue', () => {
    expect(earns({ without: { steps: 1 } }, [4, 6])).toBe(true);
    expect(earns({ without: { steps: 1 } }, [1, 9])).toBe(false);
  });

  it('needs all of the result, the level and the options', () => {
    const feat = { won: true, leastLevel: 3, options: { pace: 'fast' } };
    const setup = { level: 3, options: { pace: 'fast' } };
    expect(earns(feat, [4, 6], setup)).toBe(true);
    expect(earns(feat, [4, 7], setup)).toBe(false);
    expect(earns(feat, [4, 6], { ...setup, level: 2 })).toBe(false);
    expect(earns(feat, [4, 6], { ...setup, options: { pace: 'slow' } })).toBe(false);
    expect(earns({ leastScore: 11 }, [4, 7])).toBe(true);
    expect(earns({ leastScore: 11 }, [4, 6])).toBe(false);
  });

  it('forgets what was undone', () => {
    const twoFours = { cue: { steps: 4 }, times: 2 };
    expect(earns(twoFours, [4, 'hint', 'undo', 4, 6])).toBe(false);
    expect(earns(twoFours, [4, 1, 'undo', 4, 2])).toBe(true);
  });

  it.each([[[4]], [[4, 'resign']], [[4, 60]], [[4, 6, 1]]])('is not earned by %j', (played) => {
    expect(earns({ cue: { steps: 4 } }, played)).toBe(false);
  });
});
