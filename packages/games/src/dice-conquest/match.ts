import { at, type MatchRules, maxBy, moves, range, sum, type World } from '@playloft/engine/rules';
import { chartIsland } from './island';
import { raiseLandmarks } from './landmarks';
import {
  guardOf,
  incomeOf,
  landsOf,
  landsToWin,
  mayAttack,
  MOST_DICE,
  oddsOf,
  roomOn,
} from './realm';
import type { Battle, Cue, Land, Options, Order, War } from './state';

const MOST_LANDS = 30;
const MOST_ROUNDS = 30;
const BATTLE_TICKS = { near: 44, far: 16 };
/** Half of the new dice, up to this many, gather at the rally. */
const MOST_RALLIED = 4;

/** Each of her cannons knocks a die off the tallest rival stack beside it. */
function bombard(war: War, own: readonly Land[], { cue }: World<Cue>): void {
  for (const { borders } of own.filter(({ landmark }) => landmark === 'cannon')) {
    const marks = borders.filter(
      (land) => at(war.lands, land).owner !== war.seat && at(war.lands, land).dice > 1,
    );
    const to = maxBy(marks, (land) => at(war.lands, land).dice);
    if (to === undefined) continue;
    at(war.lands, to).dice -= 1;
    cue({ kind: 'shelled', seat: war.seat, to });
  }
}

function muster(war: War, rally: number, { rng, cue }: World<Cue>): void {
  const own = landsOf(war, war.seat).map((land) => at(war.lands, land));
  const dice = incomeOf(war, war.seat);
  const flag = at(war.lands, rally);
  for (const die of range(dice)) {
    const open = own.filter((land) => land.dice < roomOn(land));
    if (open.length === 0) break;
    const land =
      die < Math.min(MOST_RALLIED, dice / 2) && open.includes(flag) ? flag : rng.pick(open);
    land.dice += 1;
  }
  bombard(war, own, { rng, cue });
  cue({ kind: 'mustered', seat: war.seat, dice });
  do {
    war.seat = (war.seat + 1) % war.seats;
    war.turns += 1;
  } while (war.fallen.includes(war.seat));
}

function settle(war: War, { from, to, throws }: Battle, { cue }: World<Cue>): void {
  const [home, target] = [at(war.lands, from), at(war.lands, to)];
  const { owner } = target;
  const isWon = sum(at(throws, 0)) > sum(at(throws, 1));
  cue({
    kind: 'fought',
    seat: war.seat,
    to,
    isWon,
    odds: Math.round(100 * oddsOf(home.dice, guardOf(target))),
  });
  if (isWon)
    Object.assign(target, { owner: war.seat, dice: Math.min(roomOn(target), home.dice - 1) });
  if (isWon && target.landmark === 'treasure')
    Object.assign(target, { dice: MOST_DICE, landmark: null });
  home.dice = 1;
  war.battle = null;
  war.widest = Math.max(war.widest, landsOf(war, 0).length);
  if (landsOf(war, owner).length > 0) return;
  war.fallen.push(owner);
  cue({ kind: 'fell', seat: owner, by: war.seat });
}

function placesOf(war: War): number[] | undefined {
  const held = range(war.seats).map((seat) => landsOf(war, seat).length);
  if (war.turns < MOST_ROUNDS * war.seats && Math.max(...held) < landsToWin(war)) return undefined;
  const standings = held.map((count, seat) =>
    count > 0 ? count + war.seats : war.fallen.indexOf(seat),
  );
  return standings.map((own) => 1 + standings.filter((other) => other > own).length);
}

const landField = moves.int(0, MOST_LANDS - 1);

export const match: MatchRules<War, Order, War, Cue, Options> = {
  version: 1,
  move: moves.union([
    moves.fields({ from: landField, to: landField }),
    moves.fields({ rally: landField }),
  ]),

  start(rng, { seats, options, level = 1 }) {
    const chart = chartIsland(Math.min(MOST_LANDS, Math.max(4 * seats, 10 + level)), rng);
    const owners = rng.shuffled(range(chart.length).map((land) => land % seats));
    const lands = chart.map((land, index): Land => ({
      ...land,
      landmark: null,
      owner: at(owners, index),
      dice: 1,
    }));
    raiseLandmarks(lands, level, rng);
    // Every seat has the same dice, and a later one a few more for its wait.
    for (const seat of range(seats)) {
      const own = lands.filter(({ owner }) => owner === seat);
      for (const _ of range(
        Math.floor((3 * lands.length) / seats) - own.length + Math.ceil(seat / 2),
      ))
        rng.pick(own.filter((land) => land.dice < Math.min(6, roomOn(land)))).dice += 1;
    }
    return {
      level,
      banner: options.banner,
      seats,
      seat: 0,
      turns: 0,
      lands,
      battle: null,
      fallen: [],
      widest: 0,
    };
  },

  toMove: (war) => (war.battle || placesOf(war) ? [] : [war.seat]),

  play(war, seat, order, world) {
    if ('rally' in order) {
      if (war.lands[order.rally]?.owner !== seat) return false;
      muster(war, order.rally, world);
      return true;
    }
    if (!mayAttack(war, order.from, order.to)) return false;
    const sides = [order.from, order.to].map((land) => at(war.lands, land));
    const counts = [at(sides, 0).dice, guardOf(at(sides, 1))];
    const throws = counts.map((dice) => range(dice).map(() => world.rng.int(1, 6)));
    const seats = sides.map(({ owner }) => owner);
    war.battle = {
      ...order,
      seats,
      throws,
      ticksLeft: seats.includes(0) ? BATTLE_TICKS.near : BATTLE_TICKS.far,
    };
    world.cue({ kind: 'thrown', dice: at(throws, 0).length });
    return true;
  },

  foresee: (war, order) =>
    'rally' in order
      ? { ...war, seat: (war.seat + 1) % war.seats }
      : {
          ...war,
          battle: {
            ...order,
            seats: [war.seat, at(war.lands, order.to).owner],
            throws: [[], []],
            ticksLeft: BATTLE_TICKS.near,
          },
        },

  tick(war, world) {
    if (!war.battle) return;
    war.battle.ticksLeft -= 1;
    if (war.battle.ticksLeft === 0) settle(war, war.battle, world);
  },

  seenBy: (war) => war,
  places: placesOf,
};
