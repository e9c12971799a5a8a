/** Picks the best slice that a steady thumb can reach before she lands. */
import { at, type Bot, maxBy, range } from '@playloft/engine/rules';
import { GRAVITY, type Move, type State, TRAITS } from './rules';
import {
  type Floor,
  hurts,
  isOpen,
  middleOf,
  SLICE_DEGREES,
  sliceAt,
  SLICES,
  turnBetween,
  wrapped,
} from './tree';

const THUMB_DEGREES = 7;

function ticksToLand({ height, rise, bird }: State): number {
  let ticks = 0;
  for (let [left, speed] = [height, rise]; left > 0 || ticks === 0; ticks += 1) {
    speed = Math.max(speed - GRAVITY, -TRAITS[bird].fall);
    left += speed;
  }
  return ticks;
}

/** The turn to an angle by a way that no fence bars. */
function wayTo(floor: Floor, from: number, to: number): number {
  const short = turnBetween(from, to);
  if (floor.fence === undefined) return short;
  const toFence = turnBetween(from, floor.fence * SLICE_DEGREES);
  const isBarred = toFence * short > 0 && Math.abs(toFence) < Math.abs(short);
  return isBarred ? short - 360 * Math.sign(short) : short;
}

export const bot: Bot<State, Move> = (state) => {
  const floor = at(state.floors, state.floor);
  const below = state.floors[state.floor + 1];
  const left = ticksToLand(state);
  const due = state.ticks + left;
  const goals = range(SLICES).filter((slice) =>
    floor.chick === undefined
      ? ['gap', 'moonflower'].includes(at(floor.slices, slice))
      : slice === floor.chick,
  );
  const choices = range(SLICES).map((slice) => {
    const angle = middleOf(floor, slice, due);
    const way = wayTo(floor, state.angle, angle);
    const kind = at(floor.slices, slice);
    const toGoal = Math.min(
      ...goals.map((goal) => Math.abs(wayTo(floor, angle, middleOf(floor, goal, due)))),
    );
    const next =
      below && isOpen(kind, due) ? at(below.slices, sliceAt(below, angle, due + 18)) : 'leaf';
    const perils = [
      Math.abs(way) > THUMB_DEGREES * left + 12 ? 3000 + Math.abs(way) : 0,
      hurts(kind, due) || hurts(kind, due + 6) ? 2000 : 0,
      floor.chick !== undefined && isOpen(kind, due) ? 500 : 0,
      hurts(next, due + 18) ? 20 : 0,
    ];
    const worth = (next === 'gap' ? 15 : 0) - toGoal - Math.abs(way) / 20 - Math.max(...perils);
    return { way, worth };
  });
  const way = maxBy(choices, ({ worth }) => worth)?.way ?? 0;
  const aim = Math.round(wrapped(state.angle + Math.max(-150, Math.min(150, way)))) % 360;
  return Math.abs(turnBetween(aim, state.aim)) > 7 || !state.hasBegun ? { aim } : undefined;
};
