/** What cards and keepsakes do. */
import { at, range, type World } from '@playloft/engine/rules';
import { type Effect, type Effects, EFFECTS } from './cards';
import { type Cue, type Fight, type Fighter, type Foe, MOST_IN_HAND, type State } from './state';

export interface Scene extends World<Cue> {
  state: State;
  fight: Fight;
  /** The place of the foe that she aims at. */
  target: number;
}

export const standing = ({ foes }: Fight): Foe[] => foes.filter(({ health }) => health > 0);

export function blowOf(amount: number, from: Fighter, to: Fighter): number {
  return Math.floor((amount + from.might) * (from.weak > 0 ? 0.75 : 1) * (to.daze > 0 ? 1.5 : 1));
}

/** Returns what got past its block. */
export function wound(fighter: Fighter, damage: number): number {
  const through = Math.max(0, damage - fighter.block);
  fighter.block -= damage - through;
  fighter.health = Math.max(0, fighter.health - through);
  return through;
}

export function harm({ fight, cue }: Scene, foe: Foe, damage: number, isFrost = false): void {
  if (foe.health === 0 || damage <= 0) return;
  wound(foe, damage);
  cue({ kind: 'struck', foe: fight.foes.indexOf(foe), damage, isFrost });
  if (foe.health === 0)
    cue({ kind: 'beaten', foe: fight.foes.indexOf(foe), beast: foe.kind, isFrost });
}

export function draw({ fight, rng }: Scene, count: number): void {
  for (const _ of range(Math.min(count, MOST_IN_HAND - fight.hand.length))) {
    // Cards that were played in this turn are not shuffled back, or some pairs could go on for ever.
    if (fight.pile.length === 0 && fight.rope.length === 0)
      fight.pile = rng.shuffled(fight.spent.splice(0));
    fight.hand.push(...fight.pile.splice(0, 1));
  }
}

function apply(scene: Scene, effect: Effect, amount: number, isCard: boolean): void {
  const {
    fight,
    state: { hero },
    cue,
  } = scene;
  const aimed = at(fight.foes, scene.target);
  const foe = aimed.health > 0 ? aimed : (standing(fight)[0] ?? aimed);
  const strike = (one: Foe, base: number): void =>
    harm(scene, one, isCard ? blowOf(base, hero, one) : base);
  switch (effect) {
    case 'hit':
      return strike(foe, amount);
    case 'all':
      return standing(fight).forEach((one) => strike(one, amount));
    case 'bash':
      return strike(foe, amount * hero.block);
    case 'flurry':
      return strike(foe, amount * fight.rope.length);
    case 'shatter':
      return strike(foe, amount * foe.frost);
    case 'block':
      hero.block += amount + (isCard ? fight.grit : 0);
      return cue({ kind: 'blocked', block: hero.block });
    case 'frost':
    case 'daze':
    case 'weak':
      return void (foe[effect] += amount);
    case 'blizzard':
      return standing(fight).forEach((one) => (one.frost += amount));
    case 'deepen':
      return void (foe.frost *= amount);
    case 'draw':
      return draw(scene, amount);
    case 'heal':
      return void (hero.health = Math.min(hero.full, hero.health + amount));
    case 'ouch':
      return void (hero.health = Math.max(1, hero.health - amount));
    case 'might':
      return void (hero.might += amount);
    default:
      fight[effect] += amount;
  }
}

/** Only a card's blows and block gain from might and grit. */
export function perform(scene: Scene, does: Effects = {}, isCard = false): void {
  for (const effect of EFFECTS) {
    const amount = does[effect];
    if (amount)
      for (const _ of range(effect === 'hit' ? (does.times ?? 1) : 1))
        apply(scene, effect, amount, isCard);
  }
}
