/** Parcels hang on a line under the ship, and each kind pulls at her in its own way. */
import { addBody, addJoint, removeBody, shapes, type Space } from '@playloft/engine/physics';
import { at, TICKS_PER_SECOND, vec, type World } from '@playloft/engine/rules';
import { PAD, padsOf, placesOf } from './caves';
import { levelAt } from './levels';
import { padUnder } from './ship';
import { type Cue, type Parcel, parcelsOf, shipOf, type State, type Tag } from './state';

export const PARCEL_SIZE = 30;
export const HOOK_REACH = 88;
export const EGG_SPEED = 85;
const MARKS: Record<string, Parcel> = {
  c: 'crate',
  a: 'anvil',
  e: 'eggs',
  b: 'balloon',
  l: 'lantern',
  i: 'ice-cream',
};
const DENSITY: Record<Parcel, number> = {
  crate: 0.55,
  anvil: 1.7,
  eggs: 0.4,
  balloon: 0.5,
  lantern: 0.3,
  'ice-cream': 0.4,
};
const BALLOON = { weight: -1.1, drag: 0.9 };
const LINE_LENGTH = 70;
const DELIVERY_POINTS = 500;

export function addParcels(space: Space<Tag>, level: number): void {
  for (const { x, y, mark } of placesOf(level, Object.keys(MARKS).join(''))) {
    const tag = MARKS[mark] ?? 'crate';
    const shape = shapes.box(PARCEL_SIZE, PARCEL_SIZE);
    addBody(space, {
      x,
      y: y + 22,
      shape,
      density: DENSITY[tag],
      drag: 0.5,
      spinDrag: 4,
      group: 1,
      tag,
    });
  }
}

function hookParcel(state: State, world: World<Cue>): void {
  const ship = shipOf(state);
  const parcel = parcelsOf(state).find((one) => vec.distance(one, ship) < HOOK_REACH);
  if (!parcel) return;
  const spring = { hertz: 2, damping: 0.7 };
  addJoint(state.space, {
    kind: 'tether',
    first: ship,
    second: parcel,
    from: ship,
    to: parcel,
    length: LINE_LENGTH,
    spring,
  });
  if (parcel.tag === 'balloon') Object.assign(parcel, BALLOON);
  state.slung = parcel.id;
  world.cue({ kind: 'hooked', at: { x: parcel.x, y: parcel.y }, parcel: parcel.tag });
}

/** The share that is left of the ice cream on her line. */
export function frozenShare({ level, thawTicks = 0 }: State): number {
  return 1 - thawTicks / (levelAt(level).thawSeconds * TICKS_PER_SECOND);
}

export function carry(state: State, world: World<Cue>): void {
  const parcel = parcelsOf(state).find(({ id }) => id === state.slung);
  if (!parcel) return hookParcel(state, world);
  if (parcel.tag === 'ice-cream') {
    state.thawTicks = (state.thawTicks ?? 0) + 1;
    if (frozenShare(state) <= 0) return void (state.ending = 'melted');
  }
  const door = at(padsOf(state.level, 'D'), 0);
  const isSetDown =
    Math.abs(parcel.x - door.x) < PAD.width / 2 && Math.abs(parcel.y - door.y) < PARCEL_SIZE;
  if (!isSetDown && padUnder(state) !== 'D') return;
  removeBody(state.space, parcel);
  state.slung = null;
  delete state.thawTicks;
  state.score += DELIVERY_POINTS;
  world.cue({ kind: 'delivered', at: { x: parcel.x, y: parcel.y }, parcel: parcel.tag });
}
