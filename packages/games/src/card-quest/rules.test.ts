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

function facing(...ids: CardId[]) {
  const run = createRun(rules, { seed: 1, level: 3, options: { climber: 'marmot' } });
  run.play({ column: 0 });
  const { fight } = run.state;
  if (!fight) throw new Error('The first ledge is always a fight');
  fight.foes = [{ ...at(fight.foes, 0), kind: 'stump', health: 100, full: 100 }];
  fight.hand = ids.map((id) => ({ id, isTrained: false }));
  for (const _ of ids) run.play({ card: 0, target: 0 });
  return { run, foe: at(fight.foes, 0) };
}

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

it('has sixty cards, each of which training changes', () => {
  expect(CARD_IDS).toHaveLength(60);
  for (const id of CARD_IDS)
    expect(recipeOf({ id, isTrained: true })).not.toEqual(recipeOf({ id, isTrained: false }));
});

it('has a minute of music', () => {
  expect(scoreOf(TUNE).length * stepSeconds(TUNE)).toBeGreaterThan(60);
});
