/** Three alike vanish, and what that sets off. */
import { at, type Vec, vec, type World } from '@playloft/engine/rules';
import { runAround } from './chain';
import { isInTheOpen, reefOf } from './levels';
import { placeOn } from './reefs';
import type { Cue, Octopus, Pearl, State } from './state';

export const CHARGES: Record<Octopus, number> = { olly: 16, inka: 11, dot: 16 };
const LEAST_MATCH = 3;
const EBB_TICKS = 130;
const URCHIN_REACH = 88;
const POINTS_A_PEARL = 10;

export function placedPearls({ level, chains }: State): (Vec & { pearl: Pearl; track: number })[] {
  const { tracks } = reefOf(level);
  return chains.flatMap((chain, track) =>
    chain.flatMap((pearl) =>
      isInTheOpen(level, at(tracks, track), pearl.along)
        ? { ...placeOn(at(tracks, track), pearl.along), pearl, track }
        : [],
    ),
  );
}

/** Each gap that this leaves remembers how many matches led to it. */
export function takeOut(state: State, pearls: readonly Pearl[], cascade: number): void {
  for (const chain of state.chains) {
    for (const [index, pearl] of chain.entries()) {
      const behind = chain[index - 1];
      if (behind && pearls.includes(behind) && !pearls.includes(pearl)) pearl.cascade = cascade;
    }
    chain.splice(0, chain.length, ...chain.filter((pearl) => !pearls.includes(pearl)));
  }
}

export function match(state: State, trackIndex: number, pearl: Pearl, world: World<Cue>): void {
  const [chain, track] = [at(state.chains, trackIndex), at(reefOf(state.level).tracks, trackIndex)];
  const cascade = pearl.cascade + 1;
  pearl.cascade = 0;
  if (!chain.includes(pearl)) return;
  const run = runAround(chain, chain.indexOf(pearl), ({ hue }) => hue === pearl.hue);
  if (run.length < LEAST_MATCH) return;

  const gone = new Map(run.map((one) => [one, placeOn(track, one.along)]));
  for (const { gift, along } of run) {
    if (gift === 'ebb') {
      state.ebbTicks = EBB_TICKS;
      world.cue({ kind: 'ebb' });
    }
    if (gift !== 'urchin') continue;
    const centre = placeOn(track, along);
    for (const near of placedPearls(state))
      if (vec.distance(near, centre) < URCHIN_REACH) gone.set(near.pearl, near);
    world.cue({ kind: 'burst', at: centre });
  }
  takeOut(state, [...gone.keys()], cascade);
  const points = POINTS_A_PEARL * gone.size * cascade * cascade;
  const pearls = [...gone].map(([{ hue }, { x, y }]) => ({ x, y, hue }));
  state.score += points;
  world.cue({ kind: 'matched', at: placeOn(track, pearl.along), pearls, cascade, points });

  const full = CHARGES[state.octopus];
  if (state.charge < full && state.charge + gone.size >= full) world.cue({ kind: 'charged' });
  state.charge = Math.min(full, state.charge + gone.size);
}
