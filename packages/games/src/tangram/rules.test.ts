import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { choiceIn } from '../../studio/tangram-grade';
import { adviceFor } from './advice';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import { FIGURES } from './figures';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { nextStep } from './state';
import { fits, tansOf } from './tans';
import { obeys } from './twists';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 61, options: { look: 'jade' } }],
});

const start = (level: number) => createRun(rules, { seed: 1, level, options: { look: 'jade' } });

it('has 60 figures, each of the seven pieces with no overlap', () => {
  expect(FIGURES).toHaveLength(60);
  for (const [name, written] of FIGURES) {
    const tans = tansOf(written);
    expect(tans.map(({ kind }) => kind).join(), name).toBe(
      'large,large,medium,square,slant,small,small',
    );
    expect(
      tans.every((tan, index) => fits(tan, tans, tans.toSpliced(index, 1))),
      name,
    ).toBe(true);
  }
});

it('takes a covering other than its own, laid by an unsteady hand', () => {
  const run = createRun(rules, { seed: 1, level: 60, options: { look: 'jade' } });
  const shadow = run.state.shadow.map((tan) => ({
    ...tan,
    x: -tan.y,
    y: tan.x,
    turn: (tan.turn + 2) % 8,
  }));
  for (
    let move = bot({ ...run.state, shadow }, createRng(1));
    move && run.log.length < 80;
    move = bot({ ...run.state, shadow }, createRng(1))
  )
    run.play('x' in move ? { ...move, x: move.x + 9, y: move.y - 9 } : move);
  expect([run.status().phase, nextStep(run.state) !== undefined]).toEqual(['won', true]);
});

it('hints the rest of a covering of her own, and moves a piece that leaves no room', () => {
  const shadow = tansOf(FIGURES[59][1]);
  const own = shadow.map((tan) => ({ ...tan, x: -tan.y, y: tan.x, turn: (tan.turn + 2) % 8 }));
  const pieces = own.map((tan, piece) => ({ ...tan, isLaid: piece < 5 }));
  const advice = adviceFor({ shadow, pieces });
  expect([advice?.fault, advice && fits(advice.place, shadow, own.slice(0, 5))]).toEqual([
    undefined,
    true,
  ]);

  const inTheMiddle = own.map((tan) => ({ ...tan, x: 0, y: 0, isLaid: tan.kind === 'square' }));
  expect(adviceFor({ shadow, pieces: inTheMiddle })).toMatchObject({ piece: 3, fault: 'blocks' });
});

it('puts the figures in order of how many places their pieces seem to fit', () => {
  const stride = process.env.LONG_TESTS ? 1 : 29;
  const choices = FIGURES.filter((_, figure) => figure % stride === 0).map(([, written]) =>
    choiceIn(written),
  );
  expect(choices).toEqual(choices.toSorted((one, other) => one - other));
  expect(choices[0]).toBeGreaterThanOrEqual(0);
});

it('brings something new at least every five levels', () => {
  const lull = longestLull(FIGURES.length + 1, (level) => {
    const { twist, pieces, shadow } = start(level).state;
    const isTurned = pieces.some(
      (piece) => !shadow.some(({ kind, turn }) => kind === piece.kind && turn === piece.turn),
    );
    return [twist?.kind, isTurned];
  });
  expect(lull).toBeLessThanOrEqual(5);
});

it('sets only twists that the figure’s own covering meets', () => {
  for (const { state } of range(FIGURES.length).map((figure) => start(figure + 1)))
    expect(state.shadow.filter((tan) => !obeys(state, tan))).toEqual([]);
});

it('keeps wrapped pieces shut until others fit, and can still be won', () => {
  const run = start(32);
  const piece = run.state.pieces.findIndex(({ kind }) => kind === 'large');
  expect(run.play({ piece, x: 0, y: 0 })).toBe(false);
  expect(
    autoplay(rules, bot, { seed: 1, level: 32, options: { look: 'jade' } }).status().phase,
  ).toBe('won');
});
