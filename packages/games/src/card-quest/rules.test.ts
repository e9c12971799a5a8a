import { describeConformance } from '@playloft/engine/conformance';
import { at, createRun } from '@playloft/engine/rules';
import { scoreOf, stepSeconds } from '@playloft/engine/testing';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { CARD_IDS, type CardId, recipeOf } from './cards';
import { intentOf } from './fight';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { TUNE } from './view/noises';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 3 },
  setups: [{ level: 3, options: { climber: 'squirrel' } }],
});

function facingOn(level: number, ...ids: CardId[]) {
  const run = createRun(rules, { seed: 1, level, options: { climber: 'marmot' } });
  run.play({ column: 0 });
  const { fight } = run.state;
  if (!fight) throw new Error('The first ledge is always a fight');
  fight.foes = [{ ...at(fight.foes, 0), kind: 'stump', health: 100, full: 100 }];
  fight.hand = ids.map((id) => ({ id, isTrained: false }));
  for (const _ of ids) run.play({ card: 0, target: 0 });
  return { run, fight, foe: at(fight.foes, 0) };
}

const facing = (...ids: CardId[]) => facingOn(3, ...ids);

it('ties a card only after its colour', () => {
  expect(facing('brace', 'heave').foe.health).toBe(79);
  expect(facing('heave', 'brace').foe.health).toBe(86);
});

it('has a foe do just what it showed, less her block', () => {
  const { run, foe } = facing('brace');
  expect(intentOf(run.state, foe)).toEqual({ hit: 11 });
  run.play({ do: 'end' });
  expect(run.state.hero.health).toBe(70 - 11 + 5);
});

it('bites with frost before a foe acts, and then thaws by one', () => {
  const { run, foe } = facing('chill');
  run.play({ do: 'end' });
  expect(foe).toMatchObject({ health: 94, frost: 5 });
});

it('keeps unplayed cards in the wind, and spare energy on the traverse', () => {
  const [ridge, traverse] = [facingOn(4), facingOn(6, 'brace')];
  ridge.fight.hand = [{ id: 'heave', isTrained: false }];
  for (const { run } of [ridge, traverse]) run.play({ do: 'end' });
  expect([ridge.fight.hand.length, at(ridge.fight.hand, 0).id]).toEqual([5, 'heave']);
  expect(traverse.fight.energy).toBe(5);
});

it('breaks ice with a tie, and charges for a loose card on scree', () => {
  expect(facingOn(5, 'brace', 'heave').foe.health).toBe(79);
  expect(facingOn(5, 'heave', 'brace').foe.health).toBe(92);
  expect(facingOn(7, 'brace', 'heave').run.state.hero.health).toBe(70);
  expect(facingOn(7, 'brace', 'brace').run.state.hero.health).toBe(69);
});

it('keeps frost in winter, and chills a turn of fewer than three colours', () => {
  const { run, foe } = facingOn(8, 'chill');
  run.state.hero.block = 99;
  run.play({ do: 'end' });
  expect([foe.frost, run.state.hero.health]).toEqual([6, 68]);
});

it('has sixty cards, each of which training changes', () => {
  expect(CARD_IDS).toHaveLength(60);
  for (const id of CARD_IDS)
    expect(recipeOf({ id, isTrained: true })).not.toEqual(recipeOf({ id, isTrained: false }));
});

it('has a minute of music', () => {
  expect(scoreOf(TUNE).length * stepSeconds(TUNE)).toBeGreaterThan(60);
});
