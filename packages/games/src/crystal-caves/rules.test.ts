import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, range, vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { CAVES, placeAt, tileAt } from './cave';
import golden from './golden.json';
import { game } from './index';
import { BODY, type Miner, minerAt, stepMiner } from './miner';
import { rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 15 }, { level: 36, options: { miner: 'flint' } }],
});

function heightsOf(miner: Miner, isHeld: (tick: number) => boolean) {
  return range(60).map((tick) => {
    stepMiner(CAVES[0], miner, { run: 0, jump: isHeld(tick) }, tick);
    return 8 - miner.y;
  });
}

it('jumps higher the longer Jump is held', () => {
  expect(Math.max(...heightsOf(minerAt({ x: 3, y: 8 }), (tick) => tick < 3))).toBeLessThan(2);
  expect(Math.max(...heightsOf(minerAt({ x: 3, y: 8 }), () => true))).toBeGreaterThan(2.9);
});

it('forgives a jump pressed just before landing, or just after an edge', () => {
  const falling = { ...minerAt({ x: 3, y: 7.3 }), vy: 0.2, airTicks: 30 };
  expect(Math.max(...heightsOf(falling, () => true))).toBeGreaterThan(2.9);
  expect(Math.max(...heightsOf(minerAt({ x: 3, y: 6 }), (tick) => tick > 3))).toBeGreaterThan(4.5);
});

it.each([4, 5])('carries a miner who stands on a raft in cave %i', (index) => {
  const [raft] = CAVES[index].rafts;
  const miner = minerAt(placeAt(raft, 0));
  for (const tick of range(300)) stepMiner(CAVES[index], miner, { run: 0, jump: false }, tick + 1);
  expect(vec.distance(miner, placeAt(raft, 300))).toBeLessThan(0.1);
});

it('goes back to the last lantern after a fall', () => {
  const run = autoplay(
    rules,
    bot,
    { seed: 1, level: 1, options: {} },
    ({ state }) => state.lanternsLit === 1,
  );
  run.play({ run: 0, jump: false });
  run.state.miner.y = 20;
  range(60).forEach(() => run.tick());
  expect(run.state).toMatchObject({ hearts: 4, miner: { x: CAVES[0].lanterns[0].x, y: 8 } });
});

it.each([9, 13, 15])('keeps head and feet out of the rock all through cave %i', (level) => {
  const isInRock = ({ x, y }: Miner) =>
    [0.01, BODY.height].some((rise) => tileAt(CAVES[level - 1], x, y - rise) === '#');
  const run = autoplay(rules, bot, { seed: 1, level, options: {} }, ({ state }) =>
    isInRock(state.miner),
  );
  expect(run.status().phase).toBe('won');
});

function driftOn(level: number, mark: string, vx: number) {
  const cave = CAVES[level - 1];
  const y = cave.rows.findIndex((row) => row.includes(mark.repeat(6)) && row === cave.rows[8]);
  const x = cave.rows[y].indexOf(mark.repeat(6)) + 2;
  const miner = { ...minerAt({ x, y }), vx };
  for (const tick of range(30)) stepMiner(cave, miner, { run: 0, jump: false }, tick);
  return miner.x - x;
}

it('slides on ice, and is carried by a belt', () => {
  expect(driftOn(16, 'I', 0.118)).toBeGreaterThan(4 * driftOn(1, '#', 0.118));
  expect(driftOn(21, '>', 0)).toBeGreaterThan(1.5);
});
