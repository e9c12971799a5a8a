import { describeConformance } from '@playloft/engine/conformance';
import { range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import { isShaded, SHADE, stepFrom, SUNNY, wayHome } from './court';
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

it('slides over ice, comes up the other well, and keeps a lattice for Shade', () => {
  const sunnyAfter = (row: string) => {
    const next = stepFrom(
      { size: 4, ground: `${row}...........a` },
      { friends: [0, 15], urns: [], sun: 1 },
      { friend: SUNNY, way: 0 },
    );
    return typeof next === 'string' ? next : next.friends[SUNNY];
  };
  expect(['.ii.', '.i~.', '.w~w', '.r..', '.f..'].map(sunnyAfter)).toEqual([3, 1, 3, 1, 'blocked']);
});

it('has a par that is the shortest way home, however a courtyard is turned', () => {
  for (const [index, plan] of LEVELS.entries()) {
    const shown = turned(plan, index % 4);
    expect(wayHome(shown, shown)).toHaveLength(plan.par);
  }
});

it('springs over a pool, and lets Sunny stand in twilight', () => {
  const sunnyAfter = (row: string, sun: number) => {
    const next = stepFrom(
      { size: 4, ground: `${row}...........a` },
      { friends: [0, 15], urns: [], sun },
      { friend: SUNNY, way: 0 },
    );
    return typeof next === 'string' ? next : next.friends[SUNNY];
  };
  expect([sunnyAfter('.j~.', 1), sunnyAfter('..#.', 2), sunnyAfter('.t#.', 2)]).toEqual([
    3,
    'too-dark',
    1,
  ]);
});

it('lights beside a lantern, shades beside a parasol, and lengthens a shadow from a plinth', () => {
  const shadesOf = (row: string) =>
    range(4).filter((cell) =>
      isShaded(
        { size: 4, ground: row.padEnd(16, '.') },
        { friends: [0, 15], urns: [], sun: 0 },
        cell,
      ),
    );
  expect(['....', '..k.', '...u', 's...'].map(shadesOf)).toEqual([[1], [], [1, 2], [1, 2, 3]]);
});

it('brings something new to every fifth courtyard', () => {
  const elementsAt = (level: number) => [
    ...LEVELS[level - 1].ground.split(''),
    LEVELS[level - 1].urns.length,
  ];
  expect(longestLull(LEVELS.length, elementsAt)).toBe(5);
});
