import { at, range, type Rng, type Strength } from '@playloft/engine/rules';
import { beachOf, PLANS, pointAlong } from './beaches';
import { BREEDS, type FoeKind } from './foes';
import { type Arrival, isHighTide, type State } from './state';

const SEAS: Record<Strength, number> = { easy: 1, medium: 1.3, hard: 1.6 };

/** Empty past the last wave. */
export function planWave(rng: Rng, level: number, wave: number): Arrival[] {
  const { waves, newcomer } = at(PLANS, level - 1);
  if (wave > waves) return [];
  const known: FoeKind[] = [
    'crab',
    ...PLANS.slice(0, level).flatMap((plan) => plan.newcomer ?? []),
  ];
  const groups = Math.min(3, 1 + Math.floor(wave / 4));
  const arrivals = range(groups).flatMap((group) => {
    const kind =
      newcomer && wave % 4 === 0 && group === 0 ? newcomer : rng.pick(known.slice(0, wave));
    const { shells, pace } = BREEDS[kind];
    // High tide puts some towers out, so it brings a few less.
    const count = Math.ceil(((26 + 6 * wave) * (isHighTide(wave) ? 0.85 : 1)) / groups / shells);
    return range(count).map((index) => ({
      kind,
      gap: index === 0 ? 90 : Math.round((52 - wave) / pace),
    }));
  });
  return wave === waves || wave % 10 === 0 ? [...arrivals, { kind: 'lobster', gap: 60 }] : arrivals;
}

export function land(state: State, kind: FoeKind, route: number, along = 0): void {
  const { wave, level, sea } = state;
  // Early waves are alike on every beach, so that there is time to build.
  const toughness = 1 + (at(PLANS, level - 1).toughness * SEAS[sea] - 1) * Math.min(1, wave / 8);
  const health = BREEDS[kind].health * toughness * (0.85 + 0.12 * wave + 0.022 * wave * wave);
  state.lastId += 1;
  const spot = pointAlong(at(beachOf(level).routes, route), along);
  state.foes.push({
    ...spot,
    id: state.lastId,
    kind,
    route,
    along,
    health,
    full: health,
    chill: 0,
    chilledUntil: 0,
    stunnedUntil: 0,
    urgedUntil: 0,
    struckAt: -9,
    trickAt: 0,
  });
}
