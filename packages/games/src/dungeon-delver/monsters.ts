/** What each monster does with its turn. */
import type { Rng, World } from '@playloft/engine/rules';
import { freeSquareBy, heal, wound } from './blows';
import { besides, isInSight, pathTo, STEPS, stepsBetween, WAYS } from './map';
import { owns, POWERS } from './relics';
import { BESTIARY, type Cue, type Monster, monsterAt, monsterOf, type State } from './state';

/** Every monster strikes harder, the deeper it lives. */
const ATTACK_A_FLOOR = 0.25;
const BOW_RANGE = 4;
const BREATH_RANGE = 5;
/** In the quest of the four thrones, monsters grow fiercer by this much more. */
const THRONES_ATTACK_A_FLOOR = 0.9;
const CALL = { everyTurns: 4, mostRats: 3 };

function strike(state: State, monster: Monster, attack: number, world: World<Cue>): void {
  const isAdjacent = stepsBetween(monster.square, state.hero) === 1;
  const force = !isAdjacent && owns(state, 'cloak') ? Math.floor(attack / 2) : attack;
  const damage = Math.min(state.health, Math.max(1, force - state.shields));
  state.health -= damage;
  world.cue({
    kind: 'hurt',
    from: monster.square,
    square: state.hero,
    damage,
    felled: state.health === 0,
  });
  if (state.health === 0 && owns(state, 'feather')) {
    state.relics = state.relics?.filter((relic) => relic !== 'feather');
    heal(state, 0.5);
    world.cue({ kind: 'revived' });
  }
  if (state.health > 0 && isAdjacent && owns(state, 'thorns'))
    wound(state, monster, POWERS.thorns, world);
}

/** The open squares in a straight line from a monster, if the hero stands on one of them. */
function lineOfFire({ open, hero }: State, from: number, reach: number): number[] | undefined {
  for (const way of WAYS) {
    const squares: number[] = [];
    for (
      let square = from + STEPS[way];
      open[square] && squares.length < reach;
      square += STEPS[way]
    )
      squares.push(square);
    if (squares.includes(hero)) return squares;
  }
  return undefined;
}

function advance(state: State, monster: Monster, rng: Rng): void {
  const { hero, open } = state;
  const isFree = (square: number): boolean => square !== hero && !monsterAt(state, square);
  const flits = monster.species === 'bat' && rng.chance(0.35);
  const nearer = (square: number): boolean =>
    stepsBetween(square, hero) < stepsBetween(monster.square, hero);
  const step =
    monster.species === 'ghost'
      ? besides(monster.square).find((square) => isFree(square) && nearer(square))
      : flits
        ? rng.pick(besides(monster.square).filter((square) => open[square]))
        : pathTo(
            monster.square,
            (square) => square === hero,
            (square) => open[square] === 1,
          )?.[0];
  if (step !== undefined && isFree(step)) monster.square = step;
}

function takeAim(state: State, { species, square }: Monster): number[] | undefined {
  if (species === 'ogre') return stepsBetween(square, state.hero) === 1 ? [state.hero] : undefined;
  if (species === 'golem')
    return stepsBetween(square, state.hero) === 1
      ? besides(square).filter((one) => state.open[one])
      : undefined;
  if (species === 'lich' && state.turns % 3 !== 0 && isInSight(state.open, state.hero, square)) {
    const step = state.turns % 2 === 0 ? STEPS.right : STEPS.down;
    return [state.hero - step, state.hero, state.hero + step].filter((one) => state.open[one]);
  }
  return species === 'dragon' && state.turns % 3 !== 0
    ? lineOfFire(state, square, BREATH_RANGE)
    : undefined;
}

function callRat(state: State, king: Monster): boolean {
  const square = freeSquareBy(state, king.square);
  const called = state.monsters.filter(({ isCalled }) => isCalled);
  if (square === undefined || state.turns % CALL.everyTurns !== 0 || called.length >= CALL.mostRats)
    return false;
  state.nextId += 1;
  state.monsters.push({
    ...monsterOf(state.nextId, 'rat', square),
    awake: true,
    resting: true,
    isCalled: true,
  });
  return true;
}

export function actOut(state: State, monster: Monster, world: World<Cue>): void {
  const { species, square, aim } = monster;
  const growth = ATTACK_A_FLOOR + (state.relics ? THRONES_ATTACK_A_FLOOR : 0);
  const attack = BESTIARY[species].attack + Math.floor(state.depth * growth);
  const wasAwake = monster.awake;
  const idle = monster.resting || monster.frozenTurns > 0;
  monster.awake ||= isInSight(state.open, state.hero, square);
  monster.frozenTurns = Math.max(0, monster.frozenTurns - 1);
  monster.resting = false;
  if (!wasAwake || idle || (species === 'ratKing' && callRat(state, monster))) return;
  monster.resting = species === 'slime';

  monster.aim = aim.length > 0 ? [] : (takeAim(state, monster) ?? []);
  if (aim.length > 0) {
    world.cue({ kind: 'blast', squares: aim, by: species });
    if (aim.includes(state.hero)) strike(state, monster, attack, world);
    monster.resting = true;
  } else if (monster.aim.length > 0) {
    return;
  } else if (stepsBetween(square, state.hero) === 1) {
    strike(state, monster, species === 'dragon' || species === 'lich' ? attack - 5 : attack, world);
  } else if (species === 'archer' && lineOfFire(state, square, BOW_RANGE)) {
    strike(state, monster, attack, world);
    monster.resting = true;
  } else {
    advance(state, monster, world.rng);
  }
}
