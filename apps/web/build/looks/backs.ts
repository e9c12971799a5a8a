/** Card backs: the panel inside a card's white edge, 100 by 144 units. */
import {
  bat,
  dino,
  dragon,
  dragonWing,
  eyes,
  fish,
  fox,
  ghost,
  panda,
  robot,
  smile,
  unicorn,
  whale,
} from './creatures.ts';
import {
  around,
  both,
  box,
  disc,
  down,
  faint,
  flat,
  GOLD,
  GOLDEN,
  ground,
  INK,
  line,
  oval,
  picture,
  put,
  round,
  shape,
  strew,
  thin,
  times,
  tube,
  WHITE,
  within,
} from './svg.ts';
import {
  bolt,
  bubble,
  cloud,
  gem,
  heart,
  leaf,
  planet,
  rainbow,
  rocket,
  skull,
  sparkle,
  star,
  starfish,
} from './things.ts';

const PANEL = 'M-43-72H43q7 0 7 7V65q0 7-7 7H-43q-7 0-7-7V-65q0-7 7-7z';

const back = (sky: string, trim: string, ...parts: string[]): string =>
  picture(
    100,
    144,
    within(PANEL, ground(100, 144, sky), ...parts),
    line('M-41-68H41q5 0 5 5V63q0 5-5 5H-41q-5 0-5-5V-63q0-5 5-5z', trim, 1.4),
  );

const rays = (color: string, opacity: number): string =>
  faint(
    opacity,
    around(12, () => shape('M0 0-13-100H13z', color)),
  );

const stars = (color = WHITE): string =>
  strew(
    '-34 -56 .1, 8 -60 .06, 36 -30 .08, -38 -8 .06, 38 14 .1, -30 34 .07, -12 -44 .05, 24 56 .07, -36 58 .05',
    sparkle(color),
  );

const small = (part: string): string => thin(6, part);

const bamboo = (x: number, color: string): string =>
  flat(times(6, (joint) => box(x - 5, joint * 27 - 78 + (x % 9), 10, 25, 3, color)));

const palm = flat(
  shape('M-2 0Q4-22 0-42h3Q9-20 4 0z', '#170b38'),
  strew(
    '1 -42 1 -20, 1 -42 1 25, 1 -42 .9 70, 1 -42 1 150, 1 -42 1 195',
    shape('M0 0Q12-10 24 2 12-3 0 2z', '#170b38'),
  ),
);

export const BACKS = {
  'back-fox': back(
    down('#1fb5a0', '#0b6a73'),
    '#ffe9b3',
    rays(WHITE, 0.07),
    strew(
      '-32 -52 .24 -40, 0 -56 .2 20, 32 -50 .26 50, -36 50 .22 -130, 37 -22 .15 100, -38 -24 .16 -80',
      small(leaf('#ffb62e')),
      small(leaf('#ff6f4a')),
    ),
    flat(oval(0, 74, 70, 16, '#c9582a')),
    shape('M10 62C44 68 52 40 40 14 36 34 22 36 10 40z', '#f26a22'),
    shape('M40 14Q46 27 45 38L40 33 37 39 31 31Q38 25 40 14z', '#fff7ea'),
    shape('M-16 16C-28 34-30 56-20 64H14C24 56 22 34 10 16z', '#ff8a3c'),
    flat(shape('M-14 20H8Q8 40-3 48-14 40-14 20z', '#fff7ea')),
    strew('-12 62, 6 62', oval(0, 0, 6, 4, INK)),
    put(fox(), -3, -4, 0.8),
  ),
  'back-melon': back(
    down('#ff8296', '#f53d5e'),
    '#ffd6dd',
    flat(
      shape('M-50 30Q0 62 50 30V72H-50z', '#f2ffd9'),
      shape('M-50 38Q0 70 50 38V72H-50z', '#3fbf5f'),
    ),
    line('M-38 48l-6 22M-14 56l-3 16M14 56l3 16M38 48l6 22', '#1c8a45', 7),
    flat(
      strew(
        '-30 -52 1 15, 0 -48 1, 30 -52 1 -15, -16 -30 .9 10, 16 -30 .9 -10, -38 -22 .9 20, 38 -22 .9 -20, -32 22 .9 25, 32 22 .9 -25, 0 32 .9',
        shape('M0-6C6 2 4 6 0 6S-6 2 0-6z', INK),
      ),
    ),
    eyes(15, -4, 6.5),
    smile(8, 7),
    faint(0.5, both(oval(-27, 6, 7, 4.5, '#ffd6dd'))),
  ),
  'back-whale': back(
    down('#35c8ee', '#1763b8', '#14307a'),
    '#bff0ff',
    faint(0.14, shape('M-34-72H-18L-40 40H-50zM-4-72H14L2 50H-22zM28-72H40L44 30H26z', WHITE)),
    flat(shape('M-50 60Q-20 50 6 60T50 56V72H-50z', '#f3d08a')),
    line('M-36 62q-8-10 0-18t0-16M-26 60q6-8 0-18M36 60q8-10 0-20', '#3be0a0', 4),
    strew('30 -52 .14, 20 -38 .08, -36 -44 .1, 38 -30 .06', bubble()),
    put(small(starfish()), 18, 58, 0.2, 20),
    put(small(fish('#ff9d3c')), -4, 42, 0.22),
    put(whale(), -2, -4, 0.82, -6),
  ),
  'back-dino': back(
    down('#ff8a5c', '#ffd76b', '#ffe9a8'),
    WHITE,
    faint(0.7, disc(-24, -44, 14, '#fffbe0'), put(cloud(), 28, -56, 0.34)),
    flat(
      shape('M-8 30 20-34H32L62 30z', '#9a5fa8'),
      shape('M20-34H32L38-20 31-23 27-14 22-23 15-22z', '#ff4d4d'),
      shape('M-60 36-34-10 0 36z', '#b87ab8'),
      shape('M-50 34Q0 20 50 34V72H-50z', '#2f9e5a'),
    ),
    put(dino(), 2, 14, 0.8),
    strew('-40 60 .36 -25, -26 66 .3 20, 40 62 .34 30', small(leaf())),
    thin(2, oval(22, 58, 7, 9, '#fff7ea')),
    flat(disc(20, 55, 2, '#4db8ff'), disc(25, 61, 1.6, '#4db8ff')),
  ),
  'back-ghost': back(
    down('#241a5e', '#6c3cc9'),
    '#c9b8ff',
    stars(),
    flat(disc(18, -42, 21, '#ffefa8')),
    faint(0.15, disc(26, -48, 5, INK), disc(10, -52, 3, INK)),
    strew('-26 -50 .34 -15, 26 -40 .26 12', bat()),
    flat(shape('M-50 52Q-10 38 50 54V72H-50z', '#170b38')),
    put(ghost(), -2, 2, 0.76, -8),
    strew(
      '-28 54 .9 -8, 28 57 .7 8',
      tube('M0-10v-4', '#3fbf5f', 2, 3) +
        thin(2, oval(0, 0, 14, 11, '#ff8a1f')) +
        flat(both(shape('M-8-1-5-6-2-1z', '#fff3a8')), shape('M-8 3H8L4 7 0 5-4 7z', '#fff3a8')),
    ),
  ),
  'back-rocket': back(
    down('#120d3d', '#3a2299', '#b83cb0'),
    '#8fe3ff',
    stars(),
    put(small(planet()), -24, -46, 0.4),
    flat(
      disc(30, -52, 6, '#8fe3ff'),
      strew('-30 66 .7, 4 70 .6, 36 70 .55, -14 52 .4', cloud('#ffe3f4')),
    ),
    put(rocket(), 5, -2, 0.92, 18),
  ),
  'back-robot': back(
    down('#0f8f9e', '#123a6b'),
    '#5cf2e0',
    both(
      line(
        'M-50-50H-30L-20-40V-24M-8-72V-56M-50 44H-34L-24 54V72M-50 0H-36M-12 30V44',
        '#5cf2e066',
        2,
      ),
      flat(strew('-8 -55, -30 -50, -34 44', disc(0, 0, 3, '#5cf2e0'))),
    ),
    both(tube('M-20 34Q-36 36-36 22', '#9fb0d9', 5)),
    box(-22, 20, 44, 40, 10, down('#eef3ff', '#9fb0d9')),
    put(small(heart()), 0, 42, 0.26),
    put(robot(), 0, -8, 0.84),
    strew('-33 -40 .18, 33 -40 .18 20', small(bolt())),
  ),
  'back-pirate': back(
    round('#d92f45', '#6b0f2e'),
    GOLD,
    rays(INK, 0.14),
    flat(
      shape('M-50 52q8-10 17 0t17 0 17 0 17 0 17 0 17 0V72H-50z', '#1763b8'),
      shape('M-58 62q8-10 17 0t17 0 17 0 17 0 17 0 17 0 17 0V72H-50z', '#35c8ee'),
    ),
    put(
      skull() +
        shape('M-28-14C-24-42 24-42 28-14Q0-24-28-14z', '#241a4d') +
        flat(strew('-12 -25, 2 -29, 15 -24', disc(0, 0, 2.4, WHITE))) +
        line('M-27-13 25 8', INK, 2.5) +
        flat(box(-4, 24, 8, 7, 1, GOLD)),
      0,
      -2,
      0.86,
    ),
    strew(
      '-22 -52 .9, 0 -56 1.1, 22 -52 .9',
      thin(1.8, disc(0, 0, 7, GOLDEN)) + line('M0-3v6', '#c97a00', 2),
    ),
  ),
  'back-panda': back(
    down('#eaffc2', '#8fdc7a'),
    '#2f9e5a',
    bamboo(-18, '#a6e07f'),
    bamboo(16, '#a6e07f'),
    bamboo(-37, '#3fae55'),
    bamboo(37, '#3fae55'),
    strew('-24 -52 .26 60, 25 -42 .26 -60, 24 -58 .2 -110', small(leaf())),
    oval(0, 42, 28, 24, WHITE),
    both(oval(-24, 58, 11, 9, INK), flat(disc(-24, 59, 4, '#ffb3d1'))),
    put(panda(), 0, -4, 0.82),
    tube('M-12 54 20 26', '#6fce4f', 4, 3),
    flat(oval(-15, 38, 11, 8, INK), oval(17, 36, 10, 8, INK)),
  ),
  'back-unicorn': back(
    down('#8f7bff', '#ff9ed8', '#ffe3b8'),
    WHITE,
    stars(),
    put(rainbow(), 0, -34, 1.25),
    put(unicorn(), 2, 12, 0.86),
    flat(strew('-32 58 .6, 32 58 .6, 0 62 .7', cloud())),
    strew('-32 -54 .16 -15, 34 -56 .14 20', small(star())),
  ),
  'back-sunset': back(
    down('#170b4d', '#a3208f', '#ff7a59', '#ff7a59'),
    '#5cf2ff',
    stars('#ffd6f5'),
    flat(disc(0, -8, 33, down('#fff36b', '#ff3d9a'))),
    line('M-34-4H34', '#e0566b', 1.5),
    line('M-34 4H34', '#f06a61', 2.5),
    line('M-34 13H34', '#ff7a59', 3.5),
    flat(box(-50, 20, 100, 52, 0, down('#3a0f7a', '#120833'))),
    line('M-50 20H50M-50 26H50M-50 35H50M-50 48H50M-50 65H50', '#ff3dc9', 1),
    times(9, (lane) => line(`M${lane * 9 - 36} 20L${lane * 30 - 120} 72`, '#5cf2ff', 0.9)),
    both(put(palm, -38, 21, 0.85)),
    thin(
      1.5,
      both(box(-20, 52, 8, 8, 2, INK)),
      shape('M-22 54V45L-14 42-10 34H10L14 42 22 45V54z', '#f4eaff'),
      shape('M-8 36H8L11 42H-11z', '#241a5e'),
    ),
    line('M-18 48H-7M7 48H18', '#ff2d55', 3),
  ),
  'back-dragon': back(
    round('#5a1fa8', '#170b38'),
    GOLD,
    faint(
      0.16,
      times(63, (scale) =>
        line(
          `M${(scale % 7) * 16 - 56 + (Math.floor(scale / 7) % 2) * 8} ${Math.floor(scale / 7) * 16 - 70}a8 9 0 0 0 16 0`,
          GOLD,
          1.2,
        ),
      ),
    ),
    both(put(dragonWing(down('#ff6f4a', '#b8143c'), GOLD), -12, 26, 0.84, -6)),
    tube('M10 54Q36 62 34 44', GOLD, 7),
    shape('M26 46 35 32 42 47z', '#ff6f4a'),
    shape('M-12 0C-24 24-26 50-16 58H16C26 50 24 24 12 0z', down('#ffd23f', '#f5a614')),
    flat(oval(0, 38, 11, 18, '#fff3c9')),
    line('M-9 30H9M-10 38H10M-9 46H9', '#e8b84a', 1.5),
    both(oval(-16, 58, 9, 5, GOLD), thin(2, oval(-13, 32, 5, 7, GOLD))),
    put(dragon('#fff0a0', '#f5a614'), 0, -14, 0.68),
    put(small(gem('#ff9ab0', '#e0143c')), 0, -57, 0.18),
    both(line('M-42-50v-10q0-4 4-4h10M-42 50v10q0 4 4 4h10', GOLD, 3)),
    strew('-34 46 .14, 36 -36 .1, -22 -58 .08', sparkle('#fff3a8')),
  ),
};
