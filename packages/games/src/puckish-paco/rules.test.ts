import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, isOver, range, vec } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { skillAt } from './ladder';
import { chooseTarget } from './opponent';
import { TOP_PUCK_SPEED } from './physics';
import { LINGER_TICKS, MATCH_TICKS, phaseOf, rules } from './rules';
import { HALF_LENGTH, HALF_WIDTH, PUCK_RADIUS } from './table';

const setups = [{ level: 19 }, { level: 8, options: { players: 'two' } }];
describeConformance(game, { bot, golden, solvable: true, setups });

const matchOf = (level, players, seed = 1) =>
  createRun(rules, { seed, level, options: { players } });

function afterShot(puck, ticks) {
  const run = matchOf(1, 'two');
  Object.assign(run.state.pucks[0], puck);
  run.play({ seat: 0, pushX: 0, pushY: 0 });
  range(ticks).forEach(() => run.tick());
  return run.state;
}

describe('the table', () => {
  it('counts a puck in the mouth, and returns one that is wide', () => {
    const shot = { y: 0, velocity: { x: 0, y: -TOP_PUCK_SPEED } };
    expect(afterShot({ ...shot, x: 32 }, 30).goals).toEqual([1, 0]);
    expect(afterShot({ ...shot, x: 64 }, 30).goals).toEqual([0, 0]);
  });

  it('lets a mallet block the fastest shot', () => {
    const { goals, pucks } = afterShot({ x: 0, y: 0, velocity: { x: 0, y: -TOP_PUCK_SPEED } }, 20);
    expect(goals).toEqual([0, 0]);
    expect(pucks[0].velocity.y).toBeGreaterThan(0);
  });

  it('keeps pucks on the ice however hard they are pinned', () => {
    const run = matchOf(13, 'two');
    const rng = createRng(2);
    let furthest = 0;
    for (const tick of range(4000)) {
      const { x, y } = rng.pick(run.state.pucks);
      if (tick % 6 === 0)
        for (const seat of [0, 1]) run.play({ seat, x: Math.round(x), y: Math.round(y) });
      run.state.goals = [0, 0];
      run.tick();
      furthest = Math.max(furthest, ...run.state.pucks.map((puck) => Math.abs(puck.x)));
    }
    expect(furthest).toBeCloseTo(HALF_WIDTH - PUCK_RADIUS, 0);
  });
});

describe('the match', () => {
  it('hands a puck that is held too long to the other side', () => {
    expect(afterShot({}, LINGER_TICKS).pucks[0].y).toBeLessThan(0);
  });

  it('keeps a player in her own half, and off the mallet of the computer', () => {
    const run = matchOf(1, 'one');
    expect(run.play({ seat: 1, x: 0, y: 0 })).toBe(false);
    run.play({ seat: 0, x: 80, y: -HALF_LENGTH });
    range(30).forEach(() => run.tick());
    expect(run.state.mallets[0].y).toBeGreaterThan(0);
  });

  it('goes to the leader at full time, or else to the next goal', () => {
    const state = { ...matchOf(1, 'one').state, started: true, ticks: MATCH_TICKS };
    const phases = [
      [2, 1],
      [1, 1],
      [1, 2],
    ].map((goals) => phaseOf({ ...state, goals }));
    expect(phases).toEqual(['won', 'running', 'lost']);
  });
});

describe('the ladder', () => {
  /** The rival of one level takes Paco's seat, at its own speed, against that of another. */
  function beats(stronger, weaker, seed) {
    const run = matchOf(weaker, 'one', seed);
    const rng = createRng(seed);
    const skill = skillAt(stronger);
    let target;
    while (!isOver(run.status())) {
      const [mallet] = run.state.mallets;
      if (run.ticks % skill.thinkTicks === 0) target = chooseTarget(run.state, 0, skill, rng);
      const share = Math.min(1, skill.speed / 60 / (vec.distance(mallet, target) || 1));
      run.play({ seat: 0, ...vec.mix(mallet, target, share) });
      run.tick();
    }
    return run.status().phase === 'won';
  }

  it.each([
    [10, 1],
    [20, 10],
  ])('has rival %i beat rival %i in most matches', (stronger, weaker) => {
    expect(range(5).filter((seed) => beats(stronger, weaker, seed)).length).toBeGreaterThan(3);
  });
});
