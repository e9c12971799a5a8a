/** How a chain rolls, parts and closes. */
import { at, range, type Rng, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { FIRST, levelAt } from './levels';
import { PEARL, type Track } from './reefs';
import type { Pearl, State } from './state';

const TOUCHING = 0.01;
const GROWTH_A_TICK = 1 / 8;
const PULL_A_TICK = 7;
const EBB_A_TICK = 2;
/** A chain hurries until it has covered this share of its track, and dawdles beyond that one. */
const PACE = { hurryBelow: 0.16, hurry: 5, dawdleAbove: 0.85, dawdle: 0.6 };
const SURGE = { periodTicks: 780, ticks: 100, pace: 2.6 };
const GIFT_ODDS = 0.035;
const PAIR_ODDS = 0.42;
const OPENING_SHARE = 0.3;

export function threadChain(rng: Rng, level: number, track: Track): Pearl[] {
  const { pearls, hues } = levelAt(level);
  const gifts = (['ebb', 'urchin'] as const).filter((gift) => level >= FIRST[gift]);
  let hue = 0;
  return range(pearls).map((index) => {
    if (!rng.chance(PAIR_ODDS)) hue = (hue + rng.int(1, hues - 1)) % hues;
    const gift = gifts.find(() => rng.chance(GIFT_ODDS)) ?? null;
    return {
      hue,
      along: OPENING_SHARE * track.length - (pearls - 1 - index) * PEARL,
      girth: 1,
      gift,
      cascade: 0,
    };
  });
}

function spacingOf(behind: Pearl, ahead: Pearl): number {
  return (PEARL * (behind.girth + ahead.girth)) / 2;
}

/** Whether the pearl at that index touches the one behind it. */
export function isLinked(chain: readonly Pearl[], index: number): boolean {
  const [behind, ahead] = [chain[index - 1], chain[index]];
  return !!behind && !!ahead && ahead.along - behind.along <= spacingOf(behind, ahead) + TOUCHING;
}

/** The pearls that touch this one, or touch those that do, for as far as `belongs` holds. */
export function runAround(
  chain: readonly Pearl[],
  index: number,
  belongs: (pearl: Pearl) => boolean = () => true,
): Pearl[] {
  let [first, last] = [index, index];
  while (isLinked(chain, first) && belongs(at(chain, first - 1))) first -= 1;
  while (isLinked(chain, last + 1) && belongs(at(chain, last + 1))) last += 1;
  return chain.slice(first, last + 1);
}

export function shareCovered(chain: readonly Pearl[], { length }: Track): number {
  return (chain[chain.length - 1]?.along ?? 0) / length;
}

export function isSurging({ level, ticks }: State): boolean {
  return level >= FIRST.surge && ticks % SURGE.periodTicks >= SURGE.periodTicks - SURGE.ticks;
}

function paceOf(state: State, covered: number): number {
  if (state.ebbTicks > 0) return covered > PACE.hurryBelow ? -EBB_A_TICK : 0;
  const speed = levelAt(state.level).speed / TICKS_PER_SECOND;
  if (covered < PACE.hurryBelow) return speed * PACE.hurry;
  if (covered > PACE.dawdleAbove) return speed * PACE.dawdle;
  return speed * (isSurging(state) ? SURGE.pace : 1);
}

/**
 * The crab pushes the hindmost stretch. A stretch ahead of a gap lies still, unless the pearls on
 * both sides are alike and it is drawn back. Gives the pearls that have just settled into place.
 */
export function roll(state: State, chain: readonly Pearl[], track: Track): Pearl[] {
  const links = chain.map((_, index) => isLinked(chain, index));
  const settled: Pearl[] = [];
  let shift = paceOf(state, shareCovered(chain, track));
  for (const [index, pearl] of chain.entries()) {
    const behind = chain[index - 1];
    const isGap = !!behind && !links[index];
    if (isGap) shift = behind.hue === pearl.hue ? -PULL_A_TICK : 0;
    if (pearl.girth < 1) {
      pearl.girth += GROWTH_A_TICK;
      if (pearl.girth === 1) settled.push(pearl);
    }
    pearl.along += shift;
    if (!behind) continue;
    const least = behind.along + spacingOf(behind, pearl);
    if (isGap && pearl.along > least + TOUCHING) continue;
    pearl.along = least;
    if (isGap && behind.hue === pearl.hue) settled.push(pearl);
    else if (isGap) pearl.cascade = 0;
  }
  return settled;
}
