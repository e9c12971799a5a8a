/** What moves: cues, paints and trails. */
import { dragon, eye } from './creatures.ts';
import {
  across,
  bothFlanks,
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
  nth,
  oval,
  picture,
  put,
  RAINBOW,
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
  crown,
  doughnut,
  gem,
  heart,
  leaf,
  lollipop,
  rainbow,
  snowflake,
  sparkle,
  star,
  sweet,
} from './things.ts';

/** 400 by 40 units, with its tip at the right edge. */
const cue = (...parts: string[]): string => picture(400, 40, thin(1.4, ...parts));

const SHAFT = 'M199-3V3L-180 8V-8z';

const shaft = (fill: string, ...marks: string[]): string =>
  within(
    SHAFT,
    ground(400, 40, fill),
    ...marks,
    faint(0.35, shape('M199-2-180-5.500V-2.500L199-.600z', WHITE)),
    faint(0.2, shape('M199 1.5-180 4V8L199 3z', INK)),
  ) + line(SHAFT, INK, 1.4);

const small = (part: string): string => thin(5, part);

export const CUES = {
  'cue-pencil': cue(
    box(-198, -8, 30, 16, 6, down('#ffb3c9', '#f06a92')),
    box(-168, -8, 328, 16, 0, down('#ffe680', '#ffc21f', '#e89410')),
    line('M-160-2.700H160M-160 2.700H160', '#c97a00', 0.9),
    box(-178, -8.5, 20, 17, 1, down(WHITE, '#8f9ab8')),
    line('M-172-8V8M-165-8V8', '#6b7599', 1.2),
    shape('M160-8 199 0 160 8q-4-3 0-5.3-4-2.7 0-5.4-4-2.3 0-5.300z', '#fbe0b0'),
    shape('M186-2.7 199 0 186 2.700z', INK),
    flat(strew('-140 0 .11, -126 0 .11, -112 0 .11', star('#3fae55'))),
  ),
  'cue-cane': cue(
    tube('M-168 1C-200 3-200-15-182-14', WHITE, 9, 2.8),
    `<g stroke-dasharray="5 7" stroke-linecap="butt">${line('M-168 1C-200 3-200-15-182-14', '#f0284a', 9)}</g>`,
    shaft(
      WHITE,
      flat(times(19, (stripe) => shape(`M${stripe * 21 - 190} 9l12-18h10l-12 18z`, '#f0284a'))),
    ),
    put(
      bothFlanks(shape('M0 0C-14-8-10-19 0-17S12-8 0 0z', '#3fbf5f')) + disc(0, 0, 4.5, GOLDEN),
      -130,
      0,
    ),
  ),
  'cue-bamboo': cue(
    shaft('#8fd14f'),
    oval(-180, 0, 4, 8, '#eaffc2'),
    times(8, (joint) =>
      box(joint * 46 - 150, joint * 0.6 - 8.8, 5, 17.6 - joint * 1.2, 2.5, '#5fae3a'),
    ),
    strew(
      '-160 -11 .26 -62, -116 11 .24 -118, -70 -10 .22 -60, 22 9 .18 -118, 114 -8 .16 -60',
      small(leaf()),
    ),
    line('M-141-7l4 14M-136-7l4 14M-131-7l4 14', '#e8384f', 2.5),
  ),
  'cue-snake': cue(
    shaft('#8a4b2a'),
    tube(
      `M-164 0${'q11-19 22 0t22 0'.repeat(3)}${'q11-13 22 0t22 0'.repeat(3)}q11-8 22 0t24 0`,
      '#4fd46b',
      6,
      2.6,
    ),
    `<g stroke-dasharray="1 9">${line(`M-164 0${'q11-19 22 0t22 0'.repeat(3)}${'q11-13 22 0t22 0'.repeat(3)}q11-8 22 0t24 0`, GOLD, 3.5)}</g>`,
    line('M-188 0h-6l-4-3m4 3-4 3', '#ff3d6a', 1.8),
    oval(-174, 0, 16, 12, round('#9df07a', '#3fb548')),
    bothFlanks(disc(-174, -8, 5.5, WHITE), eye(-175, -8, 2.5)),
  ),
  'cue-wand': cue(
    shaft(
      across('#5335d9', '#b06bff', '#ffb3ec'),
      times(16, (turn) => line(`M${turn * 24 - 160} 9l10-18`, GOLD, 1.6)),
    ),
    line('M-162 3q16 18 34 10t26 2', '#ff7eb6', 3),
    line('M-162-3q16-18 34-10t22-3', '#6fd8ff', 3),
    put(thin(3.5, star()), -178, 0, 0.44, -90),
    put(small(gem('#ffc2e6', '#e0287a')), -178, 0, 0.14, -90),
    strew('-70 -13 .12, -20 12 .1, 50 -11 .12, 120 10 .1, 176 -9 .14', sparkle('#fff3a8')),
  ),
  'cue-laser': cue(
    faint(0.18, line('M-100 0H190', '#3dfcff', 20)),
    faint(0.4, line('M-100 0H193', '#3dfcff', 12)),
    line('M-100 0H196', '#3dfcff', 7),
    line('M-100 0H196', WHITE, 3.4),
    box(-197, -8, 96, 16, 4, down(WHITE, '#9fb0d9', '#4f5a8a')),
    times(6, (rib) => box(rib * 8 - 188, -9, 4.5, 18, 1.5, '#33295e')),
    shape('M-114-9-94-17-100-6V6L-94 17-114 9z', down('#ff7ee0', '#9b2fd0')),
    disc(-132, 0, 3.5, '#ff3d6a'),
    disc(-122, 0, 2.4, '#9dff6b'),
  ),
  'cue-dragon': cue(
    times(9, (spike) =>
      bothFlanks(
        shape(`M${spike * 17 - 146} -6l-7 ${spike * 0.7 - 11} 16 ${11 - spike * 0.7}z`, GOLD),
      ),
    ),
    shaft(
      across('#a8142f', '#f0382b', '#ff9a1f', '#fff3a8'),
      times(24, (scale) => line(`M${scale * 8 - 160}-7q5 3.5 0 7 5 3.5 0 7`, '#6b0f2e88', 1)),
    ),
    flat(
      times(6, (lick) =>
        bothFlanks(
          shape(
            `M${70 + lick * 22}-3q-10-2-18-${11 - lick} 20 1 28 ${11 - lick}z`,
            lick % 2 ? '#ffd23f' : '#ff8a1f',
          ),
        ),
      ),
    ),
    put(thin(3.5, dragon('#ff6b6b', '#d92546')), -180, 0, 0.37, 90),
  ),
};

/** 220 by 100 units: a car from above, nose to the right. Its windows lie over the middle. */
const paint = (fill: string, ...parts: string[]): string =>
  picture(220, 100, ground(220, 100, fill), ...parts);

const FLAME =
  'M110 0V-50H60Q20-52-30-44 4-42 18-36-10-36-44-30 10-28 36-22 20-16 4-14 40-12 56-8 44-3 30 0z';

export const PAINTS = {
  'paint-ladybird': paint(
    down('#d9142f', '#ff5d5d', '#d9142f'),
    flat(
      oval(112, 0, 42, 60, INK),
      bothFlanks(
        strew('-88 -24 1, -50 -40 .9, -22 -14 .9, 14 -40 .8, 54 -22 .9', disc(0, 0, 12, INK)),
        disc(88, -17, 11, WHITE),
        disc(91, -16, 5.5, INK),
      ),
    ),
    line('M-110 0H72', INK, 4),
  ),
  'paint-tiger': paint(
    down('#fff0d6', '#ff9a1f', '#ff8a1f', '#ff9a1f', '#fff0d6'),
    flat(
      bothFlanks(
        times(8, (stripe) =>
          shape(
            `M${stripe * 26 - 104}-52h16q4 22-10 ${stripe % 2 ? 34 : 46} 4-22-6-${stripe % 2 ? 34 : 46}z`,
            INK,
          ),
        ),
      ),
      oval(106, 0, 18, 24, '#fff7ea'),
      shape('M94-9V9L106 0z', '#ff6f8a'),
    ),
    bothFlanks(
      thin(2.5, shape('M72-30Q88-28 86-13 70-14 72-30z', '#c9ff5c')),
      flat(oval(79, -21, 4, 2.4, INK)),
    ),
  ),
  'paint-rainbow': paint(
    WHITE,
    times(6, (band) =>
      line(`M-120 ${band * 17 - 44}q30-12 60 0t60 0 60 0 60 0`, nth(RAINBOW, band), 19),
    ),
    flat(strew('-96 0 .7 90', cloud())),
    put(thin(5, star(WHITE)), 80, 0, 0.42, 90),
    put(sparkle(), -16, 0, 0.4),
  ),
  'paint-shark': paint(
    down('#eaf7ff', '#4a8fd9', '#2f66b0', '#4a8fd9', '#eaf7ff'),
    shape('M112-46Q60-30 72 0 60 30 112 46z', '#c9143c'),
    thin(2, bothFlanks(shape('M98-42 100-28 84-35 90-20 74-24 86-10 70-10 84 0H70', WHITE))),
    bothFlanks(
      disc(58, -30, 9, WHITE),
      eye(60, -30, 4),
      line('M-4-46q-7 6 0 13M-16-46q-7 6 0 13M-28-46q-7 6 0 13', '#1f4a8a', 3.5),
    ),
    shape('M8 0Q-16-14-42 0-16 14 8 0z', '#1f4a8a'),
    shape('M-74 0-108-26-98 0-108 26z', '#1f4a8a'),
  ),
  'paint-lightning': paint(
    down('#170b4d', '#4f2fd0', '#170b4d'),
    bothFlanks(
      faint(0.35, line('M110-32 70-42 44-32 10-44-20-34-56-44-110-30', '#3dfcff', 11)),
      line('M110-32 70-42 44-32 10-44-20-34-56-44-110-30', '#bffeff', 3.5),
    ),
    strew('78 0 .62 70, -16 0 .62 70, -90 0 .4 70', thin(3, bolt())),
  ),
  'paint-flames': paint(
    down('#120d24', '#453a66', '#120d24'),
    flat(
      bothFlanks(
        shape(FLAME, across('#f0282b', '#ff8a1f', '#ffd23f')),
        put(shape(FLAME, across('#ffb62e', '#fffbe0')), 46, 0, 0.6),
      ),
    ),
    line('M-110-7H0M-110 7H0', '#ff8a1f', 5),
  ),
  'paint-gold': paint(
    down('#b86e00', '#ffd23f', '#fffbd9', '#ffc21f', '#a85f00'),
    faint(0.45, shape('M-70-50h22l-34 100h-22zM50-50h9L25 50h-9z', WHITE)),
    bothFlanks(
      line('M-104-40H96', '#8a4f00', 2),
      strew('-80 -40 .14, -40 -40 .14, 0 -40 .14, 40 -40 .14', thin(8, gem(WHITE, '#7fdcff'))),
    ),
    put(thin(4, gem('#ff9ab0', '#e0143c')), 80, 0, 0.44, -90),
    put(thin(4, crown()), -16, 0, 0.44, 90),
    strew('96 -22 .24, -90 14 .28', sparkle()),
  ),
};

/** Three things, each 100 units square, that are left behind in turn. */
const trail = (...things: string[]): string =>
  picture(300, 100, thin(4, ...things.map((thing, index) => put(thing, index * 100 - 100, 0))));

const sparklingStar = (fill: string): string =>
  put(star(fill), 0, 0, 0.92) + put(sparkle(), 30, -30, 0.36);

export const TRAILS = {
  'trail-bubbles': trail(
    bubble(),
    bubble('#ffb3ec'),
    strew('-14 12 .66, 24 -22 .46', bubble('#b8ffd9')),
  ),
  'trail-hearts': trail(
    heart(),
    heart(down('#ffd6ec', '#ff7eb6')),
    strew('-16 12 .62 -15, 22 -18 .5 15', heart(down('#d6b8ff', '#9b4dff'))),
  ),
  'trail-snow': trail(
    snowflake(),
    put(snowflake('#9fe0ff'), 0, 0, 1, 30),
    put(gem(WHITE, '#6fc4ff'), 0, 0, 0.8),
  ),
  'trail-sweets': trail(
    put(sweet('#ff5d73'), 0, 0, 1, -25),
    put(lollipop('#4db8ff'), 0, 0, 0.96, 20),
    doughnut(),
  ),
  'trail-stars': trail(
    sparklingStar(GOLDEN),
    sparkle('#9ff0ff'),
    sparklingStar(down('#ffd6f5', '#ff6fd8')),
  ),
  'trail-rainbow': trail(
    put(rainbow() + strew('-32 24 .34, 32 24 .34', cloud()), 0, -2),
    star(across(...RAINBOW)),
    heart(down(...RAINBOW)),
  ),
};
