/**
 * A stack stands on its own shelf, and lists its rows from the top, each one centred. `c` is a tin
 * can, `i` iron, `f` fizzy, `g` gold and `.` a gap. A row of `=` is a loose plank.
 */
import type { StallId } from './fair';
import { t } from './messages';

export type Stack = readonly [x: number, y: number, rows: string];

export interface Level {
  name: string;
  balls: number;
  stall?: StallId;
  stacks: readonly Stack[];
  /** Round boards that hang in front of the cans. */
  guards?: readonly (readonly [x: number, y: number])[];
}

export const CLASSICS: readonly Level[] = [
  { name: t('Three of a kind'), balls: 3, stacks: [[0, 0, 'c cc']] },
  { name: t('The classic'), balls: 4, stacks: [[0, 0, 'c cc ccc']] },
  {
    name: t('Twins'),
    balls: 4,
    stacks: [
      [-85, 0, 'c cc'],
      [85, 0, 'c cc'],
    ],
  },
  { name: t('Perfect ten'), balls: 5, stacks: [[0, 0, 'c cc ccc cccc']] },
  { name: t('Shaken up'), balls: 5, stacks: [[0, 0, 'c cc cfc cccc']] },
  { name: t('Table top'), balls: 4, stacks: [[0, 0, 'c cc ccc === cc']] },
  {
    name: t('Upstairs'),
    balls: 5,
    stacks: [
      [-60, -140, 'c cc'],
      [50, 0, 'c cc ccc'],
    ],
  },
  { name: t('Heavy heart'), balls: 4, stacks: [[0, 0, 'c cc cic']] },
  {
    name: t('Gold rush'),
    balls: 6,
    stacks: [
      [-115, 0, 'c c c'],
      [0, 0, 'g cc'],
      [115, 0, 'c c c'],
    ],
  },
  { name: t('Keep out'), balls: 5, stacks: [[0, 0, 'c cc ccc cccc']], guards: [[0, -14]] },
  { name: t('The bridge'), balls: 5, stacks: [[0, 0, 'c cc cfc ===== c...c']] },
  {
    name: t('Chain reaction'),
    balls: 3,
    stacks: [
      [-80, 0, 'c cc ccf'],
      [50, 0, 'c cc fcc'],
    ],
  },
  { name: t('Anvil'), balls: 5, stacks: [[0, 0, 'i cc === c.c === cc']] },
  {
    name: t('Staircase'),
    balls: 4,
    stacks: [
      [-110, 0, 'c cc'],
      [0, -70, 'g cc'],
      [110, -140, 'c ic'],
    ],
  },
  { name: t('Strongroom'), balls: 5, stacks: [[0, 0, 'c cc igi ==== icci']] },
  {
    name: t('Great pyramid'),
    balls: 3,
    stacks: [[0, 0, 'g cc ccc cccc ccfcc']],
    guards: [[0, -20]],
  },
  {
    name: t('Hailstorm'),
    balls: 5,
    stacks: [
      [0, -150, 'c fc'],
      [-75, 0, 'c cc'],
      [75, 0, 'c cc'],
    ],
  },
  {
    name: t('Goalposts'),
    balls: 5,
    stacks: [[0, 0, 'cgc ===== c...c c...c']],
    guards: [[0, -100]],
  },
  {
    name: t('Iron gate'),
    balls: 4,
    stacks: [
      [-90, 0, 'c cc ii'],
      [90, 0, 'c cf ii'],
    ],
  },
  { name: t('Pagoda'), balls: 5, stacks: [[0, 0, 'g == cc ==== cfcc ===== i.c.i']] },
  {
    name: t('Four corners'),
    balls: 5,
    stacks: [
      [-100, -150, 'c cc'],
      [100, -150, 'g cc'],
      [-70, 0, 'i cc'],
      [70, 0, 'c ic'],
    ],
  },
  {
    name: t('Peep show'),
    balls: 5,
    stacks: [
      [-75, 0, 'c cc cfc'],
      [75, 0, 'c cc cic'],
    ],
    guards: [
      [-75, -14],
      [75, -62],
    ],
  },
  {
    name: t('Fireworks'),
    balls: 5,
    stacks: [
      [0, -150, 'cc cfc'],
      [-95, 0, 'c fc ii'],
      [95, 0, 'c cf ii'],
    ],
  },
  {
    name: t('Top prize'),
    balls: 7,
    stacks: [
      [0, 0, 'g cc cfc cicc ccicc'],
      [-135, -120, 'c i'],
      [135, -120, 'c i'],
    ],
    guards: [[0, -112]],
  },
];
