/** The storey that slides to and fro above the tower. */
import { type Rng, sin } from '@playloft/engine/rules';
import { type Commission } from './commissions';
import { t } from './messages';
import type { Axis, Gait, Plan, Slab } from './state';

export const SWING = 125;
const NEWS: Record<Gait, string> = {
  steady: t('Drop the storey squarely on the tower'),
  gusty: t('Gusts push the storeys along'),
  express: t('Express delivery!'),
  foggy: t('Keep time through the clouds'),
  shy: t('Shy storeys turn back once'),
  halting: t('The crane stops and starts'),
  runaway: t('Runaway storeys gather speed'),
};
/** A new gait comes alone for this many storeys. */
const DEBUT_STOREYS = 3;
const BRACKETS = { from: 5, every: 4 };
/** A shy one turns back from this far out, and comes again from twice as far. */
const SHY_AT = 34;
const HALT = { everyTicks: 37, ticks: 13 };

/** The gaits that have joined in by this storey, and the one that has only just done so. */
function gaitsAt({ gaits }: Commission, storey: number): { known: Gait[]; debut?: Gait } {
  const joined = (Object.entries({ steady: 0, ...gaits }) as [Gait, number][]).filter(
    ([, from]) => from <= storey,
  );
  return {
    known: joined.map(([gait]) => gait),
    debut: joined.findLast(([, from]) => storey - from < DEBUT_STOREYS)?.[0],
  };
}

export function newsAt(commission: Commission, storey: number): string | undefined {
  const { debut } = gaitsAt(commission, storey);
  return debut && NEWS[debut];
}

export function slabFor(commission: Commission, storey: number, rng: Rng): Slab {
  const { known, debut } = gaitsAt(commission, storey);
  const gait = debut ?? rng.pick<Gait>(['steady', ...known]);
  const hasBracket = storey >= BRACKETS.from && (storey - BRACKETS.from) % BRACKETS.every === 0;
  const offset = -SWING + rng.range(0, 20);
  return {
    axis: storey % 2 ? 'x' : 'z',
    gait,
    offset,
    way: 1,
    age: 0,
    pace: 1.1 + 0.019 * (commission.haste + storey),
    bracket: hasBracket ? rng.pick([-1, 1]) : 0,
  };
}

export function paceOf({ gait, age, pace, offset, way }: Slab): number {
  if (gait === 'halting') return age % HALT.everyTicks < HALT.ticks ? 0 : 1.15 * pace;
  if (gait === 'runaway') return pace * (1.2 + (0.8 * offset * way) / SWING);
  if (gait === 'gusty') return pace * (1 + 0.55 * sin(age / 11));
  return gait === 'express' ? 1.35 * pace : pace;
}

export function slide(slab: Slab): void {
  slab.age += 1;
  slab.offset += slab.way * paceOf(slab);
  if (slab.gait === 'shy' && slab.way > 0 && slab.offset > -SHY_AT) slab.way = -1;
  else if (slab.gait === 'shy' && slab.way < 0 && slab.offset < -2 * SHY_AT)
    Object.assign(slab, { way: 1, gait: 'steady' });
  else if (slab.offset * slab.way > SWING) slab.way *= -1;
}

export function moved(plan: Plan, axis: Axis, offset: number): Plan {
  const [from, to] = plan[axis];
  return { ...plan, [axis]: [from + offset, to + offset] };
}
