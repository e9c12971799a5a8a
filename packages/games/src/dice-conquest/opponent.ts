import { at, maxBy, type Opponent } from '@playloft/engine/rules';
import { guardOf, incomeOf, landsOf, mayAttack, MOST_DICE, oddsOf, roomOn } from './realm';
import type { Order, War } from './state';

type Attack = { from: number; to: number };

export function attacksOf(war: War): Attack[] {
  return landsOf(war, war.seat).flatMap((from) =>
    at(war.lands, from)
      .borders.filter((to) => mayAttack(war, from, to))
      .map((to) => ({ from, to })),
  );
}

/** The most dice that could come at a land, leaving one neighbour out. */
function threatTo(war: War, land: number, except: number): number {
  const rivals = at(war.lands, land)
    .borders.filter((next) => next !== except)
    .map((next) => at(war.lands, next));
  return Math.max(0, ...rivals.filter(({ owner }) => owner !== war.seat).map(({ dice }) => dice));
}

/** Weighs the dice that it would earn and deny against the ground that it would leave thin. */
function worthOf(war: War, { from, to }: Attack): number {
  const [home, target] = [at(war.lands, from), at(war.lands, to)];
  const after = {
    lands: war.lands.map((land) => (land === target ? { ...land, owner: war.seat } : land)),
  };
  const gain = incomeOf(after, war.seat) - incomeOf(war, war.seat);
  const denial =
    (incomeOf(war, target.owner) - incomeOf(after, target.owner)) *
    (landsOf(war, target.owner).length / war.lands.length);
  const odds = oddsOf(home.dice, guardOf(target));
  const prize = target.landmark === 'treasure' || target.landmark === 'cannon' ? 1.5 : 0;
  const exposure = threatTo(war, from, to) > 1 ? 0.9 : 0;
  return (
    odds * (1 + prize + gain + 2 * denial + 0.35 * target.dice) -
    (1 - odds) * 0.6 * (home.dice - 1) -
    exposure -
    (odds < 0.42 ? 9 : 0) +
    (home.dice === roomOn(home) ? 2 : 0)
  );
}

export function rallyFor(war: War): number {
  const need = (land: number): number => {
    const threat = threatTo(war, land, -1);
    const { dice } = at(war.lands, land);
    return threat === 0 || dice > roomOn(at(war.lands, land)) - 2
      ? -MOST_DICE
      : dice - Math.abs(dice + 2 - threat) / 2;
  };
  return maxBy(landsOf(war, war.seat), need) ?? 0;
}

export const opponent: Opponent<War, Order> = (war, strength, rng) => {
  const lead = ({ from, to }: Attack): number =>
    at(war.lands, from).dice - guardOf(at(war.lands, to));
  const attacks = attacksOf(war);
  if (strength === 'hard') {
    const best = maxBy(attacks, (attack) => worthOf(war, attack));
    return best && worthOf(war, best) > 0 ? best : { rally: rallyFor(war) };
  }
  const likely = attacks.filter((attack) => lead(attack) >= (strength === 'easy' ? -1 : 0));
  const isDone = likely.length === 0 || (strength === 'easy' && rng.chance(0.25));
  return isDone ? { rally: rng.pick(landsOf(war, war.seat)) } : rng.pick(likely);
};
