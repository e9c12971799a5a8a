/** The run up the pitch, and what happens when the runner meets something. */
import type { World } from '@playloft/engine/rules';
import { lengthOf, speedOf } from './journey';
import { award, type Cue, FULL_FLAIR, LIVES, SPELLS, type State } from './state';
import { covers, type Hazard, isPrize, type Prize, type Thing, wayPast } from './things';

const POINTS = { prize: 10, beaten: 15, barged: 25 };
const FLAIR = { prize: 1, beaten: 2 };
const ROCKET_PACE = 1.5;

function addFlair(state: State, amount: number, { cue }: World<Cue>): void {
  if (state.flair === FULL_FLAIR) return;
  state.flair = Math.min(FULL_FLAIR, state.flair + amount);
  if (state.flair === FULL_FLAIR) cue({ kind: 'fired-up' });
}

function collect(state: State, prize: Prize, world: World<Cue>): void {
  if (prize === 'boot') state.booted = true;
  if (prize === 'heart') state.lives = Math.min(LIVES, state.lives + 1);
  if (prize === 'magnet' || prize === 'rocket') state.spells[prize] = SPELLS[prize];
  world.cue({ kind: 'prize', prize, points: award(state, POINTS.prize) });
  addFlair(state, FLAIR.prize, world);
}

function collide(state: State, hazard: Hazard, { cue }: World<Cue>): void {
  const { spells } = state;
  if (hazard === 'ice') {
    if (spells.rocket > 0) return;
    spells.skid = SPELLS.skid;
    return cue({ kind: 'skid' });
  }
  if (spells.rocket === 0 && spells.safe > 0) return;
  if (spells.rocket > 0 || state.booted) {
    state.booted &&= spells.rocket > 0;
    return cue({ kind: 'barged', hazard, points: award(state, POINTS.barged) });
  }
  state.lives -= 1;
  state.streak = 0;
  spells.safe = SPELLS.safe;
  cue({ kind: 'tackled' });
}

function meet(state: State, thing: Thing, world: World<Cue>): void {
  const { kind } = thing;
  const { air, slide, magnet } = state.spells;
  if (!covers(thing, state.x) && !(kind === 'star' && magnet > 0)) return;
  const way = wayPast(thing);
  thing.met = !((way === 'up' && air > 0) || (way === 'down' && slide > 0));
  if (isPrize(kind)) return collect(state, kind, world);
  if (thing.met) return collide(state, kind, world);
  world.cue({ kind: 'beaten', hazard: kind, points: award(state, POINTS.beaten) });
  addFlair(state, FLAIR.beaten, world);
}

/** Things are met as they are passed, however long the stride. */
export function dribble(state: State, world: World<Cue>): void {
  const { spells, z: from } = state;
  const pace = spells.rocket > 0 ? ROCKET_PACE : 1 - (0.6 * spells.safe) / SPELLS.safe;
  state.z += speedOf(state.attack) * pace;
  if (spells.rocket === 1) spells.safe = SPELLS.safe / 2;
  for (const spell of ['safe', 'magnet', 'rocket'] as const)
    spells[spell] = Math.max(0, spells[spell] - 1);
  for (const thing of state.things)
    if (thing.z > from && thing.z <= state.z) meet(state, thing, world);
  if (state.z < lengthOf(state.attack)) return;
  Object.assign(state, { chance: 0, lane: 0 });
  Object.assign(spells, { safe: 0, rocket: 0 });
}
