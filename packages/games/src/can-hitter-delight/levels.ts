/**
 * A stack stands on its own shelf, and lists its rows from the top, each one centred. `c` is a tin
 * can, `i` iron, `f` fizzy, `g` gold and `.` a gap. A row of `=` is a loose plank.
 */

export type Stack = readonly [x: number, y: number, rows: string];

export interface Level {
  name: string;
  balls: number;
  stacks: readonly Stack[];
  /** Round boards that hang in front of the cans. */
  guards?: readonly (readonly [x: number, y: number])[];
}

export const LEVELS: readonly Level[] = [
  { name: 'Three of a kind', balls: 3, stacks: [[0, 0, 'c cc']] },
  { name: 'The classic', balls: 4, stacks: [[0, 0, 'c cc ccc']] },
  {
    name: 'Twins',
    balls: 4,
    stacks: [
      [-85, 0, 'c cc'],
      [85, 0, 'c cc'],
    ],
  },
  { name: 'Perfect ten', balls: 5, stacks: [[0, 0, 'c cc ccc cccc']] },
  { name: 'Shaken up', balls: 5, stacks: [[0, 0, 'c cc cfc cccc']] },
  { name: 'Table top', balls: 4, stacks: [[0, 0, 'c cc ccc === cc']] },
  {
    name: 'Upstairs',
    balls: 5,
    stacks: [
      [-60, -140, 'c cc'],
      [50, 0, 'c cc ccc'],
    ],
  },
  { name: 'Heavy heart', balls: 4, stacks: [[0, 0, 'c cc cic']] },
  {
    name: 'Gold rush',
    balls: 6,
    stacks: [
      [-115, 0, 'c c c'],
      [0, 0, 'g cc'],
      [115, 0, 'c c c'],
    ],
  },
  { name: 'Keep out', balls: 5, stacks: [[0, 0, 'c cc ccc cccc']], guards: [[0, -14]] },
  { name: 'The bridge', balls: 5, stacks: [[0, 0, 'c cc cfc ===== c...c']] },
  {
    name: 'Chain reaction',
    balls: 3,
    stacks: [
      [-80, 0, 'c cc ccf'],
      [50, 0, 'c cc fcc'],
    ],
  },
  { name: 'Anvil', balls: 5, stacks: [[0, 0, 'i cc === c.c === cc']] },
  {
    name: 'Staircase',
    balls: 4,
    stacks: [
      [-110, 0, 'c cc'],
      [0, -70, 'g cc'],
      [110, -140, 'c ic'],
    ],
  },
  { name: 'Strongroom', balls: 5, stacks: [[0, 0, 'c cc igi ==== icci']] },
  { name: 'Great pyramid', balls: 3, stacks: [[0, 0, 'g cc ccc cccc ccfcc']], guards: [[0, -20]] },
  {
    name: 'Hailstorm',
    balls: 5,
    stacks: [
      [0, -150, 'c fc'],
      [-75, 0, 'c cc'],
      [75, 0, 'c cc'],
    ],
  },
  { name: 'Goalposts', balls: 5, stacks: [[0, 0, 'cgc ===== c...c c...c']], guards: [[0, -100]] },
  {
    name: 'Iron gate',
    balls: 4,
    stacks: [
      [-90, 0, 'c cc ii'],
      [90, 0, 'c cf ii'],
    ],
  },
  { name: 'Pagoda', balls: 5, stacks: [[0, 0, 'g == cc ==== cfcc ===== i.c.i']] },
  {
    name: 'Four corners',
    balls: 5,
    stacks: [
      [-100, -150, 'c cc'],
      [100, -150, 'g cc'],
      [-70, 0, 'i cc'],
      [70, 0, 'c ic'],
    ],
  },
  {
    name: 'Peep show',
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
    name: 'Fireworks',
    balls: 5,
    stacks: [
      [0, -150, 'cc cfc'],
      [-95, 0, 'c fc ii'],
      [95, 0, 'c cf ii'],
    ],
  },
  {
    name: 'Top prize',
    balls: 7,
    stacks: [
      [0, 0, 'g cc cfc cicc ccicc'],
      [-135, -120, 'c i'],
      [135, -120, 'c i'],
    ],
    guards: [[0, -112]],
  },
];
