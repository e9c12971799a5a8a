import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { isCode, locksAt, needOf, planRoom, ROOMS, VISITS } from './plans';
import { rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 12 }, { level: 24 }, { level: 32 }, { level: 40 }],
});

it('hides what each lock needs in a box before it, and hangs every clue', () => {
  for (const level of range(ROOMS * VISITS).map((index) => index + 1))
    for (const seed of range(20)) {
      const { boxes, wall } = planRoom(level, createRng(seed));
      boxes.forEach(({ lock }, box) => {
        const need = needOf(lock);
        if (need) expect(boxes.slice(0, box).map(({ prize }) => prize)).toContain(need);
        expect(wall.includes(box)).toBe(isCode(lock));
      });
    }
});

it('opens nothing with a tool that she lacks, and keeps the door shut', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: { pet: 'fox' } });
  expect([run.play({ box: 1, use: 'key' }), run.play({ leave: true })]).toEqual([false, false]);
});

it('brings a new lock at least every five rooms', () => {
  expect(longestLull(ROOMS * VISITS, locksAt)).toBe(5);
});

it('fills two hours, at 30 seconds to look round a room, 30 for a code and 10 for a tool', () => {
  const rooms = range(ROOMS * VISITS).map(
    (index) => 30 + sum(locksAt(index + 1).map((lock) => (isCode(lock) ? 30 : 10))),
  );
  expect(sum(rooms) / 60).toBeGreaterThan(120);
});
