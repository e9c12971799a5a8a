import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { autoplay, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot, botWith } from './bot';
import { STRENGTHS } from './coach';
import golden from './golden.json';
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';
import { BALL, launch, lineUp, PITCH, slide } from './pitch';
import { rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  setups: [
    { options: { opponent: 'friend', formation: '1-3-1' } },
    { level: 8, options: { team: 'giants', formation: '2-2-1' } },
  ],
});

describeMatch(game, match, { opponent, hidden: 'nothing' });

function tapIn(isKickOff: boolean) {
  const run = createRun(rules, {
    seed: 1,
    level: 1,
    options: { opponent: 'friend', formation: '1-2-2' },
  });
  run.state.isKickOff = isKickOff;
  Object.assign(run.state.discs[BALL], { x: 36, y: -190 });
  Object.assign(run.state.discs[4], { x: 36, y: -150 });
  expect(run.play({ disc: 5, angle: 0, power: 50 })).toBe(false);
  run.play({ disc: 4, angle: 27_000, power: 60 });
  while (run.tick());
  return run.state;
}

it('counts a goal and hands over the kick-off, unless it came from a kick-off', () => {
  expect(tapIn(false)).toMatchObject({ goals: [1, 0], seat: 1, isKickOff: true });
  expect(tapIn(true)).toMatchObject({ goals: [0, 0], seat: 1 });
});

it('keeps every disc on the table at full power', () => {
  const discs = lineUp(['1-2-2', '1-3-1']);
  for (const shot of range(200)) {
    launch(discs, { disc: shot % BALL, angle: (shot * 7919) % 36_000, power: 100 });
    while (slide(discs));
    expect(
      discs.every(
        ({ x, y }) =>
          Math.abs(x) < PITCH.halfWidth && Math.abs(y) < PITCH.halfLength + PITCH.goalDepth,
      ),
    ).toBe(true);
  }
});

it.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
] as const)('has %s beat %s in most matches', (stronger, opponent) => {
  const phases = range(8).map(
    (seed) =>
      autoplay(rules, botWith(STRENGTHS[stronger]), {
        seed,
        level: 1,
        options: { opponent, formation: '1-2-2' },
      }).status().phase,
  );
  expect(phases.filter((phase) => phase === 'won').length).toBeGreaterThanOrEqual(6);
});
