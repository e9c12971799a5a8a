/** A turn: the hero steps, strikes, waits or uses an item, and then every monster acts. */
import { type MoveOf, moves, type Rules, sum, type World } from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { heal, mend, monsterToward, REST_SHARE, smite, wound } from './blows';
import { digFloor, enthrone } from './floors';
import { besides, SQUARES, squaresInSight, STEPS, WAYS } from './map';
import { t } from './messages';
import { actOut } from './monsters';
import { isRelic, owns, POWERS, RELICS } from './relics';
import {
  CARRIED,
  type Carried,
  type Cue,
  LAST_DEPTH,
  monstersInSight,
  mostHealthOf,
  type Options,
  type State,
} from './state';

const move = moves.fields({ act: moves.oneOf([...WAYS, 'wait', ...CARRIED]) });
export type Move = MoveOf<typeof move>;

const POINTS = { floor: 200, glory: 10, gold: 25, win: 3000, itemKept: 100 };
const POTION_SHARE = 0.6;

const FROST_TURNS = 5;
const FIRE_DAMAGE = 8;
const FIRST_SPLIT_ID = 2000;

function lookAround(state: State): void {
  if (owns(state, 'chart')) {
    for (const square of SQUARES.filter((one) => state.open[one]))
      for (const near of [square, ...besides(square)]) state.known[near] = 1;
  }
  for (const square of squaresInSight(state.open, state.hero)) state.known[square] = 1;
}

function walk(state: State, square: number, { cue }: World<Cue>): void {
  const item = state.items.find((lying) => lying.square === square)?.item;
  state.hero = square;
  cue(item ? { kind: 'found', item } : { kind: 'stepped' });
  if (!item) return;
  state.items = state.items.filter((lying) => lying.square !== square);
  if (item === 'gold' && owns(state, 'purse')) mend(state, POWERS.purse);
  if (isRelic(item)) state.relics?.push(item);
  else if (item === 'gold') state.gold += 1;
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
  if (item === 'potion') return heal(state, owns(state, 'chalice') ? 1 : POTION_SHARE);
  const damage = FIRE_DAMAGE + state.depth + (owns(state, 'ember') ? POWERS.ember : 0);
  const frozenTurns = FROST_TURNS + (owns(state, 'icicle') ? POWERS.icicle : 0);
  for (const monster of monstersInSight(state)) {
    if (item === 'fire') wound(state, monster, damage, world);
    else Object.assign(monster, { frozenTurns, aim: [] });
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
  const monster = monsterToward(state, act);
  if (monster) smite(state, monster, world);
  else if (state.open[square]) walk(state, square, world);
  return monster !== undefined || state.open[square] === 1;
}

export function hasWon({ depth, monsters }: State): boolean {
  return depth === LAST_DEPTH && !monsters.some(({ species }) => species === 'dragon');
}

function descend(state: State, { rng, cue }: World<Cue>): void {
  state.depth += 1;
  Object.assign(state, digFloor(state.depth, rng));
  if (state.relics) enthrone(state, rng);
  if (state.calling === 'mage') state.pack[state.depth % 3 === 0 ? 'frost' : 'fire'] += 1;
  heal(state, REST_SHARE);
  cue({ kind: 'descended' });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { options }) {
    const state: State = {
      ...digFloor(1, rng),
      calling: unlessUsual(options.hero, 'knight'),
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
    if (options.quest === 'thrones') {
      Object.assign(state, { relics: [], undealt: rng.shuffled(RELICS) });
      enthrone(state, rng);
    }
    heal(state, 1);
    lookAround(state);
    return state;
  },

  play(state, wanted, world) {
    if (!heroActs(state, wanted, world)) return false;
    state.turns += 1;
    if (state.hero === state.stairs) descend(state, world);
    const isStopped = owns(state, 'hourglass') && state.turns % POWERS.hourglass === 0;
    for (const monster of hasWon(state) || isStopped ? [] : state.monsters)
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
