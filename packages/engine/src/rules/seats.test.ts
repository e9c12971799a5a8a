import { describe, expect, it } from 'vitest';
import { leaksIn } from '../testing/secrets';
import {
  createReferee,
  createRng,
  createRun,
  type MatchRules,
  moves,
  placesBy,
  range,
  seatAtDevice,
  tableRules,
} from './index';

/** All bid at once and in secret. After a pause the bids are shown, and the highest wins. */
const auction: MatchRules<{ bids: number[]; pause: number }, { bid: number }> = {
  version: 1,
  move: moves.fields({ bid: moves.int(1, 9) }),
  start: (_rng, { seats }) => ({ bids: range(seats).map(() => 0), pause: 3 }),
  toMove: ({ bids }) => range(bids.length).filter((seat) => bids[seat] === 0),
  play(state, seat, { bid }, { cue }) {
    if (bid === 9) return false;
    state.bids[seat] = bid;
    cue({ seat });
    return true;
  },
  tick(state, { cue }) {
    state.pause -= 1;
    if (state.pause === 0) cue('shown');
  },
  seenBy: ({ bids, pause }, seat) => bids.map((bid, one) => (one === seat || !pause ? bid : null)),
  legal: () => range(8).map((index) => ({ bid: index + 1 })),
  places: ({ bids, pause }) => (pause === 0 ? placesBy(bids) : undefined),
};
const opponent = (_seen, strength) => ({ bid: { easy: 2, medium: 4, hard: 6 }[strength] });

function runWith(sitters, bids, chooser = opponent) {
  const table = {
    sitters: () => sitters,
    opponent: chooser,
    thinkingTicks: () => 5,
    score: () => 1,
  };
  const run = createRun(tableRules(auction, table), { seed: 1, level: 1, options: {} });
  for (const bid of bids) run.play({ bid });
  while (run.tick());
  return run;
}

describe('a match at one device', () => {
  it('waits for the person, and then lets each computer think', () => {
    expect(runWith(['easy', 'person', 'hard'], []).ticks).toBe(0);
    const run = runWith(['easy', 'person', 'hard'], [7]);
    expect(run.state.bids).toEqual([2, 7, 6]);
    expect(run.ticks).toBe(2 * 5 + 3);
  });

  it.each([
    ['won', ['person', 'medium'], [5]],
    ['drawn', ['person', 'medium'], [4]],
    ['lost', ['person', 'medium'], [3]],
    ['won', ['person', 'person'], [3, 5]],
    ['drawn', ['person', 'person'], [3, 3]],
    ['won', ['person', 'person', 'easy'], [3, 3]],
  ])('is %s by %j bidding %j', (phase, sitters, bids) => {
    expect(runWith(sitters, bids).status().phase).toBe(phase);
  });

  it('shows a computer only what its seat sees', () => {
    const shown: unknown[] = [];
    runWith(['person', 'easy'], [7], (seen) => (shown.push(seen), { bid: 1 }));
    expect(shown).toEqual([[null, 0]]);
  });

  it('throws at a computer’s illegal move, where it would otherwise hang', () => {
    expect(() => runWith(['person', 'easy'], [7], () => ({ bid: 9 }))).toThrow('seat 1');
  });

  it('passes the device from person to person', () => {
    const eyesAfter = (bids) => {
      const { state } = runWith(['person', 'person'], bids);
      return seatAtDevice(auction, state, state.sitters);
    };
    expect([[], [1], [1, 2]].map(eyesAfter)).toEqual([0, 1, null]);
  });
});

describe('a referee', () => {
  it('names what is wrong with a move, and runs the clock after a good one', () => {
    const referee = createReferee(auction, { seats: 2, options: {} }, createRng(1));
    expect(referee.judge(1, { bid: 3 })).toEqual({ ok: true, cues: [[0, { seat: 1 }]] });
    expect(referee.judge(1, { bid: 4 })).toMatchObject({ refusal: 'out-of-turn' });
    expect(referee.judge(0, { bid: 0.5 })).toMatchObject({ refusal: 'malformed-move' });
    expect(referee.judge(0, { bid: 9 })).toMatchObject({ refusal: 'illegal-move' });
    expect(referee.reportTo(1)).toMatchObject({ toMove: [0], seen: [null, 3], legal: [] });
    expect(referee.reportTo(0).legal).toHaveLength(8);
    expect(referee.judge(0, { bid: 2 })).toMatchObject({
      cues: [
        [0, { seat: 0 }],
        [3, 'shown'],
      ],
    });
    expect(referee.reportTo(null)).toMatchObject({ toMove: [], seen: [2, 3], places: [2, 1] });
  });
});

describe('the search for leaks', () => {
  const disguise = (state, viewer) => {
    state.bids = state.bids.map((bid, seat) => (seat === viewer || bid === 0 ? bid : bid + 1));
  };
  const leaksOf = (changes, hide = disguise) =>
    leaksIn({ ...auction, ...changes }, { seats: 3, options: {} }, opponent, hide);

  it('passes a discreet match', () => expect(leaksOf({})).toEqual([]));

  it('finds a secret in seenBy', () => {
    expect(leaksOf({ seenBy: (state) => state })).toEqual(['seenBy shows something hidden']);
  });

  it('finds a secret in a cue', () => {
    const tick = (state, { cue }) => cue([--state.pause, state.bids]);
    expect(leaksOf({ tick })).toEqual(['a cue shows something hidden']);
  });

  it('is not satisfied by a disguise that does nothing', () => {
    expect(leaksOf({}, () => {})).toEqual(['the disguise shuffles nothing']);
  });
});
