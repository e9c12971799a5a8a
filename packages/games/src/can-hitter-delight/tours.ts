/** The stalls beyond the first. `levels.ts` says how a stack is written. */
import type { StallId } from './fair';
import { CLASSICS, type Level } from './levels';
import { t } from './messages';

type Layout = Pick<Level, 'balls' | 'stacks' | 'guards'>;

function atStall(stall: StallId, place: string, layouts: readonly Layout[]): Level[] {
  return layouts.map((layout, index) => ({
    ...layout,
    stall,
    name: t('{place} {number}', { place, number: index + 1 }),
  }));
}

export const LEVELS: readonly Level[] = [
  ...CLASSICS,
  ...atStall('seaside', t('Windy pier'), [
    { balls: 5, stacks: [[0, 0, 'c cc ccc']] },
    {
      balls: 6,
      stacks: [
        [-70, 0, 'c c cc'],
        [70, 0, 'c c cc'],
      ],
    },
    {
      balls: 5,
      stacks: [
        [-90, -120, 'c cc'],
        [0, 0, 'c cc'],
        [90, -120, 'c cc'],
      ],
    },
    { balls: 4, stacks: [[0, 0, 'c c f === c.c ccc']] },
    {
      balls: 5,
      stacks: [
        [-80, -130, 'c gc'],
        [60, 0, 'cc ccc cic'],
      ],
      guards: [[-10, -60]],
    },
    { balls: 5, stacks: [[0, 0, 'c.c.c ===== cf.fc ccccc']], guards: [[0, -22]] },
    {
      balls: 6,
      stacks: [
        [-100, 0, 'c cc ic'],
        [0, -140, 'g fc'],
        [100, 0, 'c cc ci'],
      ],
    },
  ]),
  ...atStall('frost', t('Ice parlour'), [
    { balls: 3, stacks: [[0, 0, 'cccc ccccc']] },
    { balls: 4, stacks: [[0, 0, 'c cc ==== icci']] },
    {
      balls: 4,
      stacks: [
        [0, -130, 'ccccc'],
        [0, 0, 'c.g.c'],
      ],
    },
    {
      balls: 4,
      stacks: [
        [-75, 0, 'cc ici'],
        [75, -110, 'cc ccc'],
      ],
    },
    {
      balls: 4,
      stacks: [[0, 0, 'cgc cccc iciic']],
      guards: [
        [-50, -20],
        [50, -20],
      ],
    },
    {
      balls: 4,
      stacks: [
        [0, -150, 'c ccc'],
        [0, 0, 'ccfcc icccci'],
      ],
      guards: [[0, -14]],
    },
    {
      balls: 5,
      stacks: [
        [-105, -90, 'c ii'],
        [0, 0, 'g cc === cfc iii'],
        [105, -90, 'c ii'],
      ],
    },
  ]),
  ...atStall('moon', t('Moon booth'), [
    { balls: 4, stacks: [[0, 0, 'c cc ccc cccc']] },
    {
      balls: 6,
      stacks: [
        [-80, 0, 'c c c cc'],
        [80, 0, 'c c f cc'],
      ],
    },
    {
      balls: 3,
      stacks: [
        [0, -160, 'c cc'],
        [0, 0, 'cc cfc'],
      ],
    },
    {
      balls: 4,
      stacks: [
        [-110, -140, 'c cc'],
        [110, -140, 'c cc'],
        [0, 0, 'g cc cic'],
      ],
    },
    { balls: 3, stacks: [[0, 0, 'c cc === cfc iii']], guards: [[0, -100]] },
    {
      balls: 5,
      stacks: [
        [-120, 0, 'c i'],
        [-45, -130, 'f cc'],
        [45, 0, 'g ci'],
        [120, -130, 'c i'],
      ],
    },
    {
      balls: 6,
      stacks: [
        [0, 0, 'g cc ifi cccc icfci'],
        [-135, -90, 'c c i'],
        [135, -90, 'c c i'],
      ],
      guards: [[0, -20]],
    },
  ]),
  ...atStall('seaside', t('Champion’s pier'), [
    {
      balls: 5,
      stacks: [
        [-110, 0, 'c ic'],
        [0, -140, 'c ic'],
        [110, 0, 'c ci'],
      ],
      guards: [[0, -150]],
    },
    {
      balls: 5,
      stacks: [[0, 0, 'c cc ici ==== i..i']],
      guards: [
        [-44, -80],
        [44, -80],
      ],
    },
    {
      balls: 5,
      stacks: [
        [-120, -130, 'c ii'],
        [120, -130, 'c ii'],
        [0, 0, 'c cc ifi'],
      ],
      guards: [[0, -24]],
    },
    {
      balls: 6,
      stacks: [
        [-85, 0, 'c cc cic'],
        [85, -90, 'c cc ici'],
      ],
      guards: [
        [-85, -20],
        [85, -150],
      ],
    },
    {
      balls: 6,
      stacks: [
        [0, 0, 'i ii cfc icci'],
        [-130, -130, 'c i'],
        [130, -130, 'c i'],
      ],
      guards: [
        [0, -62],
        [-55, -10],
        [55, -10],
      ],
    },
  ]),
];
