/** Grows the beanstalk, a row of perches at a time. */
import { clamp, type Rng, sin, type Vec } from '@playloft/engine/rules';
import { t } from './messages';
import { type Bloom, HALF_WIDTH, type Perch, type State, type Insect } from './state';

export const BLOOMS: readonly Bloom[] = ['daisy', 'tulip', 'bell'];
export const TIER_HEIGHT = 3200;
/** What each tier adds. Past the last, all of it goes on getting sparser. */
export const TIERS = [
  { name: t('The Flower Bed'), news: t('Three flowers of a kind in a row make you soar') },
  { name: t('Over the Fence'), news: t('Dandelion clocks bear one bounce') },
  { name: t('Swaying Heights'), news: t('The flowers sway up here') },
  { name: t('Wasp Country'), news: t('Bounce on a wasp from above') },
  { name: t('Sunset Thistles'), news: t('Keep off the thistles') },
  { name: t('The Windy Tops'), news: t('The wind pushes you about') },
  { name: t('Sleepy Blooms'), news: t('Sleepy flowers shut for a moment') },
];
const FIRST_TIER = { clock: 1, butterfly: 1, sway: 2, wasp: 3, thistle: 4, wind: 5, shy: 6 };

const ROOM = HALF_WIDTH - 36;
/** The widest step sideways on the sure way, which a bounce covers with time to spare. */
export const LONGEST_STEP = 170;
export const TALLEST_STEP = 112;
const APART = 92;
const NAP = { everyTicks: 200, shutTicks: 45 };

export function tierAt(y: number): number {
  return Math.max(0, Math.floor(-y / TIER_HEIGHT));
}

export function placeAt({ x, id, sway }: Perch | Insect, ticks: number): number {
  return x + sway * sin(ticks / 48 + id);
}

/** From 1, wide open, to 0. */
export function opennessOf({ isShy, id }: Perch, ticks: number): number {
  const fromMidnight = Math.abs(((ticks + 53 * id) % NAP.everyTicks) - NAP.everyTicks / 2);
  return isShy ? clamp((fromMidnight - NAP.shutTicks / 2) / 30, 0, 1) : 1;
}

/** How far the wind holds her off her course. */
export function gustOf({ y, ticks }: State): number {
  return tierAt(y) >= FIRST_TIER.wind ? 26 * sin(ticks / 110) : 0;
}

function addPerch(state: State, rng: Rng, spot: Vec, isOnTheWay: boolean): void {
  const tier = tierAt(spot.y);
  const has = (what: keyof typeof FIRST_TIER, odds: number): boolean =>
    tier >= FIRST_TIER[what] && rng.chance(odds);
  const oddity = has('clock', 0.16) ? 'clock' : rng.chance(0.04) ? 'toadstool' : undefined;
  const plant = !isOnTheWay && has('thistle', 0.3) ? 'thistle' : (oddity ?? rng.pick(BLOOMS));
  const sway = plant !== 'thistle' && has('sway', 0.35) ? Math.min(40, ROOM - Math.abs(spot.x)) : 0;
  const isShy = !isOnTheWay && BLOOMS.some((bloom) => bloom === plant) && has('shy', 0.6);
  state.perches.push({ ...spot, id: state.nextId++, plant, sway, isShy, bouncedAt: null });
}

export function growRow(state: State, rng: Rng): void {
  const { crest } = state;
  const tier = tierAt(crest.y);
  const gap = Math.min(TALLEST_STEP, rng.range(58, 74) + 6 * tier);
  const x = rng.range(
    Math.max(-ROOM, crest.x - LONGEST_STEP),
    Math.min(ROOM, crest.x + LONGEST_STEP),
  );
  state.crest = { x, y: crest.y - gap };
  addPerch(state, rng, state.crest, true);
  if (tier >= FIRST_TIER.butterfly && rng.chance(0.07))
    state.butterflies.push({
      x: rng.range(-90, 90),
      y: crest.y - gap / 2,
      id: state.nextId++,
      sway: 60,
    });
  for (const side of [-1, 1]) {
    const room = ROOM - side * x - APART;
    if (room < 0 || !rng.chance(Math.max(0.35, 0.9 - 0.07 * tier))) continue;
    const spot = {
      x: x + side * (APART + rng.range(0, room)),
      y: state.crest.y + rng.range(-12, 12),
    };
    // A wasp keeps clear of the bounce from the last perch, as well as of this one.
    const isClear = Math.abs(spot.x - crest.x) > APART && (spot.x - crest.x) * side > 0;
    if (tier >= FIRST_TIER.wasp && isClear && rng.chance(0.35))
      state.wasps.push({ ...spot, id: state.nextId++, sway: 22 });
    else addPerch(state, rng, spot, false);
  }
}
