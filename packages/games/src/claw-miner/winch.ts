/** A cast, from the drop to the pay. */
import { vec, type World } from '@playloft/engine/rules';
import { BONES, placeOf, SORTS } from './pit';
import { CAST_SPEED, findAt, isPastWall, isSpent, SHORTEST, tipOf } from './rope';
import type { Cue, Find, State } from './state';

const HAUL_SPEED = 8;
const BLAST_REACH = 82;
const SKELETON_WORTH = { usual: 900, rex: 1400 };

export function haulSpeedOf({ gear, digger }: State, load: Find | null): number {
  if (!load) return 1.5 * HAUL_SPEED;
  const strength = (gear.oil ? 1.7 : 1) * (digger === 'flint' ? 1.15 : 1);
  return Math.min(HAUL_SPEED, (HAUL_SPEED * strength) / SORTS[load.kind].weight);
}

/** Before any luck of the sack. */
export function worthOf({ gear, digger }: State, { kind }: Find, isBanked: boolean): number {
  const isJewel = kind === 'gem' || kind === 'mole' || kind === 'geode';
  const shine = isJewel ? 1 + 0.5 * gear.glass + (digger === 'opal' ? 0.2 : 0) : 1;
  return Math.round(SORTS[kind].worth * shine) * (isBanked ? 2 : 1);
}

function earn(state: State, worth: number): void {
  state.purse += worth;
  state.score += worth;
}

function land(state: State, load: Find, { rng, cue }: World<Cue>): void {
  const { isBanked } = state.claw;
  const worth = Math.round(
    worthOf(state, load, isBanked) * (load.kind === 'sack' ? rng.int(1, 8) / 4 : 1),
  );
  earn(state, worth);
  cue({ kind: 'landed', find: load.kind, worth, isBanked });
  const bone = BONES.find((one) => one === load.kind);
  if (!bone) return;
  state.bones.push(bone);
  if (state.bones.length < BONES.length) return;
  const prize = SKELETON_WORTH[state.digger === 'rex' ? 'rex' : 'usual'];
  earn(state, prize);
  cue({ kind: 'skeleton', worth: prize });
}

function blowUp(state: State, keg: Find, world: World<Cue>): void {
  const caught = state.finds.filter(
    (find) => vec.distance(placeOf(find, state.ticksLeft), keg) < BLAST_REACH,
  );
  state.finds = state.finds.filter((find) => !caught.includes(find));
  world.cue({ kind: 'blast', at: { x: keg.x, y: keg.y } });
  for (const other of caught) if (other.kind === 'keg') blowUp(state, other, world);
}

export function lower(state: State, world: World<Cue>): void {
  const { claw } = state;
  claw.length += CAST_SPEED;
  const tip = tipOf(claw);
  if (isPastWall(claw) && !claw.isBanked) {
    claw.isBanked = true;
    world.cue({ kind: 'banked', at: tip });
  }
  const find = findAt(state.finds, tip, state.ticksLeft);
  if (find || isSpent(claw)) claw.going = 'up';
  if (!find) return;
  state.finds = state.finds.filter((other) => other !== find);
  if (find.kind === 'keg') return blowUp(state, find, world);
  claw.load = find;
  world.cue({ kind: 'grabbed', at: tip, find: find.kind });
}

export function haul(state: State, world: World<Cue>): void {
  const { claw } = state;
  claw.length = Math.max(SHORTEST, claw.length - haulSpeedOf(state, claw.load));
  if (claw.length > SHORTEST) return;
  if (claw.load) land(state, claw.load, world);
  Object.assign(claw, { going: 'swinging', load: null, isBanked: false });
}
