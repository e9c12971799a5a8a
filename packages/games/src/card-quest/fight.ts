/** A fight, turn by turn. */
import { at, range, type World } from '@playloft/engine/rules';
import { type BeastId, BEASTS, type Intent } from './beasts';
import { type Card, recipeOf } from './cards';
import { CLIMBS, twistOf } from './climbs';
import { blowOf, draw, harm, perform, type Scene, standing, wound } from './effects';
import { type Relic, RELICS } from './relics';
import type { Cue, Fight, Fighter, Foe, State } from './state';

const ENERGY = 3;
const HAND = 5;
/** From this turn on every foe gains might, so that no fight can be drawn out for ever. */
const LATE_TURN = 12;
const TRAVERSE_LATE_TURN = 4;
const ICE_BLOCK = 6;
const COLD = 2;

export function wakeRelics(scene: Scene, moment: keyof Relic): void {
  for (const id of scene.state.relics) {
    const relic: Relic = RELICS[id];
    perform(scene, relic[moment]);
  }
}

export function isTied({ rope }: Fight, card: Card): boolean {
  return rope.length > 0 && recipeOf(card).tie?.after === rope[rope.length - 1];
}

/** With its `hit` as it would land now. */
export function intentOf({ level, hero }: State, foe: Foe): Intent {
  const { intents } = BEASTS[foe.kind];
  const intent = at(intents, foe.step % intents.length);
  return intent.hit
    ? { ...intent, hit: blowOf(Math.round(intent.hit * at(CLIMBS, level - 1).force), foe, hero) }
    : intent;
}

function beginTurn(scene: Scene): void {
  const { fight, state } = scene;
  const twist = twistOf(state);
  const spare = twist === 'traverse' ? fight.energy : 0;
  Object.assign(fight, { energy: ENERGY + spare, turn: fight.turn + 1, rope: [], ties: 0 });
  state.hero.block = fight.shelter;
  draw(scene, twist === 'wind' ? HAND - 1 : HAND);
  if (twist === 'ice') for (const foe of standing(fight)) foe.block += ICE_BLOCK;
  perform(scene, { blizzard: fight.winter });
  wakeRelics(scene, 'eachTurn');
}

export function beginFight(state: State, kinds: readonly BeastId[], world: World<Cue>): void {
  const foes = kinds.map((kind, place): Foe => {
    const health =
      Math.round(BEASTS[kind].health * at(CLIMBS, state.level - 1).health) + world.rng.int(-2, 2);
    return {
      kind,
      health,
      full: health,
      block: 0,
      might: 0,
      weak: 0,
      daze: 0,
      frost: 0,
      step: place,
    };
  });
  const pile = world.rng.shuffled(state.deck.map((card) => ({ ...card })));
  const fight = {
    foes,
    hand: [],
    pile,
    spent: [],
    energy: 0,
    turn: 0,
    rope: [],
    ties: 0,
    grit: 0,
    spikes: 0,
    shelter: 0,
    knack: 0,
    winter: 0,
  };
  const scene = { ...world, state, fight, target: 0 };
  state.fight = fight;
  beginTurn(scene);
  wakeRelics(scene, 'opening');
}

export function playCard(scene: Scene, place: number): boolean {
  const { fight } = scene;
  const card = fight.hand[place];
  if (!card || recipeOf(card).cost > fight.energy) return false;
  const { cost, color, does, tie, isOnce } = recipeOf(card);
  const tied = isTied(fight, card);
  const isRainbow = !fight.rope.includes(color) && new Set(fight.rope).size === 2;
  const twist = twistOf(scene.state);
  if (twist === 'ice' && tied) for (const foe of fight.foes) foe.block = 0;
  if (twist === 'scree' && !tied && fight.rope.length > 0) perform(scene, { ouch: 1 });
  fight.hand.splice(place, 1);
  fight.energy -= cost;
  fight.rope.push(color);
  fight.ties += Number(tied);
  if (!isOnce) fight.spent.push(card);
  scene.cue({ kind: 'played', card, isTied: tied, ties: fight.ties });
  perform(scene, does, true);
  if (tied) {
    perform(scene, tie?.does, true);
    perform(scene, { all: fight.knack });
    wakeRelics(scene, 'eachTie');
  }
  if (isRainbow) wakeRelics(scene, 'rainbow');
  return true;
}

function recover(fighter: Fighter): void {
  fighter.weak = Math.max(0, fighter.weak - 1);
  fighter.daze = Math.max(0, fighter.daze - 1);
}

function act(scene: Scene, foe: Foe, intent: Intent): void {
  const {
    state: { hero },
    fight,
  } = scene;
  const { hit = 0, times = 1, block = 0, might = 0, heal = 0, weak = 0, daze = 0 } = intent;
  const twist = twistOf(scene.state);
  const lateTurn = twist === 'traverse' ? TRAVERSE_LATE_TURN : LATE_TURN;
  foe.block = 0;
  harm(scene, foe, foe.frost, true);
  if (twist !== 'winter') foe.frost = Math.max(0, foe.frost - 1);
  for (const _ of range(times)) {
    if (foe.health === 0) return;
    scene.cue({
      kind: 'acted',
      foe: fight.foes.indexOf(foe),
      damage: wound(hero, hit),
      isAttack: hit > 0,
    });
    if (hit > 0) harm(scene, foe, fight.spikes);
  }
  if (foe.health === 0) return;
  Object.assign(foe, {
    block,
    might: foe.might + might + Number(fight.turn >= lateTurn),
    health: Math.min(foe.full, foe.health + heal),
    step: foe.step + 1,
  });
  hero.weak += weak;
  hero.daze += daze;
  recover(foe);
}

export function endTurn(scene: Scene): void {
  const { state, fight } = scene;
  // Read before anyone acts, so that each does just what it showed.
  const plans = standing(fight).map((foe) => ({ foe, intent: intentOf(state, foe) }));
  const twist = twistOf(state);
  if (twist !== 'wind') fight.spent.push(...fight.hand.splice(0));
  if (twist === 'winter' && new Set(fight.rope).size < 3) perform(scene, { ouch: COLD });
  recover(state.hero);
  for (const { foe, intent } of plans) act(scene, foe, intent);
  if (state.hero.health > 0 && standing(fight).length > 0) beginTurn(scene);
}
