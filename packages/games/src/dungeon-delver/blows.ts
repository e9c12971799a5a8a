/** What the hero's blows and scrolls do to a monster, and what she gains by it. */
import type { World } from '@playloft/engine/rules';
import { besides, STEPS, stepsBetween, type Way } from './map';
import { owns, POWERS } from './relics';
import {
  attackOf,
  BESTIARY,
  BOSSES,
  callingOf,
  type Cue,
  gloryForNextRank,
  type Monster,
  monsterAt,
  mostHealthOf,
  type State,
} from './state';

export const REST_SHARE = 0.25;

export function mend(state: State, health: number): void {
  state.health = Math.min(mostHealthOf(state), state.health + health);
}

export function heal(state: State, share: number): void {
  mend(state, Math.ceil(share * mostHealthOf(state)));
}

export function freeSquareBy(state: State, square: number): number | undefined {
  return besides(square).find(
    (one) => state.open[one] && one !== state.hero && !monsterAt(state, one),
  );
}

function split(state: State, slime: Monster): void {
  const square = freeSquareBy(state, slime.square);
  if (square === undefined || slime.health < 4) return;
  slime.health = Math.floor(slime.health / 2);
  state.monsters.push({ ...slime, id: (state.nextId += 1), square, aim: [], resting: true });
}

function dethrone(state: State, seal: number, { cue }: World<Cue>): void {
  const relic = state.undealt?.pop();
  Object.assign(state, { stairs: seal, seal: undefined });
  cue({ kind: 'unsealed' });
  if (!relic) return;
  state.relics?.push(relic);
  cue({ kind: 'found', item: relic });
}

export function wound(state: State, monster: Monster, damage: number, world: World<Cue>): void {
  monster.health -= damage;
  monster.awake = true;
  world.cue({
    kind: 'hurt',
    from: state.hero,
    square: monster.square,
    damage,
    felled: monster.health <= 0,
  });
  if (monster.health > 0) return monster.species === 'slime' ? split(state, monster) : undefined;
  state.monsters = state.monsters.filter((other) => other !== monster);
  if (state.seal !== undefined && monster.species === BOSSES[state.depth])
    dethrone(state, state.seal, world);
  // A king calls rats for ever, so those that he calls are worth nothing.
  if (monster.isCalled) return;
  state.glory += BESTIARY[monster.species].glory;
  state.victories += 1;
  if (owns(state, 'fang')) mend(state, POWERS.fang);
  while (state.glory >= gloryForNextRank(state)) {
    state.rank += 1;
    heal(state, REST_SHARE);
    world.cue({ kind: 'promoted' });
  }
}

/** The first monster that her weapon reaches that way. */
export function monsterToward(state: State, way: Way): Monster | undefined {
  for (let steps = 1; steps <= callingOf(state.calling).reach; steps += 1) {
    const square = state.hero + steps * STEPS[way];
    const monster = monsterAt(state, square);
    if (monster || !state.open[square]) return monster;
  }
  return undefined;
}

export function smite(state: State, target: Monster, world: World<Cue>): void {
  const swept = state.monsters.filter(
    (other) =>
      other !== target && owns(state, 'axe') && stepsBetween(other.square, state.hero) === 1,
  );
  for (const monster of [target, ...swept]) {
    const isAmbush = owns(state, 'dagger') && monster.health === BESTIARY[monster.species].health;
    wound(state, monster, attackOf(state) * (isAmbush ? 2 : 1), world);
  }
}
