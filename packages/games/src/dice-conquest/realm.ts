/** What a seat holds, what it earns, and the odds of a fight. */
import { at, flood, once, range, sum } from '@playloft/engine/rules';
import type { Land, War } from './state';

export const MOST_DICE = 8;
export const LIGHTHOUSE_DICE = 2;

const MARSH_DICE = 4;

export function roomOn({ landmark }: Land): number {
  return landmark === 'marsh' ? MARSH_DICE : MOST_DICE;
}

/** The dice that it throws when it is attacked. */
export function guardOf({ dice, landmark }: Land): number {
  return Math.min(MOST_DICE, dice + Number(landmark === 'fort'));
}

export function landsOf({ lands }: Pick<War, 'lands'>, seat: number): number[] {
  return range(lands.length).filter((land) => at(lands, land).owner === seat);
}

/** A die for each land of her largest realm, and more for each lighthouse. */
export function incomeOf(war: Pick<War, 'lands'>, seat: number): number {
  const { lands } = war;
  const own = landsOf(war, seat);
  const realms = own.map(
    (land) =>
      flood(land, (one) => at(lands, one).borders.filter((next) => own.includes(next))).length,
  );
  return (
    Math.max(0, ...realms) +
    LIGHTHOUSE_DICE * own.filter((land) => at(lands, land).landmark === 'lighthouse').length
  );
}

export function landsToWin({ lands }: War): number {
  return Math.ceil(0.75 * lands.length);
}

export function mayAttack(war: War, from: number, to: number): boolean {
  const [home, target] = [war.lands[from], war.lands[to]];
  return (
    home?.owner === war.seat &&
    home.dice > 1 &&
    home.borders.includes(to) &&
    target?.owner !== war.seat
  );
}

/** By the number of dice, the chance of each total. */
const totals = once(() => {
  const chances = [[1]];
  for (const dice of range(MOST_DICE))
    chances.push(
      range(6 * dice + 7).map(
        (total) => sum(range(6).map((pips) => at(chances, dice)[total - pips - 1] ?? 0)) / 6,
      ),
    );
  return chances;
});

/** That the attacker throws higher. A tie goes to the defender. */
export function oddsOf(attacking: number, defending: number): number {
  const theirs = at(totals(), defending);
  return sum(at(totals(), attacking).map((chance, total) => chance * sum(theirs.slice(0, total))));
}
