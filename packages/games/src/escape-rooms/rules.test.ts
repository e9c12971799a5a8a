import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { isCode, needOf, planRoom, ROOMS, VISITS } from './plans';
import { rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 12 }, { level: 24 }, { level: 25 }, { level: 32 }],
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
