import type { Contest } from '../contest';
import { float, pour, puff, sneak, wok } from './holding';
import { gong, peas, skip, slurp } from './tapping';
import { cake, stack, steam, toss } from './timing';

/** In the order in which the cups bring them in. */
export const CONTEST_NAMES = [
  'slurp',
  'pour',
  'skip',
  'wok',
  'sneak',
  'stack',
  'gong',
  'float',
  'peas',
  'puff',
  'cake',
  'toss',
  'steam',
] as const;
export type ContestName = (typeof CONTEST_NAMES)[number];

export const CONTESTS: Record<ContestName, Contest> = {
  slurp,
  pour,
  skip,
  wok,
  sneak,
  stack,
  gong,
  float,
  peas,
  puff,
  cake,
  toss,
  steam,
};
