import { describeConformance } from '@playloft/engine/conformance';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { SHADE, stepFrom, SUNNY, wayHome } from './court';
import golden from './golden.json';
import { game } from './index';
import { LEVELS, turned } from './levels';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 15 },
  setups: [{ level: 45 }],
});

const court = { size: 4, ground: '#....d..........' };

it('keeps each friend to her own light, and refuses to strand the other', () => {
  const position = { friends: [8, 9], urns: [], sun: 0 };
  expect(stepFrom(court, position, { friend: SUNNY, way: 1 })).toBe('strands-shade');
  expect(stepFrom(court, position, { friend: SHADE, way: 1 })).toBe('too-bright');
  expect(stepFrom(court, { ...position, friends: [6, 1] }, { friend: SUNNY, way: 3 })).toBe(
    'too-dark',
  );
});

it('turns the shadows on a sundial', () => {
  const awning = { size: 4, ground: '#..a.d..........' };
  expect(
    stepFrom(awning, { friends: [6, 3], urns: [], sun: 0 }, { friend: SUNNY, way: 2 }),
  ).toMatchObject({ sun: 1 });
});

it('has a par that is the shortest way home, however a courtyard is turned', () => {
  for (const [index, plan] of LEVELS.entries()) {
    const shown = turned(plan, index % 4);
    expect(wayHome(shown, shown)).toHaveLength(plan.par);
  }
});
