/** Digs a floor: a room in each plot of a grid, joined to a neighbour, so that all are connected. */
import { at, minBy, range, type Rng, vec, type Vec } from '@playloft/engine/rules';
import { besides, COLUMNS, pointOf, squareAt, SQUARES, stepsBetween } from './map';
import {
  BESTIARY,
  BOSSES,
  type Floor,
  type Item,
  LAST_DEPTH,
  monsterOf,
  type State,
} from './state';

const PLOT = { width: 7, height: 6 };
const SPECIES = ['rat', 'bat', 'slime', 'goblin', 'archer', 'ghost', 'ogre'] as const;

function digRoom(plot: Vec, large: boolean, rng: Rng): number[] {
  const [width, height] = large ? [6, 5] : [rng.int(4, 6), rng.int(3, 5)];
  const x = plot.x * PLOT.width + rng.int(1, PLOT.width - width);
  const y = plot.y * PLOT.height + rng.int(1, PLOT.height - height);
  return range(width * height).map((index) =>
    squareAt({ x: x + (index % width), y: y + Math.floor(index / width) }),
  );
}

/** Along, and then up or down. */
function corridor(from: number, to: number): number[] {
  const { x, y } = vec.subtract(pointOf(to), pointOf(from));
  return [
    ...range(Math.abs(x)).map((step) => from + step * Math.sign(x)),
    ...range(Math.abs(y)).map((step) => from + x + step * Math.sign(y) * COLUMNS),
  ];
}

function lootFor(depth: number, rng: Rng): Item[] {
  const gear: Item[] = depth % 2 === 1 ? ['sword'] : depth < LAST_DEPTH ? ['shield'] : ['potion'];
  return [
    ...gear,
    rng.pick(['potion', 'potion', 'fire', 'frost'] as const),
    ...range(2 + Math.ceil(depth / 3)).map((): Item => 'gold'),
  ];
}

export function digFloor(depth: number, rng: Rng): Floor {
  const [across, down] = depth <= 2 ? [2, 2] : depth <= 6 || depth === LAST_DEPTH ? [3, 2] : [3, 3];
  const count = across * down;
  const rooms = range(count).map((plot) =>
    digRoom(
      { x: plot % across, y: Math.floor(plot / across) },
      depth === LAST_DEPTH && plot === count - 1,
      rng,
    ),
  );
  const middleOf = (room: number): number =>
    at(at(rooms, room), Math.floor(at(rooms, room).length / 2) - 1);
  const corridors = range(count).flatMap((room) => {
    const earlier = [
      ...(room % across > 0 ? [room - 1] : []),
      ...(room >= across ? [room - across] : []),
    ];
    return rng
      .shuffled(earlier)
      .slice(0, rng.chance(0.3) ? 2 : 1)
      .flatMap((other) => corridor(middleOf(room), middleOf(other)));
  });
  const dug = new Set([...rooms.flat(), ...corridors]);
  // Off every corridor and in a corner, where the stairs can bar no way.
  const lastRoom = at(rooms, count - 1);
  const goal =
    minBy(
      lastRoom.toReversed(),
      (square) => besides(square).filter((next) => dug.has(next)).length,
    ) ?? 0;
  // Nothing stands in the first room, so that a floor never opens with a fight.
  const spare = rng.shuffled(
    rooms
      .slice(1)
      .flat()
      .filter((square) => square !== goal),
  );
  const natives = SPECIES.filter(
    (species) =>
      depth >= at(BESTIARY[species].floors, 0) && depth <= at(BESTIARY[species].floors, 1),
  );
  const monsters = spare
    .splice(0, count + Math.floor(depth / 3))
    .map((square, id) => monsterOf(100 * depth + id, rng.pick(natives), square));
  if (depth === LAST_DEPTH) monsters.push(monsterOf(0, 'dragon', goal));
  const hero = middleOf(0);
  return {
    open: SQUARES.map((square) => Number(dug.has(square))),
    known: SQUARES.map(() => 0),
    hero,
    stairs: depth === LAST_DEPTH ? null : goal,
    monsters,
    items: [
      ...lootFor(depth, rng).map((item, index) => ({ item, square: at(spare, index) })),
      ...(depth === 1
        ? [{ item: 'gold' as const, square: hero + (dug.has(hero + 1) ? 1 : -1) }]
        : []),
    ],
  };
}

/** Adds what the quest of the four thrones has on a floor: a relic, and perhaps a boss. */
export function enthrone(state: State, rng: Rng): void {
  const { open, hero, stairs, depth } = state;
  const relic = state.undealt?.pop();
  const boss = BOSSES[depth];
  const isBare = (square: number): boolean =>
    open[square] === 1 &&
    square !== stairs &&
    stepsBetween(square, hero) > 5 &&
    state.items.every((lying) => lying.square !== square);
  if (relic) state.items.unshift({ item: relic, square: rng.pick(SQUARES.filter(isBare)) });
  if (!boss || stairs === null) return;
  state.monsters.push(monsterOf(0, boss, stairs));
  Object.assign(state, { stairs: null, seal: stairs });
}
