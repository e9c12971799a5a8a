/** Lays a run. Its gates, chicks and ramps make a clear line, and all that can trip her is kept off it. */
import { at, lerp, range, type Rng } from '@playloft/engine/rules';
import { RUNS, type Stretch } from './runs';
import type { FeatureKind, Piste } from './state';

export const HALF_WIDTH = 14;

/** The longest jump comes down within this. */
const LANDING_METRES = 58;
const GALE_SPEED = 3.5;

export function latenessOf(level: number): number {
  return (level - 1) / (RUNS.length - 1);
}

export function isHazard(kind: FeatureKind): boolean {
  return kind === 'tree' || kind === 'rock' || kind === 'snowball';
}

export function layPiste(level: number, rng: Rng): Piste {
  const piste: Piste = { length: 0, features: [], ice: [], gales: [] };
  const lateness = latenessOf(level);
  const opening = lerp(3.6, 1.8, lateness);
  let along = 25;
  let lane = 0;
  let way = rng.pick([-1, 1]);

  /** The next mark of the line, with hazards on the way to it. */
  function swing(kind: FeatureKind, metres: number, across: number, hazard?: FeatureKind): void {
    const [top, last] = [along, lane];
    way = -way;
    along += metres;
    lane = way * (across / 2) * rng.range(0.85, 1.25);
    piste.features.push({
      kind,
      along,
      side: lane,
      half: kind === 'gate' ? opening : kind === 'chick' ? 2.3 : 2.8,
    });
    if (!hazard) return;
    for (const _ of range(hazard === 'snowball' ? 3 : 8)) {
      const side = rng.range(-HALF_WIDTH, HALF_WIDTH);
      const room = lerp(4.2, 2.6, lateness);
      const isClear = side < Math.min(last, lane) - room || side > Math.max(last, lane) + room;
      if (isClear)
        piste.features.push({
          kind: hazard,
          along: top + metres * rng.range(0.15, 0.9),
          side,
          half: hazard === 'snowball' ? 1.7 : 1.15,
        });
    }
  }

  function weave(count: number, hazard?: FeatureKind): void {
    for (const _ of range(count))
      swing('gate', lerp(33, 29, lateness), lerp(8.6, 12, lateness), hazard);
  }

  const stretches: Record<Stretch, () => void> = {
    gates: () => weave(3),
    forest: () => weave(3, 'tree'),
    rocks: () => weave(3, 'rock'),
    snowballs: () => weave(3, 'snowball'),
    flush: () => range(5).forEach(() => swing('gate', 19, 4.8)),
    ice() {
      const from = along + 8;
      range(3).forEach(() => swing('gate', 38, 7));
      piste.ice.push({ from, to: along + 4 });
    },
    gale() {
      const from = along + 4;
      range(4).forEach(() => swing('gate', 34, 6.5));
      piste.gales.push({ from, to: along + 4, wind: way * GALE_SPEED });
    },
    kicker() {
      swing('kicker', 34, 5);
      along += LANDING_METRES;
    },
    crevasse() {
      weave(1);
      swing('crevasse', 38, 6);
      along += 8;
    },
  };

  const known = rng.shuffled<Stretch>([
    'gates',
    ...RUNS.slice(0, level).flatMap(({ brings }) => brings ?? []),
  ]);
  const newest = at(RUNS, level - 1).brings;
  weave(2);
  for (const index of range(8 + Math.floor(level / 2.5))) {
    if (index % 2 === 0 && index < 10) swing('chick', 28, 5.5);
    stretches[
      newest && index % 4 === 0 ? newest : level === 1 ? 'gates' : at(known, index % known.length)
    ]();
  }
  piste.features.sort((upper, lower) => upper.along - lower.along);
  piste.length = along + 30;
  return piste;
}
