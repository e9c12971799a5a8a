import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRng, createRun, range } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { bot } from './bot';
import { digFloor } from './floors';
import { game } from './index';
import { pathTo, squareAt, SQUARES, stepsBetween } from './map';
import { rules } from './rules';
import { monsterOf, monstersInSight, mostHealthOf } from './state';
import golden from './golden.json' with { type: 'json' };

describeConformance(game, {
  bot,
  golden,
  setups: [{ options: { quest: 'thrones', hero: 'ranger' } }],
});

/** An open hall, with one monster some squares to the right of the hero. */
function facing(species, gap) {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  const hero = squareAt({ x: 8, y: 8 });
  const monster = { ...monsterOf(1, species, hero + gap), awake: true };
  const open = SQUARES.map((square) => Number(stepsBetween(square, hero) < 7));
  Object.assign(run.state, { open, hero, monsters: [monster], items: [], stairs: null });
  const play = (...acts) => acts.map((act) => run.play({ act }));
  return { state: run.state, monster, play };
}

describe('dungeon delver', () => {
  it('digs floors on which everything can be reached without taking the stairs', () => {
    for (const seed of range(200)) {
      const { open, hero, stairs, items, monsters } = digFloor(1 + (seed % 10), createRng(seed));
      for (const goal of [
        stairs ?? hero + 1,
        ...[...items, ...monsters].map(({ square }) => square),
      ].filter((square) => open[square])) {
        expect(
          pathTo(
            hero,
            (square) => square === goal,
            (square) => open[square] === 1 && (square !== stairs || square === goal),
          ),
          `seed ${seed}`,
        ).toBeDefined();
      }
    }
  });

  it('hides what is behind a wall', () => {
    const { state } = facing('rat', 3);
    expect(monstersInSight(state)).toHaveLength(1);
    state.open[state.hero + 1] = 0;
    expect(monstersInSight(state)).toHaveLength(0);
  });

  it('has an ogre mark its blow, which a step aside escapes', () => {
    for (const [act, hurt] of [
      ['up', false],
      ['wait', true],
    ]) {
      const { state, monster, play } = facing('ogre', 1);
      play('wait');
      expect(monster.aim).toEqual([state.hero]);
      play(act);
      expect(state.health < mostHealthOf(state)).toBe(hurt);
    }
  });

  it('splits a slime, and lets an archer shoot from afar', () => {
    const [slime, archer] = [facing('slime', 1), facing('archer', 3)];
    slime.play('right');
    archer.play('wait');
    expect(slime.state.monsters.map(({ health }) => health)).toEqual([3, 3]);
    expect(archer.state.health).toBe(15);
  });

  it('lets a ranger shoot along a line without stepping', () => {
    const { state, monster, play } = facing('goblin', 3);
    const { hero } = Object.assign(state, { calling: 'ranger' });
    play('right');
    expect([state.hero, monster.health]).toEqual([hero, 10]);
  });

  it('opens the stairs and gives a relic when a boss falls', () => {
    const { state, monster, play } = facing('ratKing', 1);
    Object.assign(state, { depth: 3, seal: state.hero - 2, relics: [], undealt: ['axe'] });
    monster.health = 1;
    play('right');
    expect(state).toMatchObject({ stairs: state.hero - 2, relics: ['axe'] });
  });

  it('spends the feather to bring her back', () => {
    const { state, play } = facing('goblin', 1);
    Object.assign(state, { health: 1, relics: ['feather'] });
    play('wait');
    expect(state).toMatchObject({ health: 10, relics: [] });
  });

  it('never wastes an item', () => {
    const { state, play } = facing('rat', 6);
    expect([...play('potion', 'fire'), state.turns]).toEqual([false, false, 0]);
  });

  it('can be won', () => {
    expect(
      range(8).some(
        (seed) => autoplay(rules, bot, { seed, level: 1, options: {} }).status().phase === 'won',
      ),
    ).toBe(true);
  });
});
