/**
 * Builds a level's towers. A storey is three letters: wood, ice, stone or mushroom; a Hut, a Tall
 * hut, a Wide hall, a Block or a roof (A); and who is in it: a page, a knight, the King, a floater,
 * a snail, a nurse or a keg (x).
 */
import {
  addBody,
  createSpace,
  isAtRest,
  type Shape,
  shapes,
  type Space,
  step,
} from '@playloft/engine/physics';
import type { Vec } from '@playloft/engine/rules';
import type { Bug, Material, Rank, Tag } from './state';

/** A tower is its place, the height of the flowerpot under it, and its storeys from the bottom up. */
export type Tower = readonly [x: number, pot: number, storeys: string];

export interface Fort {
  /** The bugs that join her there. */
  crew: readonly Bug[];
  towers: readonly Tower[];
}

export const GRAVITY = 700;
export const POT_WIDTH = 92;
export const BLOCK_HEALTH: Record<Material, number> = {
  ice: 130,
  wood: 330,
  stone: 1250,
  mushroom: 1000,
};
export const SLUG_HEALTH: Record<Rank, number> = {
  page: 85,
  floater: 30,
  knight: 260,
  king: 620,
  snail: 70,
  nurse: 85,
};

const DENSITY: Record<Material, number> = { ice: 0.8, wood: 1, stone: 2.2, mushroom: 1.2 };
const MUSHROOM_BOUNCE = 0.85;
const BUGS: Record<string, Bug> = {
  p: 'pillbug',
  l: 'ladybirds',
  b: 'beetle',
  f: 'firefly',
  s: 'spider',
};
const MATERIALS: Record<string, Material> = { w: 'wood', i: 'ice', s: 'stone', m: 'mushroom' };
const RANKS: Record<string, Rank> = {
  p: 'page',
  k: 'knight',
  K: 'king',
  f: 'floater',
  s: 'snail',
  n: 'nurse',
};
/** The width of each kind of room, and the height of its posts. */
const ROOMS: Record<string, readonly [number, number]> = { H: [80, 54], T: [80, 80], W: [124, 68] };
const BEAM = 14;
const CUBE = 40;
const KEG = 34;
const FLOATING_HEIGHT = 75;
const ROOF = [
  { x: -38, y: 0 },
  { x: 0, y: -34 },
  { x: 38, y: 0 },
];
const MOST_SETTLING_TICKS = 120;

/** From their initials. */
export function crewOf(letters: string): Bug[] {
  return letters.split('').flatMap((letter) => BUGS[letter] ?? []);
}

function addOccupant(space: Space<Tag>, letter: string, { x, y }: Vec): void {
  if (letter === 'x') {
    const tag: Tag = { kind: 'keg', health: 70 };
    addBody(space, { x, y: y - KEG / 2, shape: shapes.box(KEG, KEG), tag });
  }
  const rank = RANKS[letter];
  if (!rank) return;
  const radius = rank === 'king' ? 27 : 19;
  const isAloft = rank === 'floater';
  addBody(space, {
    x,
    y: y - radius - (isAloft ? FLOATING_HEIGHT : 0),
    shape: shapes.circle(radius),
    tag: { kind: 'slug', rank, health: SLUG_HEALTH[rank] },
    density: 0.8,
    spinDrag: 5,
    weight: isAloft ? 0 : 1,
    drag: isAloft ? 3 : 0,
  });
}

/** Gives the height of the storey. */
function addStorey(space: Space<Tag>, storey: string, floor: Vec): number {
  const [stuff = '', form = '', occupant = ''] = storey;
  addOccupant(space, occupant, floor);
  const material = MATERIALS[stuff];
  if (!material) return 0;
  const lay = (shape: Shape, across: number, up: number): void => {
    const tag: Tag = { kind: 'block', material, health: BLOCK_HEALTH[material] };
    addBody(space, {
      x: floor.x + across,
      y: floor.y - up,
      shape,
      tag,
      density: DENSITY[material],
      bounce: material === 'mushroom' ? MUSHROOM_BOUNCE : 0,
    });
  };
  const room = ROOMS[form];
  if (!room) {
    if (form === 'A') lay(shapes.polygon(ROOF), 0, 0);
    else lay(shapes.box(CUBE + BEAM * 3, CUBE), 0, CUBE / 2);
    return CUBE;
  }
  const [width, height] = room;
  for (const side of [-1, 1])
    lay(shapes.box(BEAM, height), (side * (width - BEAM - 4)) / 2, height / 2);
  lay(shapes.box(width, BEAM), 0, height + BEAM / 2);
  return height + BEAM;
}

/** The fort is asleep when it is handed over, so it stands until it is hit. */
export function buildFort(towers: readonly Tower[], shift: number): Space<Tag> {
  const space = createSpace<Tag>({ x: 0, y: GRAVITY });
  const ground = { fixed: true, friction: 0.9, tag: { kind: 'ground' } } as const;
  addBody(space, { ...ground, x: 300, y: 50, shape: shapes.box(3000, 100) });
  for (const [place, pot, storeys] of towers) {
    const x = place + shift;
    if (pot > 0) addBody(space, { ...ground, x, y: -pot / 2, shape: shapes.box(POT_WIDTH, pot) });
    let y = -pot;
    for (const storey of storeys.split(' ')) y -= addStorey(space, storey, { x, y });
  }
  for (let tick = 0; tick < MOST_SETTLING_TICKS && !isAtRest(space); tick += 1) step(space);
  return space;
}
