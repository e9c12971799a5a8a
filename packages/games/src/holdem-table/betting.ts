/** Who must act, what may be bet, and how pots are shared. */
import { at, range, sum } from '@playloft/engine/rules';
import { type Entrant, type Pot, SEATS, type Table } from './state';

export const potOf = ({ entrants }: Table): number => sum(entrants.map(({ staked }) => staked));
export const seatsAfter = (seat: number): number[] =>
  range(SEATS).map((step) => (seat + 1 + step) % SEATS);
export const contenders = ({ entrants }: Table): number[] =>
  range(SEATS).filter((seat) => at(entrants, seat).isInHand);

export function owedBy({ entrants, toMatch }: Table, seat: number): number {
  const { bet, stack } = at(entrants, seat);
  return Math.min(stack, toMatch - bet);
}

export function stake(entrant: Entrant, chips: number): void {
  const paid = Math.min(chips, entrant.stack);
  entrant.stack -= paid;
  entrant.bet += paid;
  entrant.staked += paid;
}

function othersOf({ entrants }: Table, seat: number): Entrant[] {
  return entrants.filter(({ isInHand }, other) => isInHand && other !== seat);
}

export function nextToAct(table: Table, after: number): number | undefined {
  return seatsAfter(after).find((seat) => {
    const { isInHand, stack, bet, actedAt } = at(table.entrants, seat);
    const others = othersOf(table, seat);
    if (!isInHand || stack === 0) return false;
    if (others.every((other) => other.stack === 0)) return others.some((other) => other.bet > bet);
    return actedAt === null || bet < table.toMatch;
  });
}

/** An all-in for less than a full raise does not let those who have acted raise again. */
export function raisesFor(table: Table, seat: number): { least: number; most: number } | undefined {
  const { toMatch, leastRaise, house } = table;
  const { stack, bet, actedAt } = at(table.entrants, seat);
  const isOpen = actedAt === null || toMatch - actedAt >= leastRaise;
  const canBeAnswered = othersOf(table, seat).some((other) => other.stack + other.bet > toMatch);
  if (!isOpen || !canBeAnswered || stack + bet <= toMatch) return undefined;
  const least = Math.min(stack + bet, toMatch + leastRaise);
  const limit = house.potLimit ? Math.max(least, potSized(table, seat, 1)) : Infinity;
  return { least, most: Math.min(stack + bet, limit) };
}

/** The whole bet that raises by a share of the pot, as it would be after calling. */
export function potSized(table: Table, seat: number, share: number): number {
  return table.toMatch + Math.round(share * (potOf(table) + owedBy(table, seat)));
}

/** What nobody matched goes back to whoever bet it. */
export function returnUncalled({ entrants }: Table): void {
  const [most, second] = entrants.toSorted((a, b) => b.staked - a.staked);
  if (!most || !second) return;
  most.stack += most.staked - second.staked;
  most.staked = second.staked;
}

/** Each all-in closes a pot. Winners are listed from the button's left, where an odd chip goes. */
export function potsOf(table: Table, strengthAt: (seat: number) => number): Pot[] {
  const stakes = table.entrants.map(({ staked }) => staked);
  const live = seatsAfter(table.button).filter((seat) => at(table.entrants, seat).isInHand);
  const levels = [...new Set(live.map((seat) => at(stakes, seat)))].sort((a, b) => a - b);
  return levels.map((level, index) => {
    const floor = levels[index - 1] ?? 0;
    const ceiling = index === levels.length - 1 ? Infinity : level;
    const eligible = live.filter((seat) => at(stakes, seat) >= level);
    const best = Math.max(...eligible.map(strengthAt));
    return {
      amount: sum(stakes.map((staked) => Math.max(0, Math.min(staked, ceiling) - floor))),
      winners: eligible.filter((seat) => strengthAt(seat) === best),
    };
  });
}

export function winningsOf(pots: readonly Pot[], seat: number): number {
  const shareOf = ({ amount, winners }: Pot): number =>
    Math.floor(amount / winners.length) + Number(winners.indexOf(seat) < amount % winners.length);
  return sum(pots.filter(({ winners }) => winners.includes(seat)).map(shareOf));
}
