/** Keeps clear of the crowd, gleans embers, makes for the lamp, and builds towards evolutions. */
import { at, type Bot, maxBy, minBy, range, TAU, vec } from '@playloft/engine/rules';
import { BREEDS } from './foes';
import { partnerOf } from './growth';
import { type Move, paceOf } from './rules';
import { type Gear, HEADINGS, isWeapon, rankOf, type State, STILL } from './state';

const THINK_TICKS = 12;
const FORESIGHT_TICKS = 18;

function appealOf(state: State, item: Gear): number {
  if (isWeapon(item)) return rankOf(state, item) === 0 ? 4.5 : 3 + rankOf(state, item);
  return rankOf(state, item) === 0 && rankOf(state, partnerOf(item)) > 0
    ? 1.5 + rankOf(state, partnerOf(item))
    : 1 + rankOf(state, item);
}

export const bot: Bot<State, Move> = (state) => {
  const { candle, offers, foes, drops, embers, lamps } = state;
  if (offers.length > 0)
    return {
      pick: maxBy(range(offers.length), (index) => appealOf(state, at(offers, index))) ?? 0,
    };
  if (state.ticks % THINK_TICKS > 0) return undefined;
  const isNear = ({ x, y }: { x: number; y: number }): boolean =>
    Math.abs(x - candle.x) < 170 && Math.abs(y - candle.y) < 170;
  const perils = [
    ...foes.filter(isNear).map((foe) => ({
      x: foe.x,
      y: foe.y,
      radius: BREEDS[foe.kind].radius + 10 * BREEDS[foe.kind].pace,
    })),
    ...drops
      .filter(isNear)
      .map((drop) => ({ ...vec.add(drop, vec.scale(drop.velocity, FORESIGHT_TICKS)), radius: 8 })),
  ];
  const lamp = at(lamps, 0);
  const ember = minBy(
    embers.filter(isNear),
    (one) => vec.distance(one, candle) + vec.distance(one, lamp) / 2,
  );
  const goal = ember && candle.wax > 60 && vec.distance(lamp, candle) > 200 ? ember : lamp;
  const heading = minBy(range(HEADINGS + 1), (way) => {
    const step = vec.fromAngle(
      (way * TAU) / HEADINGS,
      way === STILL ? 0 : FORESIGHT_TICKS * paceOf(state),
    );
    const spot = vec.add(candle, step);
    let cost = vec.distance(spot, goal) / 40;
    for (const peril of perils) {
      const gap = Math.max(6, vec.distance(spot, peril) - peril.radius - 8);
      cost += 900 / (gap * gap);
    }
    return cost;
  });
  return heading === undefined || heading === candle.heading ? undefined : { heading };
};
