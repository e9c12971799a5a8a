/** The storey that slides to and fro above the tower. */
import { at, type Rng, sin } from '@playloft/engine/rules';
import { t } from './messages';
import type { Axis, Gait, Plan, Slab } from './state';

export const SWING = 125;
export const MOON = 120;

/** Each joins those before it at this storey. */
export const GAITS: readonly { gait: Gait; from: number; news: string }[] = [
  { gait: 'steady', from: 0, news: t('Drop the storey squarely on the tower') },
  { gait: 'gusty', from: 16, news: t('Gusts push the storeys along') },
  { gait: 'express', from: 34, news: t('Express delivery!') },
  { gait: 'foggy', from: 54, news: t('Keep time through the clouds') },
  { gait: 'shy', from: 76, news: t('Shy storeys turn back once') },
];

const BRACKETS = { from: 5, every: 4 };
/** A shy one turns back from this far out, and comes again from twice as far. */
const SHY_AT = 34;

export function slabFor(storey: number, rng: Rng): Slab {
  const known = GAITS.filter(({ from }) => from <= storey);
  const newest = at(known, known.length - 1);
  const { gait } = storey - newest.from < 3 ? newest : rng.pick([at(GAITS, 0), ...known]);
  const hasBracket = storey >= BRACKETS.from && (storey - BRACKETS.from) % BRACKETS.every === 0;
  const offset = -SWING + rng.range(0, 20);
  return {
    axis: storey % 2 ? 'x' : 'z',
    gait,
    offset,
    way: 1,
    age: 0,
    bracket: hasBracket ? rng.pick([-1, 1]) : 0,
  };
}

export function paceOf({ gait, age }: Slab, storey: number): number {
  const pace = 1.1 + 0.019 * storey;
  if (gait === 'gusty') return pace * (1 + 0.55 * sin(age / 11));
  return gait === 'express' ? 1.35 * pace : pace;
}

export function slide(slab: Slab, storey: number): void {
  slab.age += 1;
  slab.offset += slab.way * paceOf(slab, storey);
  if (slab.gait === 'shy' && slab.way > 0 && slab.offset > -SHY_AT) slab.way = -1;
  else if (slab.gait === 'shy' && slab.way < 0 && slab.offset < -2 * SHY_AT)
    Object.assign(slab, { way: 1, gait: 'steady' });
  else if (slab.offset * slab.way > SWING) slab.way *= -1;
}

export function moved(plan: Plan, axis: Axis, offset: number): Plan {
  const [from, to] = plan[axis];
  return { ...plan, [axis]: [from + offset, to + offset] };
}
