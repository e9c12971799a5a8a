/** What is played on and with: cloths, boards and pieces. */
import {
  alien,
  cat,
  cheeks,
  dog,
  fish,
  frog,
  happyEyes,
  ladybird,
  robot,
  smile,
  sun,
} from './creatures.ts';
import {
  both,
  box,
  circlePath,
  disc,
  down,
  faint,
  flat,
  GOLD,
  ground,
  line,
  oval,
  picture,
  put,
  round,
  shape,
  strew,
  thin,
  times,
  WHITE,
} from './svg.ts';
import {
  bubble,
  cookie,
  crown,
  doughnut,
  flower,
  leaf,
  lollipop,
  moon,
  paw,
  planet,
  rocket,
  shell,
  snowflake,
  sparkle,
  star,
  starfish,
  strawberry,
  sweet,
} from './things.ts';

/** A tile 200 units square. Its pattern is quiet, so that cards and balls stand out from it. */
const cloth = (color: string, ...parts: string[]): string =>
  picture(200, 200, ground(200, 200, color), ...parts);

const printed = (...parts: string[]): string =>
  `<g opacity=".85" stroke-opacity=".5" stroke-width="5">${parts.join('')}</g>`;

const LARGE = '-56 -58 .52 -15, 44 -44 .48 20, -38 42 .48 15, 60 58 .52 -20';
const SMALL =
  '-4 -80 .17, 84 -84 .12, -2 -6 .15, -84 -4 .14, 82 6 .17, 10 78 .14, -80 84 .12, 24 22 .08';

const CRACKS =
  'M-100-40-62-52-30-24 8-44 20-100M8-44 56-20 100-40M-30-24-42 22-100 44M-42 22 6 48 20 100M6 48 52 26 56-20M52 26 100 44M-62-52-60-100M-72 33-60 100';

export const CLOTHS = {
  'cloth-picnic': cloth(
    '#c9384f',
    faint(
      0.14,
      times(4, (band) => box(band * 50 - 100, -100, 25, 200, 0, WHITE)),
    ),
    faint(
      0.14,
      times(4, (band) => box(-100, band * 50 - 100, 200, 25, 0, WHITE)),
    ),
    printed(strew(LARGE, strawberry(), flower(), flower(), strawberry())),
  ),
  'cloth-reef': cloth(
    '#0c86a8',
    faint(
      0.1,
      times(4, (wave) => line(`M-100 ${wave * 50 - 80}q25-18 50 0t50 0 50 0 50 0`, WHITE, 9)),
    ),
    printed(strew(LARGE, fish('#ff9d3c'), starfish(), shell(), fish(GOLD)), strew(SMALL, bubble())),
  ),
  'cloth-jungle': cloth(
    '#14693f',
    printed(
      strew(
        '-66 -56 .62 -40, -36 -62 .5 25, 56 50 .62 140, 72 22 .42 50, 60 -62 .36',
        leaf(),
        leaf(),
        leaf(),
        leaf(),
        flower('#ff7eb6'),
      ),
    ),
    faint(
      0.4,
      strew(
        '-72 72 .24 40, -38 62 .24 50, -36 26 .24 35, 0 16 .24 45, 2 -20 .24 35, 36 -26 .24 50',
        paw('#ffd98a'),
      ),
    ),
  ),
  'cloth-sweets': cloth(
    '#b83c96',
    faint(
      0.09,
      times(5, (stripe) => line(`M${stripe * 100 - 310} 110l220-220`, WHITE, 32)),
    ),
    printed(
      strew(LARGE, lollipop('#4db8ff'), sweet(GOLD), doughnut(), lollipop('#4fdc7c')),
      strew(SMALL, sparkle()),
    ),
  ),
  'cloth-frost': cloth(
    '#3574c9',
    faint(
      0.55,
      strew('-56 -58 .6 10, 44 -44 .4, 60 58 .56 25', snowflake()),
      strew(SMALL, disc(0, 0, 24, WHITE)),
    ),
    printed(
      put(
        disc(0, 20, 27, WHITE) +
          disc(0, -18, 20, WHITE) +
          box(-14, -56, 28, 22, 3, '#241a4d') +
          line('M-21-35H21', '#241a4d', 6) +
          line('M-16-2Q0 6 16-2L20 16', '#ff4d6a', 7) +
          flat(both(disc(-7, -22, 3, '#241a4d')), shape('M0-18 16-14 0-11z', '#ff8a1f')),
        -40,
        46,
        0.66,
        -8,
      ),
    ),
  ),
  'cloth-galaxy': cloth(
    '#231a66',
    times(4, (layer) =>
      faint(0.07, put(oval(0, 0, 96 - 18 * layer, 44 - 9 * layer, '#ff6fd8'), 0, 0, 1, -32)),
    ),
    printed(strew(LARGE, planet(), moon(), rocket(), planet('#9ff0ff', '#4a7bf0'))),
    faint(
      0.8,
      strew(SMALL, sparkle(), sparkle(GOLD)),
      times(30, (dot) => disc(((dot * 73) % 190) - 95, ((dot * dot * 31) % 190) - 95, 0.9, WHITE)),
    ),
  ),
  'cloth-lava': cloth(
    '#33202e',
    faint(0.14, line(CRACKS, '#ff3d1f', 20)),
    faint(0.55, line(CRACKS, '#ff4d1f', 8)),
    faint(0.8, line(CRACKS, '#ffc23d', 2.4)),
    faint(
      0.5,
      strew(
        '-66 -8, 14 4 1.3, 62 -66, -22 -70 .8, -26 70, 64 72 .8',
        shape('M-9 4-4-6 7-5 10 4z', '#5e4054'),
      ),
      strew(SMALL, sparkle('#ff9a1f')),
    ),
  ),
};

/** Two squares by two, each 100 units, with a light one at the top left. `second` marks a colour's other square. */
function board(light: (second: boolean) => string, dark: (second: boolean) => string): string {
  return picture(
    200,
    200,
    put(light(false), -50, -50),
    put(light(true), 50, 50),
    put(dark(false), 50, -50),
    put(dark(true), -50, 50),
  );
}

const square = (fill: string): string => ground(100, 100, fill);

const bevel = (strength: number): string =>
  faint(strength, shape('M-50-50H50L38-38H-38V38L-50 50z', WHITE)) +
  faint(strength * 0.8, shape('M50 50H-50L-38 38H38V-38L50-50z', '#1b0d08'));

const TUFT = 'M-6 0-9-9M0 0V-12M6 0 9-9';
const VEINS = 'M-50-20Q-24-26-10-6T30 14 50 36M-10-6Q0-30 22-50M-30 50Q-22 30-2 26';

export const BOARDS = {
  'board-garden': board(
    (second) =>
      square('#cdf09a') +
      strew('-26 30, 24 -18', line(TUFT, '#9bd66b', 4)) +
      (second ? put(thin(5, ladybird()), 32, 32, 0.26, -40) : ''),
    (second) =>
      square('#56b054') +
      strew('22 34, -10 0', line(TUFT, '#3c9444', 4)) +
      flat(
        strew(
          second ? '-30 -30 .3, 32 -10 .18' : '30 -30 .28, -30 28 .2',
          flower(second ? WHITE : '#ffc2dd'),
        ),
      ),
  ),
  'board-chocolate': board(
    (second) =>
      square('#fbe8c4') +
      bevel(0.22) +
      (second ? line('M-30 8Q-18-30-12 0T6-2 24-6', '#ff9ec4', 5) : ''),
    (second) =>
      square('#96562e') +
      bevel(0.26) +
      (second ? line('M0 0a6 6 0 0 1 11 3 13 13 0 0 1-24 1 20 20 0 0 1 37-12', '#c98a54', 5) : ''),
  ),
  'board-beach': board(
    (second) =>
      square('#fbe6b0') +
      flat(strew('-30 -26, 10 -34, -8 10, 30 -6, -34 30', disc(0, 0, 2, '#dfb96f'))) +
      put(thin(5, second ? starfish() : shell()), 29, 29, 0.32, 18),
    (second) =>
      square(round('#3fcbe0', '#1690c4')) +
      line('M-40-24q10-9 20 0t20 0M0 8q10-9 20 0t20 0', '#bff4ff99', 4) +
      (second ? put(thin(5, fish('#ff9d3c')), -26, 32, 0.32) : put(bubble(WHITE), -30, 30, 0.18)),
  ),
  'board-ice': board(
    (second) =>
      square('#eaf8ff') + bevel(0.12) + put(snowflake('#b5e0fa'), 0, 0, 0.66, second ? 30 : 0),
    (second) =>
      square(down('#7cc4f5', '#4a8fe0')) +
      bevel(0.3) +
      faint(0.3, line('M-24 6 6-24M-22 24 24-22', WHITE, 7)) +
      (second ? put(sparkle(), 28, 28, 0.26) : ''),
  ),
  'board-circuit': board(
    (second) =>
      square('#b8f5dc') +
      line(
        second ? 'M-50 0H-24L0-24V-50M50 0H20L0 20V50' : 'M-50 0H-14M14 0H50M0-50V-14M0 14V50',
        '#6fd6b0',
        5,
      ) +
      (second ? '' : line(circlePath(13), '#6fd6b0', 5)),
    (second) =>
      square('#12806f') +
      line('M-50 0H50M0-50V50', '#3be0b0', 4) +
      line('M-30-12H30M-30 12H30M-12-30V30M12-30V30', GOLD, 4) +
      flat(box(-23, -23, 46, 46, 6, '#0c4f52'), disc(36, -36, 5, second ? '#ff5d73' : '#9dff6b')),
  ),
  'board-royal': board(
    (second) =>
      square(down('#fffdf7', '#efe6f2')) +
      put(line(VEINS, '#d6c8de', 2), 0, 0, 0.98, second ? 90 : 0),
    (second) =>
      square(down('#9466e8', '#6238c4')) +
      line('M-47-47H47V47H-47z', GOLD, 4) +
      faint(
        0.55,
        put(second ? crown() : star(GOLD), 0, 0, 0.56),
        strew('-36 -36 .16, 36 -36 .16, -36 36 .16, 36 36 .16', sparkle(GOLD)),
      ),
  ),
};

/** Two faces, each 100 units square: for the red side's discs, and for the other's. */
const pieces = (red: string, other: string): string =>
  picture(200, 100, put(red, -50, 0, 0.94), put(other, 50, 0, 0.94));

const sleepyMoon =
  disc(0, 0, 42, round('#7f8cff', '#3a2fa8')) +
  flat(strew('-18 -24, 24 -16 .7, 12 28 .6', disc(0, 0, 7, '#a9b4ff'))) +
  flat(oval(0, 3, 28, 20, '#dfe4ff')) +
  happyEyes(12, -1) +
  smile(9, 5) +
  cheeks(20, 8);

export const PIECES = {
  'pieces-pets': pieces(cat(), dog()),
  'pieces-pond': pieces(ladybird(), frog()),
  'pieces-bakery': pieces(doughnut(), cookie()),
  'pieces-sky': pieces(sun(), sleepyMoon),
  'pieces-monsters': pieces(alien(), robot()),
};
