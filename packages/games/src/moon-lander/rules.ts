/** A rabbit flies the moon's post: fetch each parcel to the door, then land there. */
import {
  addBody,
  createSpace,
  type Impact,
  shapes,
  type Space,
  step,
} from '@playloft/engine/physics';
import {
  at,
  type MoveOf,
  moves,
  type Rules,
  TICKS_PER_SECOND,
  vec,
  type World,
} from '@playloft/engine/rules';
import { addParcels, carry, EGG_SPEED } from './cargo';
import { gridOf, isExposed, middleOf, PAD, padsOf, placesOf, slabAt, veer } from './caves';
import { CRAFTS, fly, GRAVITY, padUnder, SAFE_SPEED, SHIP_RADIUS } from './ship';
import { type Cue, type Options, parcelsOf, shipOf, type State, type Tag } from './state';

const move = moves.fields({ lean: moves.int(-1, 1), burn: moves.flag() });
export type Move = MoveOf<typeof move>;

const MOST_TICKS = 6 * 60 * TICKS_PER_SECOND;
const SETTLING_TICKS = 25;
const GLIDING_TICKS = 6 * TICKS_PER_SECOND;
const SHIELD_TICKS = 70;
const FEATHER_SPEED = 40;
const CRYSTAL_REACH = 50;
const POINTS = { crystal: 250, landing: 500, hull: 600, thrift: 1500 };

function spaceFor(level: number): Space<Tag> {
  const space = createSpace<Tag>({ x: 0, y: GRAVITY });
  const start = at(padsOf(level, 'S'), 0);
  addBody(space, {
    x: start.x,
    y: start.y - SHIP_RADIUS,
    shape: shapes.circle(SHIP_RADIUS),
    drag: 0.35,
    friction: 0.5,
    group: 1,
    tag: 'ship',
  });
  const { columns, rows } = gridOf(level);
  for (let row = -1; row <= rows; row += 1) {
    for (let column = -1; column <= columns; column += 1) {
      if (!isExposed(level, column, row)) continue;
      const middle = middleOf(column, row);
      const shape = shapes.polygon(
        slabAt(level, column, row).map((corner) => vec.subtract(corner, middle)),
      );
      addBody(space, { ...middle, shape, fixed: true, tag: 'rock' });
    }
  }
  for (const { x, y } of padsOf(level)) {
    addBody(space, {
      x,
      y: y + PAD.height / 2,
      shape: shapes.box(PAD.width, PAD.height),
      fixed: true,
      tag: 'pad',
    });
  }
  addParcels(space, level);
  return space;
}

function knock(
  state: State,
  { first, second, point, speed }: Impact<Tag>,
  world: World<Cue>,
): void {
  const tags = [first.tag, second.tag];
  if (tags.includes('eggs') && speed > EGG_SPEED) {
    state.ending = 'scrambled';
    return world.cue({ kind: 'scrambled', at: point });
  }
  if (!tags.includes('ship')) return world.cue({ kind: 'bumped', at: point });
  if (speed > SAFE_SPEED && state.shieldTicks === 0) {
    state.hull -= 1;
    state.shieldTicks = SHIELD_TICKS;
    if (state.hull === 0) state.ending = 'wrecked';
    return world.cue({ kind: 'dented', at: point });
  }
  world.cue(
    tags.includes('pad')
      ? { kind: 'touched', at: point, isFeather: speed < FEATHER_SPEED }
      : { kind: 'bumped', at: point },
  );
}

function collectCrystal(state: State, world: World<Cue>): void {
  const crystal = state.crystals.find((one) => vec.distance(one, shipOf(state)) < CRYSTAL_REACH);
  if (!crystal) return;
  state.crystals = state.crystals.filter((other) => other !== crystal);
  state.score += POINTS.crystal;
  world.cue({ kind: 'crystal', at: crystal });
}

function land(state: State, world: World<Cue>): void {
  const { x, y } = shipOf(state);
  const { hull, tank } = CRAFTS[state.craft];
  const points = Math.round(
    POINTS.landing +
      (POINTS.hull * state.hull) / hull +
      (POINTS.thrift * tank) / (tank + state.burnt),
  );
  state.score += points;
  state.ending = 'landed';
  world.cue({ kind: 'landed', at: { x, y }, points, crystalsLeft: state.crystals.length });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, varied, options: { craft } }) {
    const space = spaceFor(level);
    if (varied) at(space.bodies, 0).x += rng.range(-14, 14);
    return {
      level,
      craft,
      space,
      lean: 0,
      isBurning: false,
      hasStarted: false,
      fuel: CRAFTS[craft].tank,
      burnt: 0,
      hull: CRAFTS[craft].hull,
      shieldTicks: 0,
      standingTicks: 0,
      dryTicks: 0,
      slung: null,
      crystals: placesOf(level, '*'),
      ticks: 0,
      ending: null,
      score: 0,
    };
  },
  play(state, { lean, burn }) {
    if (lean === state.lean && burn === state.isBurning) return false;
    Object.assign(state, { lean, isBurning: burn, hasStarted: true });
    return true;
  },
  tick(state, world) {
    state.ticks += 1;
    state.shieldTicks = Math.max(0, state.shieldTicks - 1);
    veer(state, world.rng);
    fly(state);
    for (const impact of step(state.space)) knock(state, impact, world);
    if (state.ending) return;
    carry(state, world);
    collectCrystal(state, world);
    const pad = padUnder(state);
    state.standingTicks = pad ? state.standingTicks + 1 : 0;
    state.dryTicks = state.fuel > 0 ? 0 : state.dryTicks + 1;
    if (pad === 'D' && state.standingTicks >= SETTLING_TICKS && parcelsOf(state).length === 0)
      land(state, world);
    else if (state.dryTicks > GLIDING_TICKS) state.ending = 'dry';
    else if (state.ticks >= MOST_TICKS) state.ending = 'late';
  },
  status({ ending, hasStarted, score }) {
    if (ending) return { phase: ending === 'landed' ? 'won' : 'lost', score };
    return { phase: hasStarted ? 'running' : 'waiting', score };
  },
};
