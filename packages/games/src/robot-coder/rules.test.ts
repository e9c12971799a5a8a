import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range, type Rng } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { pointsIn } from '../kits/arcade/curves';
import { goalFor } from './advice';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { makePond } from './levels';
import { traceOf } from './machine';
import type { Card, Outcome, Program } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  oneMoveCanWin: true,
  skillSetup: { level: 12 },
  setups: [{ level: 19 }],
});

const START = { x: 0, y: 0, facing: 0 };
const CORNER = { stones: pointsIn('0,0 1,0 2,0 2,1'), buds: pointsIn('2,1') };

it.each<[Outcome, Card[], Card[]]>([
  ['watered', ['twice', 'step', 'right', 'step'], []],
  ['watered', ['call'], ['if', 'right', 'step', 'call']],
  ['splash', ['thrice', 'step'], []],
  ['stopped', ['step', 'if', 'twice', 'step'], []],
  ['dizzy', ['call'], ['call']],
])('ends %s for %j with the routine %j', (outcome, main, routine) => {
  expect(traceOf({ main, routine }, START, CORNER).outcome).toBe(outcome);
});

it('refuses a card that has not been taught, and more cards than slots', () => {
  const run = createRun(game.rules, { seed: 1, level: 1, options: { look: 'drip' } });
  const mains: Card[][] = [['thrice', 'step'], range(5).map(() => 'step'), []];
  expect(mains.map((main) => run.play({ main, routine: [], isRun: true }))).toEqual([
    false,
    false,
    false,
  ]);
});

it('keeps a program that has not been run, and takes a card back', () => {
  const run = createRun(game.rules, { seed: 1, level: 1, options: { look: 'drip' } });
  run.play({ main: ['step'], routine: [], isRun: false });
  run.play({ main: ['step', 'step'], routine: [], isRun: false });
  run.play('undo');
  expect(run.state).toMatchObject({ program: { main: ['step'] }, tries: 0 });
});

it('hints the end of a program of her own', () => {
  const { state } = createRun(game.rules, { seed: 1, level: 12, options: { look: 'drip' } });
  const answer: Program = { main: ['twice', 'step', 'right', 'step'], routine: [] };
  const program: Program = { main: ['step', 'step'], routine: [] };
  expect(goalFor({ ...state, ...CORNER, start: START, answer, program }).main).toEqual([
    'step',
    'step',
    'right',
    'step',
  ]);
});

function beatsAt(level: number, rng: Rng): number {
  const pond = makePond(rng, level);
  return traceOf(pond.answer, pond.start, pond).beats.length;
}

checkGrading('a longer walk to be foreseen', [1, 4, 8, 17], beatsAt);
checkGrading('a longer walk over the wild ponds', [21, 22, 23], beatsAt);
