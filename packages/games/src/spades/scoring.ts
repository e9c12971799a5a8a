/** What a hand is worth to a partnership. */
import { at, sum } from '@playloft/engine/rules';

export interface House {
  target: number;
  /** A contract of ten or more is worth 200. */
  tenForTwo: boolean;
  /** A side that trails by 100 may bid nil unseen, for double. */
  blindNil: boolean;
  /** No side's contract is under four. */
  board: boolean;
}

export interface TeamScore {
  contract: number;
  tricks: number;
  /** The points for the contract, for nils, for overtricks and for having too many of those. */
  made: number;
  nils: number;
  bags: number;
  penalty: number;
}

export interface Bidding {
  house: House;
  bids: readonly (number | null)[];
  blind: readonly boolean[];
}

export const TEAMS = [0, 1];
export const BAG_LIMIT = 10;
const NIL = 100;
const BAG_PENALTY = 100;
const BOARD = 4;

export const teamOf = (seat: number): number => seat % 2;
export const pointsOf = ({ made, nils, bags, penalty }: TeamScore): number =>
  made + nils + bags + penalty;

export function totalOf(sheet: readonly TeamScore[][], team: number): number {
  return sum(sheet.map((hand) => pointsOf(at(hand, team))));
}

export function bagsOf(sheet: readonly TeamScore[][], team: number): number {
  return sum(sheet.map((hand) => at(hand, team).bags)) % BAG_LIMIT;
}

export function contractOf({ bids, house }: Bidding, team: number): number {
  const bid = (bids[team] ?? 0) + (bids[team + 2] ?? 0);
  return house.board && bid > 0 ? Math.max(BOARD, bid) : bid;
}

/** A nil bidder's tricks do not help the contract, and count as bags. */
export function scoreOf(
  bidding: Bidding,
  taken: readonly number[],
  team: number,
  oldBags: number,
): TeamScore {
  const contract = contractOf(bidding, team);
  let [tricks, nils, bags] = [0, 0, 0];
  for (const seat of [team, team + 2]) {
    const count = at(taken, seat);
    if (bidding.bids[seat] !== 0) tricks += count;
    else {
      nils += (count === 0 ? NIL : -NIL) * (bidding.blind[seat] ? 2 : 1);
      bags += count;
    }
  }
  bags += Math.max(0, tricks - contract);
  const stake = bidding.house.tenForTwo && contract >= 10 ? 200 : 10 * contract;
  const penalty = 0 - BAG_PENALTY * Math.floor((oldBags + bags) / BAG_LIMIT);
  return { contract, tricks, made: tricks >= contract ? stake : -stake, nils, bags, penalty };
}
