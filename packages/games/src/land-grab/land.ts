/** How land is won, reaped and lost. */
import { at, maxBy, type Rng, type World } from '@playloft/engine/rules';
import {
  beside,
  CELLS,
  isOpen,
  isRipe,
  plotAround,
  stepsBetween,
  stepsFrom,
  turned,
  WAYS,
  WILD,
} from './field';
import type { Cue, Farmer, State } from './state';

export const HOME_RADIUS = 2.3;
export const MOST_FUEL = 200;
const SACK_RADIUS = 3.2;
const FUEL_A_CROP = 9;
const STALL_TICKS = { hers: 70, rival: 280 };
const POINTS = { cell: 2, ripeStolen: 6, crop: 1, cut: 150, closeCall: 50 };

export function sow(state: State, seat: number, cells: readonly number[], origin: number): void {
  for (const cell of cells.filter((one) => state.owners[one] !== seat)) {
    state.owners[cell] = seat;
    // A crop comes up in a wave, outwards from the tractor.
    state.sownAt[cell] = state.clock + stepsBetween(cell, origin);
  }
}

/** Her furrow, and all that it shuts off from the woods round the farm. */
export function enclosedBy(state: State, seat: number): number[] {
  const furrow = new Set(at(state.farmers, seat).furrow);
  const outside = stepsFrom([0], (cell) => state.owners[cell] !== seat && !furrow.has(cell));
  return CELLS.filter(
    (cell) => outside[cell] === -1 && state.owners[cell] !== seat && isOpen(state, cell),
  );
}

export function claim(state: State, farmer: Farmer, seat: number, { cue }: World<Cue>): void {
  const cell = farmer.to;
  const cells = enclosedBy(state, seat);
  const ripeStolen = cells.filter((one) => isRipe(state, one)).length;
  const stolenWorth = POINTS.ripeStolen * (farmer.name === 'goat' ? 2 : 1);
  const points = POINTS.cell * (cells.length - ripeStolen) + stolenWorth * ripeStolen;
  const isCloseCall =
    seat === 0 &&
    state.farmers.some(
      (other) =>
        other !== farmer &&
        other.stalledTicks === 0 &&
        farmer.furrow.some((one) => stepsBetween(one, other.to) <= 2),
    );
  sow(state, seat, cells, cell);
  farmer.furrow = [];
  farmer.trips += 1;
  if (seat === 0) state.points += points + (isCloseCall ? POINTS.closeCall : 0);
  cue({ kind: 'claimed', seat, cell, cells: cells.length, ripeStolen, points });
  if (isCloseCall) cue({ kind: 'close-call', cell });

  for (const sack of state.sacks.filter((one) => cells.includes(one))) {
    state.sacks = state.sacks.filter((one) => one !== sack);
    sow(state, seat, plotAround(state, sack, SACK_RADIUS + Number(farmer.name === 'sheep')), sack);
    cue({ kind: 'scattered', seat, cell: sack });
  }
}

/** A tractor reaps the cell under it and one to each side. */
export function harvest(state: State, farmer: Farmer, seat: number, { cue }: World<Cue>): void {
  const swath = [
    farmer.to,
    ...[1, -1].flatMap((side) => beside(farmer.to, turned(farmer.way, side)) ?? []),
  ];
  const cells = swath.filter((cell) => state.owners[cell] === seat && isRipe(state, cell));
  if (cells.length === 0) return;
  for (const cell of cells) state.sownAt[cell] = state.clock - 30;
  farmer.fuel = Math.min(
    MOST_FUEL,
    farmer.fuel + cells.length * FUEL_A_CROP * (farmer.name === 'pig' ? 2 : 1),
  );
  if (seat === 0) state.points += POINTS.crop * cells.length;
  cue({ kind: 'harvested', seat, cells });
}

/** She keeps her land and loses a heart. A rival loses all its land. */
export function stall(state: State, seat: number, by: number | null, { cue }: World<Cue>): void {
  const farmer = at(state.farmers, seat);
  cue({ kind: 'stalled', seat, by, cell: farmer.to, furrow: farmer.furrow });
  Object.assign(farmer, {
    furrow: [],
    turns: [],
    fuel: 0,
    stalledTicks: seat === 0 ? STALL_TICKS.hers : STALL_TICKS.rival,
  });
  if (seat === 0) state.hearts -= 1;
  else state.owners = state.owners.map((owner) => (owner === seat ? WILD : owner));
  if (by === 0) state.points += POINTS.cut;
}

/** Puts a tractor in the depths of its land, or on a new plot as far from everyone's as can be. */
export function settle(state: State, farmer: Farmer, seat: number, rng: Rng): void {
  const isOwn = (cell: number): boolean => state.owners[cell] === seat;
  const isRoom = CELLS.some(isOwn) ? isOwn : (cell: number): boolean => state.owners[cell] === WILD;
  const busy = new Set(state.farmers.flatMap(({ furrow }) => furrow));
  const depth = stepsFrom(
    CELLS.filter((cell) => !isRoom(cell) || busy.has(cell)),
    () => true,
  );
  const gapTo = (cell: number): number =>
    seat === 0 ? 0 : Math.min(12, stepsBetween(cell, at(state.farmers, 0).to));
  const home =
    maxBy(
      CELLS.filter((cell) => isOpen(state, cell)),
      (cell) => at(depth, cell) + gapTo(cell) + rng.next(),
    ) ?? farmer.to;
  if (!isOwn(home)) sow(state, seat, plotAround(state, home, HOME_RADIUS), home);
  Object.assign(farmer, { from: home, to: home, stride: 1, way: rng.pick(WAYS) });
}
