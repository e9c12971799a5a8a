/** Avatar frames: 160 units square, around a face 100 across. */
import { dragon, dragonWing, eye } from './creatures.ts';
import {
  around,
  both,
  box,
  circlePath,
  disc,
  down,
  faint,
  flat,
  GOLD,
  GOLDEN,
  INK,
  line,
  moving,
  nth,
  oval,
  picture,
  put,
  RAINBOW,
  shape,
  strew,
  thin,
  times,
  tube,
  WHITE,
} from './svg.ts';
import {
  cloud,
  crown,
  flower,
  gem,
  leaf,
  moon,
  planet,
  rocket,
  skull,
  sparkle,
  sprinkles,
  star,
} from './things.ts';

const frame = (...parts: string[]): string => picture(160, 160, thin(2.5, ...parts));

const ring = (color: string, width = 8): string =>
  tube(circlePath(49 + width / 2), color, width, 4.5) +
  faint(0.5, line(`M${-46 - width / 2} -17a53 53 0 0 1 30-32`, WHITE, 2.5));

const small = (part: string): string => thin(7, part);

const twinkles = (spots: string, color = WHITE): string =>
  strew(spots, moving('twinkle', 1.6, sparkle(color)), moving('twinkle', 2.3, sparkle(color)));

/** Tongues of fire whose feet lie on the ring, so that they never cover the face. */
const tongues = (count: number, length: number, color: string): string =>
  around(count, (index) => {
    const tip = -55 - length * (index % 2 ? 0.7 : 1);
    return shape(`M-13-52Q-15 ${tip + 8} 3 ${tip}Q0 ${tip + 9} 9 ${tip + 12}Q14-58 12-52z`, color);
  });

export const FRAMES = {
  'frame-sprout': frame(
    ring('#6fce4f', 6),
    strew(
      '-56 22 .26 -100, -58 -8 .28 -60, -44 -40 .26 -30, 56 22 .26 100, 58 -8 .28 60, 44 -40 .26 30, -34 50 .24 -130, 34 50 .24 130',
      small(leaf()),
    ),
    tube('M0-54V-62', '#6fce4f', 3),
    strew('-12 -66 .3 -62, 12 -68 .32 58', small(leaf())),
    strew('-46 36 .27, 0 56 .33, 46 36 .27', small(flower()), small(flower('#ff9ec4'))),
  ),
  'frame-kitten': frame(
    both(
      shape('M-52-20Q-62-50-54-72-30-66-14-52z', '#ffb14d'),
      flat(shape('M-47-34Q-52-50-49-62-36-58-28-50z', '#ff8fa8')),
    ),
    ring('#ffb14d'),
    line('M-9-57l1 6M0-58v7M9-57l-1 6', '#d96a1c', 3),
    both(
      line('M-52 6-74 0M-52 14-75 16M-50 22-70 31', INK, 2.5),
      put(oval(0, 0, 14, 11, WHITE) + line('M-4 3v7M4 3v7', INK, 2), -27, 48),
    ),
    disc(0, 60, 9, GOLDEN),
    line('M-8 58H8M0 63v5', INK, 2),
  ),
  'frame-doughnut': frame(
    tube(circlePath(60), '#f0b064', 22, 4.5),
    line(circlePath(57), '#ff7eb6', 15),
    flat(around(11, (index) => disc(0, -62, index % 2 ? 6.5 : 5, '#ff7eb6'))),
    line('M-54-22a58 58 0 0 1 26-29', '#ffc9e0', 4),
    sprinkles(24, 58, 2.8),
    line('M44-56q2-14 12-18', '#3fa64a', 3),
    disc(42, -50, 11, down('#ff5d73', '#c9143c')),
    flat(disc(38, -54, 3, WHITE)),
  ),
  'frame-beats': frame(
    ring('#3be0d0', 5),
    tube('M-59-6C-64-84 64-84 59-6', '#6c4cf1', 9),
    line('M-26-58Q0-70 26-58', '#b9a6ff', 4),
    both(
      box(-76, -16, 18, 40, 9, down('#ff7eb6', '#e0287a')),
      box(-62, -24, 17, 56, 8, '#3a2d80'),
      line('M-70-6V14', WHITE, 3),
    ),
    times(7, (bar) =>
      box(
        bar * 10 - 34,
        52 - ((bar * 7) % 4) * 4,
        8,
        16 + ((bar * 7) % 4) * 4,
        3,
        nth(RAINBOW, bar),
      ),
    ),
    strew(
      '-64 -52 .9 -15, 62 58 .8 15',
      moving('bob', 1.2, line('M5 6V-12l9 4', INK, 3) + oval(0, 7, 6, 4.5, GOLD)),
    ),
  ),
  'frame-shark': frame(
    shape('M-12-58Q-2-80 20-78 12-70 16-58z', '#4a8fd9'),
    both(shape('M-56 14Q-76 26-77 50-60 48-48 36z', '#4a8fd9')),
    tube(circlePath(57), '#62a8ee', 15, 4.5),
    line('M-46 33A57 57 0 0 0 46 33', '#eaf7ff', 14),
    line(circlePath(50), '#ff6f8a', 3.5),
    thin(
      1.8,
      times(7, (tooth) => put(shape('M-7-50 0-38 7-50z', WHITE), 0, 0, 1, tooth * 17 - 51)),
      times(5, (tooth) => put(shape('M-6 50 0 41 6 50z', WHITE), 0, 0, 1, tooth * 17 - 34)),
    ),
    both(
      disc(-39, -45, 8, WHITE),
      eye(-38, -45, 4),
      line('M-62-8l7 1M-62 0h7M-62 8l7-1', '#2f66b0', 2),
    ),
  ),
  'frame-pirate': frame(
    around(8, () => put(box(-4, -70, 8, 18, 4, '#c9813f'), 0, 0, 1, 22.5)),
    ring('#a85f2b', 9),
    flat(around(8, () => put(disc(0, -53.5, 2, GOLD), 0, 0, 1, 22.5))),
    put(
      shape('M22-16Q44-30 68-14 50-14 40-4z', '#ff4d6a') +
        shape(
          'M-62 8Q-50-10-36-10C-28-36 28-36 36-10Q50-10 62 8 30 18 0 8-30 18-62 8z',
          down('#4a3f85', '#241a4d'),
        ) +
        line('M-54 6Q-28 12 0 3 28 12 54 6', GOLD, 3) +
        put(thin(1, skull()), 0, -13, 0.26),
      -2,
      -48,
      1,
      -7,
    ),
    strew('-20 60, 20 60, -8 64, 9 63, 0 54', disc(0, 0, 8, GOLDEN)),
  ),
  'frame-wizard': frame(
    ring('#7b5cff'),
    flat(around(14, () => put(sparkle(GOLD), 0, -53, 0.08))),
    put(
      oval(0, 8, 54, 11, '#4f2fd0') +
        shape(
          'M-32 6Q-22-20-4-30 16-36 40-22 24-24 18-18 26-6 32 6 0 16-32 6z',
          down('#8f73ff', '#5335d9'),
        ) +
        shape('M-29-1Q0 8 29-1L32 6Q0 16-32 6z', GOLD) +
        put(small(moon()), -2, -13, 0.2) +
        put(small(star()), 42, -18, 0.2),
      -4,
      -46,
      1,
      -10,
    ),
    tube('M34 68 60 36', '#8a4b2a', 4),
    put(moving('sway', 2, small(star())), 62, 32, 0.34),
    twinkles('70 4 .16, -66 26 .18, -52 56 .12', GOLD),
  ),
  'frame-unicorn': frame(
    both(
      shape('M-44-34Q-56-56-48-70-32-64-26-48z', WHITE),
      flat(shape('M-42-44Q-48-55-45-62-37-58-34-50z', '#ffb3d1')),
    ),
    tube(circlePath(56), WHITE, 13, 4.5),
    times(5, (band) =>
      line(circlePath(61.2 - band * 2.6), nth(RAINBOW, band + Number(band > 0)), 2.8),
    ),
    shape('M-10-48 0-79 10-48z', GOLDEN),
    line('M-7-56l13-3M-4-65l8-2', '#d98a00', 2),
    strew(
      '-20 -48 .22, 20 -48 .22, 0 -45 .25',
      small(flower('#b9a6ff')),
      small(flower('#8fe3ff')),
      small(flower('#ff9ec4')),
    ),
    both(put(thin(4.5, cloud()), -42, 48, 0.58)),
    twinkles('66 -40 .2, -68 -26 .15, 0 68 .16', '#ff7eb6'),
  ),
  'frame-orbit': frame(
    tube(circlePath(56), '#2c2380', 13, 4.5),
    line(circlePath(50), '#5cf2e0', 2),
    flat(around(18, (index) => disc(0, -54 - ((index * 7) % 3) * 2.5, index % 3 ? 1 : 1.7, WHITE))),
    moving(
      'spin',
      40,
      strew('-44 42 .46, -52 -36 .26', thin(5, planet()), small(moon())),
      put(small(star()), 38, 50, 0.22),
    ),
    moving('spin', 9, put(thin(5, rocket()), 42, -42, 0.48, 135)),
  ),
  'frame-flames': frame(
    moving('throb', 0.9, tongues(16, 19, '#f0382b')),
    moving('sway', 1.3, flat(put(tongues(16, 14, '#ff9a1f'), 0, 0, 1, 8))),
    moving('sway', 0.8, flat(tongues(22, 9, '#ffe45c'))),
    line(circlePath(52), '#ffe45c', 6),
    line(circlePath(49.5), '#fff9d6', 2),
  ),
  'frame-dragon': frame(
    both(put(moving('sway', 1.8, dragonWing('#ff8a5c', '#b8283c')), -40, -22, 0.86)),
    times(7, (spike) => put(shape('M-7 58 0 72 7 58z', GOLD), 0, 0, 1, spike * 22 - 66)),
    ring('#e8384f', 11),
    around(22, () => line('M-4-56q4 5 8 0', '#a81d38', 1.5)),
    tube('M44 34Q66 44 66 22', '#e8384f', 6),
    shape('M57 22 68 4 76 24z', GOLD),
    both(oval(-30, -42, 9, 7, '#ff6b6b'), thin(1.5, shape('M-36-38l2 6 3-5 3 5 2-6z', WHITE))),
    put(thin(4.5, dragon('#ff6b6b', '#d92546')), 0, -54, 0.48),
  ),
  'frame-crown': frame(
    both(
      times(6, (sprig) =>
        put(put(small(leaf(GOLDEN)), 0, 63, 0.27, -52), 0, 0, 1, 26 + sprig * 17),
      ),
    ),
    ring(GOLD, 10),
    line(circlePath(57), '#ee9a12', 2),
    strew(
      '-54 0 .16, 54 0 .16, -39 38 .15, 39 38 .15',
      thin(9, gem('#9ff0ff', '#2f8fe6')),
      thin(9, gem('#9ff0ff', '#2f8fe6')),
      thin(9, gem('#a6ffc4', '#14a85a')),
      thin(9, gem('#a6ffc4', '#14a85a')),
    ),
    both(shape('M0 52-30 50-24 60-32 70 0 68z', '#c9143c')),
    put(thin(6, gem('#ff9ab0', '#e0143c')), 0, 59, 0.36),
    put(thin(4, crown()), 0, -54, 0.62),
    twinkles('-36 -62 .2, 40 -54 .15, 14 48 .14, -60 -24 .13'),
  ),
};
