/** A turn: the hero steps, strikes, waits or uses an item, and then every monster acts. */
import { type MoveOf, moves, type Rules, sum, type World } from '@playloft/engine/rules';
import { digFloor } from './floors';
import { besides, squaresInSight, STEPS, WAYS } from './map';
import { t } from './messages';
import { actOut } from './monsters';
import {
  attackOf,
  BESTIARY,
  CARRIED,
  type Carried,
  type Cue,
  gloryForNextRank,
  LAST_DEPTH,
  type Monster,
  monsterAt,
  monstersInSight,
  mostHealthOf,
  type State,
} from './state';

const move = moves.fields({ act: moves.oneOf([...WAYS, 'wait', ...CARRIED]) });
export type Move = MoveOf<typeof move>;

const POINTS = { floor: 200, glory: 10, gold: 25, win: 3000, itemKept: 100 };
const POTION_SHARE = 0.6;
const REST_SHARE = 0.25;
const FROST_TURNS = 5;
const FIRE_DAMAGE = 8;
const FIRST_SPLIT_ID = 2000;

function heal(state: State, share: number): void {
  state.health = Math.min(
    mostHealthOf(state),
    state.health + Math.ceil(share * mostHealthOf(state)),
  );
}

function lookAround(state: State): void {
  for (const square of squaresInSight(state.open, state.hero)) state.known[square] = 1;
}

function split(state: State, slime: Monster): void {
  const square = besides(slime.square).find(
    (one) => state.open[one] && one !== state.hero && !monsterAt(state, one),
  );
  if (square === undefined || slime.health < 4) return;
  slime.health = Math.floor(slime.health / 2);
  state.monsters.push({ ...slime, id: (state.nextId += 1), square, aim: [], resting: true });
}

function wound(state: State, monster: Monster, damage: number, { cue }: World<Cue>): void {
  monster.health -= damage;
  monster.awake = true;
  cue({
    kind: 'hurt',
    from: state.hero,
    square: monster.square,
    damage,
    felled: monster.health <= 0,
  });
  if (monster.health > 0) return monster.species === 'slime' ? split(state, monster) : undefined;
  state.monsters = state.monsters.filter((other) => other !== monster);
  state.glory += BESTIARY[monster.species].glory;
  state.victories += 1;
  while (state.glory >= gloryForNextRank(state)) {
    state.rank += 1;
    heal(state, REST_SHARE);
    cue({ kind: 'promoted' });
  }
}

function walk(state: State, square: number, { cue }: World<Cue>): void {
  const item = state.items.find((lying) => lying.square === square)?.item;
  state.hero = square;
  cue(item ? { kind: 'found', item } : { kind: 'stepped' });
  if (!item) return;
  state.items = state.items.filter((lying) => lying.square !== square);
  if (item === 'gold') state.gold += 1;
  else if (item === 'sword') state.swords += 1;
  else if (item === 'shield') state.shields += 1;
  else state.pack[item] += 1;
}

/** Why an item cannot be used now. Nothing is ever spent for no effect. */
export function objectionTo(state: State, item: Carried): string | undefined {
  if (state.pack[item] === 0) return t('You have none');
  if (item === 'potion')
    return state.health === mostHealthOf(state) ? t('You are not hurt') : undefined;
  return monstersInSight(state).length === 0 ? t('No monster in sight') : undefined;
}

function spend(state: State, item: Carried, world: World<Cue>): void {
  state.pack[item] -= 1;
  world.cue({ kind: 'used', item });
  if (item === 'potion') return heal(state, POTION_SHARE);
  for (const monster of monstersInSight(state)) {
    if (item === 'fire') wound(state, monster, FIRE_DAMAGE + state.depth, world);
    else Object.assign(monster, { frozenTurns: FROST_TURNS, aim: [] });
  }
}

function heroActs(state: State, { act }: Move, world: World<Cue>): boolean {
  if (act === 'wait') return true;
  if (act === 'potion' || act === 'fire' || act === 'frost') {
    if (objectionTo(state, act)) return false;
    spend(state, act, world);
    return true;
  }
  const square = state.hero + STEPS[act];
  const monster = monsterAt(state, square);
  if (monster) wound(state, monster, attackOf(state), world);
  else if (state.open[square]) walk(state, square, world);
  return monster !== undefined || state.open[square] === 1;
}

export function hasWon({ depth, monsters }: State): boolean {
  return depth === LAST_DEPTH && !monsters.some(({ species }) => species === 'dragon');
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng) {
    const state: State = {
      ...digFloor(1, rng),
      depth: 1,
      health: 0,
      rank: 1,
      glory: 0,
      swords: 0,
      shields: 0,
      pack: { potion: 1, fire: 1, frost: 0 },
      gold: 0,
      victories: 0,
      turns: 0,
      nextId: FIRST_SPLIT_ID,
    };
    heal(state, 1);
    lookAround(state);
    return state;
  },

  play(state, wanted, world) {
    if (!heroActs(state, wanted, world)) return false;
    state.turns += 1;
    if (state.hero === state.stairs) {
      state.depth += 1;
      Object.assign(state, digFloor(state.depth, world.rng));
      heal(state, REST_SHARE);
      world.cue({ kind: 'descended' });
    }
    for (const monster of hasWon(state) ? [] : state.monsters)
      if (state.health > 0) actOut(state, monster, world);
    lookAround(state);
    return true;
  },

  status(state) {
    const score =
      POINTS.floor * (state.depth - 1) + POINTS.glory * state.glory + POINTS.gold * state.gold;
    if (hasWon(state))
      return {
        phase: 'won',
        score: score + POINTS.win + POINTS.itemKept * sum(Object.values(state.pack)),
      };
    return { phase: state.health > 0 ? 'waiting' : 'lost', score };
  },
};
