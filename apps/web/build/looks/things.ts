/** Small things that several looks share, each about 90 units across, around the origin. */
import {
  across,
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
  nth,
  oval,
  put,
  RAINBOW,
  round,
  shape,
  strew,
  times,
  tube,
  WHITE,
} from './svg.ts';

export const sparkle = (color = WHITE): string =>
  flat(shape('M0-45Q6-6 45 0 6 6 0 45-6 6-45 0-6-6 0-45z', color));

const STAR_PATH = 'M0-44 14-17 44-12 22 10 27 40 0 26-27 40-22 10-44-12-14-17z';

export const star = (fill = GOLDEN): string =>
  shape(STAR_PATH, fill) + faint(0.6, shape('M0-32 6-18-10-10-30-8-10-14z', WHITE));

export const heart = (fill = down('#ff8fb0', '#f0285f')): string =>
  shape('M0 40C-20 24-44 8-44-14A23 23 0 0 1 0-22 23 23 0 0 1 44-14C44 8 20 24 0 40z', fill) +
  line('M-32-14q2-11 13-12', WHITE, 6);

export const cloud = (fill = WHITE): string =>
  shape('M-28 24a17 17 0 0 1-3-34 21 21 0 0 1 37-12 16 16 0 0 1 24 13 17 17 0 0 1-2 33z', fill);

export const leaf = (fill = down('#9be85a', '#2fa64a')): string =>
  shape('M0 44C-34 24-30-20 0-44 30-20 34 24 0 44z', fill) +
  line('M0 40V-22M0 18-13 4M0 4 13-10', '#1f7a3a', 4);

export const flower = (petals = WHITE, middle = GOLD): string =>
  around(6, () => oval(0, -26, 14, 18, petals)) + disc(0, 0, 15, middle);

export const gem = (light: string, deep: string): string =>
  shape('M-24-30H24L42-8 0 40-42-8z', down(light, deep)) +
  faint(0.55, shape('M-24-30-14-8H-42zM0-30 14-8H-14z', WHITE)) +
  faint(0.2, shape('M14-8H42L0 40z', INK));

export const bubble = (color = '#9fe8ff'): string =>
  faint(0.35, disc(0, 0, 40, color)) +
  line(circlePath(40), color, 5) +
  line('M-27-8a28 28 0 0 1 19-19', WHITE, 8);

export const snowflake = (color = WHITE): string =>
  around(6, () => line('M0 0V-42M-11-35 0-25 11-35M-8-19 0-12 8-19', color, 6));

export const bolt = (fill = GOLDEN): string => shape('M10-46-28 6H-4L-12 46 28-10H4z', fill);

export const paw = (color: string): string =>
  flat(
    shape('M0-2C16-2 32 22 24 34 18 42 8 34 0 34S-18 42-24 34C-32 22-16-2 0-2z', color),
    both(oval(-13, -24, 10, 14, color), oval(-34, -4, 9, 12, color)),
  );

export const sweet = (color: string): string =>
  both(shape('M-18 0-44-17Q-38 0-44 17z', color)) +
  oval(0, 0, 25, 20, color) +
  line('M-9-17q-7 17 0 34M7-18q-7 18 0 36', WHITE, 5);

export const lollipop = (color: string): string =>
  tube('M0 10V46', WHITE, 5) +
  disc(0, -14, 30, color) +
  line('M0-14a5 5 0 0 1 9 2 10 10 0 0 1-19 2 15 15 0 0 1 29-9', WHITE, 5);

const SPRINKLES = [WHITE, '#4db8ff', GOLD, '#4fdc7c', '#9b6bff'];

export const sprinkles = (count: number, radius: number, size: number): string =>
  around(count, (index) =>
    put(
      line(`M${-size} 0H${size}`, nth(SPRINKLES, index), size),
      0,
      -radius + (index % 2 ? size : -size) * 0.8,
      1,
      index * 67,
    ),
  );

export const doughnut = (): string =>
  tube(circlePath(27), '#f0b064', 28) +
  line(circlePath(26), '#ff7eb6', 20) +
  sprinkles(11, 27, 3.4);

export const cookie = (): string =>
  disc(0, 0, 42, round('#f7cf8e', '#d8964a')) +
  flat(
    strew(
      '-16 -20 1, 14 -22 .8 50, 24 4 1.1 100, -2 0 .8 20, -24 8 .9 80, 2 24 1 140',
      shape('M-7-5 4-7 8 3-2 8z', '#5a2d18'),
    ),
  );

export const strawberry = (): string =>
  shape(
    'M0 44C-24 34-38 4-34-12-30-30-12-28 0-26 12-28 30-30 34-12 38 4 24 34 0 44z',
    round('#ff7382', '#e01e44'),
  ) +
  flat(strew('-18 -6, 0 -2, 18 -6, -12 14, 12 14, 0 28', oval(0, 0, 2.4, 3.6, '#fff3a8'))) +
  shape('M0-44 5-32 24-34 14-20 4-22 0-14-4-22-14-20-24-34-5-32z', '#4fc95a');

export const starfish = (): string =>
  shape(
    'M0-44Q8-44 12-16 42-20 44-12 45-6 20 9 32 36 26 40 20 43 0 23-20 43-26 40-32 36-20 9-45-6-44-12-42-20-12-16-8-44 0-44z',
    round('#ffb15c', '#ff6f4a'),
  ) + flat(around(5, () => disc(0, -13, 3, '#fff0c9') + disc(0, -26, 2.2, '#fff0c9')));

export const shell = (): string =>
  shape(
    'M-12 38H12L14 26Q48 4 40-14 36-26 24-26 16-42 0-36-16-42-24-26-36-26-40-14-48 4-14 26z',
    down('#ffe3ef', '#ff9ec4'),
  ) + line('M0 26V-26M-6 26-21-18M6 26 21-18', '#e0679a');

export const planet = (light = '#ffc46b', deep = '#ff6f8a'): string =>
  put(
    tube('M-26-9C-62 4-52 16 0 12', '#c9b8ff', 5) +
      tube('M26-9C62 4 52 16 0 12', '#c9b8ff', 5) +
      disc(0, 0, 29, round(light, deep)) +
      line('M-22-12q22 5 42-5', '#ffffff66', 5) +
      tube('M-46 6Q0 22 46 6', '#c9b8ff', 5),
    0,
    0,
    1,
    -18,
  );

export const moon = (): string =>
  shape('M8-42A42 42 0 1 0 42 14 34 34 0 0 1 8-42z', down('#fffbd9', '#ffd95c'));

export const rocket = (): string =>
  shape('M-11 24Q-12 44 0 58 12 44 11 24z', '#ff9d3c') +
  flat(shape('M-5 26Q-5 38 0 46 5 38 5 26z', '#fff3a8')) +
  both(shape('M-14 0Q-32 12-30 34L-12 22z', '#ff4d6a')) +
  shape('M0-50C20-34 22 0 14 26H-14C-22 0-20-34 0-50z', across(WHITE, WHITE, '#c4cdee')) +
  shape('M0-50Q11-41 15-27H-15Q-11-41 0-50z', '#ff4d6a') +
  disc(0, -8, 9.5, round('#c9f4ff', '#2f8fe6')) +
  line('M0 12V28', '#ff4d6a', 5);

export const rainbow = (): string =>
  times(6, (band) =>
    line(
      `M${band * 5.5 - 44} 22a${44 - band * 5.5} ${44 - band * 5.5} 0 0 1 ${88 - band * 11} 0`,
      nth(RAINBOW, band),
      6,
    ),
  );

export const crown = (): string =>
  shape('M-36 26-44-18-21 0 0-32 21 0 44-18 36 26z', GOLDEN) +
  strew('-44 -20, 0 -34, 44 -20', disc(0, 0, 6, '#fff3a8')) +
  box(-39, 20, 78, 13, 6, GOLDEN) +
  shape('M0-8 9 4 0 16-9 4z', '#ff3d6a') +
  both(disc(-23, 11, 4, '#4db8ff'));

export const skull = (): string =>
  both(
    tube('M-38-26 38 36', WHITE, 8),
    strew('-42 -22, -35 -32, 42 32, 35 42', disc(0, 0, 6, WHITE)),
  ) +
  shape('M-15 30V18C-38 10-34-34 0-34S38 10 15 18V30Q0 35-15 30z', down(WHITE, '#e4def5')) +
  flat(both(oval(-12, -4, 8, 9, INK)), shape('M0 6 5 14H-5z', INK)) +
  line('M-5 23v8M5 23v8', INK, 2.5);

export const trophy = (): string =>
  both(tube('M-24-28H-40Q-42-2-18 2', GOLD, 5)) +
  shape('M-6 10H6L10 30H-10z', '#ee9a12') +
  shape('M-27-38H27C28-4 18 14 0 14S-28-4-27-38z', GOLDEN) +
  box(-23, 28, 46, 15, 5, '#8a4b2a') +
  flat(box(-11, 33, 22, 5, 2, GOLD), put(shape(STAR_PATH, WHITE), 0, -15, 0.3));

export const chest = (): string =>
  shape('M-34-6-38-30Q-36-42 0-42T38-30L34-6z', down('#b8683a', '#6b3418')) +
  strew('-24 -6, 24 -6, -12 -14, 13 -13, 0 -20, 0 -4', disc(0, 0, 10, GOLDEN)) +
  put(gem('#9ff0ff', '#2f8fe6'), 22, -18, 0.26, 20) +
  box(-40, -2, 80, 42, 7, down('#d98446', '#94491f')) +
  line('M-38 20H38', '#6b3418', 2) +
  both(box(-32, -2, 10, 42, 0, GOLD)) +
  box(-43, -5, 86, 10, 4, GOLDEN) +
  box(-9, 0, 18, 22, 6, GOLDEN) +
  line('M0 9v5', INK, 4.5);

export const gift = (): string =>
  box(-33, -6, 66, 48, 6, down('#6fd8ff', '#2f8fe6')) +
  both(shape('M0-20C-10-48-36-46-32-30-29-20-10-20 0-20z', GOLDEN)) +
  box(-39, -22, 78, 20, 6, '#8fe3ff') +
  box(-8, -22, 16, 64, 0, GOLDEN) +
  flat(both(disc(-20, 12, 4, WHITE), disc(-22, 29, 3, WHITE)));

export const treasureMap = (): string =>
  shape('M-42-28-14-36 14-28 42-36V30L14 38-14 30-42 38z', '#ffe9b3') +
  faint(0.12, shape('M-14-36 14-28V38L-14 30z', INK)) +
  `<g stroke-dasharray="1 8">${line('M-30 22C-34-10-8-16-4 2S18 22 22-2', '#b8683a', 4.5)}</g>` +
  line('M15-22 31-8M31-22 15-8', '#f0285f', 6);
