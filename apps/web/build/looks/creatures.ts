/** The looks' cast, each about 90 units across, around the origin. */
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
  INK,
  line,
  oval,
  put,
  round,
  shape,
  strew,
  thin,
  tube,
  WHITE,
} from './svg.ts';

export const eye = (x: number, y: number, size = 5.5): string =>
  flat(oval(x, y, size, size * 1.2, INK), disc(x - size * 0.3, y - size * 0.45, size * 0.4, WHITE));

export const eyes = (apart: number, y: number, size?: number): string =>
  eye(-apart, y, size) + eye(apart, y, size);

export const happyEyes = (apart: number, y: number): string =>
  both(line(`M${-apart - 6} ${y + 2}q6-9 12 0`, INK, 3.5));

export const cheeks = (apart: number, y: number): string =>
  faint(0.55, both(oval(-apart, y, 6.5, 4.2, '#ff6f9c')));

export const smile = (y: number, half = 8): string =>
  line(`M${-half} ${y}q${half} ${half} ${2 * half} 0`);

export const laugh = (y: number): string =>
  thin(2.5, shape(`M-11 ${y}H11A11 13 0 0 1-11 ${y}z`, '#8a1538')) +
  flat(oval(0, y + 8.5, 5.5, 3, '#ff8fa8'));

const muzzle = (y: number): string =>
  flat(shape(`M-4 ${y}h8l-4 5z`, INK)) + both(line(`M0 ${y + 4}q-3 7-9 3`, INK, 2.5));

export const fox = (): string =>
  both(shape('M-36-8-38-46-8-28z', '#ff7f36'), flat(shape('M-31-20-32-36-19-28z', INK))) +
  shape(
    'M-47 10C-38 0-38-30 0-30S38 0 47 10C36 28 16 38 0 38S-36 28-47 10z',
    down('#ff9d4d', '#f26a22'),
  ) +
  flat(
    shape(
      'M-44 11C-26 2-10 8 0 22 10 8 26 2 44 11 34 27 15 36.5 0 36.500S-34 27-44 11z',
      '#fff7ea',
    ),
  ) +
  eyes(17, 0) +
  muzzle(19) +
  cheeks(28, 16);

export const panda = (): string =>
  both(disc(-30, -28, 14, INK)) +
  oval(0, 2, 43, 37, down(WHITE, '#e9e6f5')) +
  flat(
    both(
      put(oval(0, 0, 10.5, 14, INK), -18, 0, 1, 25),
      disc(-17, -1, 4.5, WHITE),
      disc(-16, -0.5, 2.4, INK),
    ),
  ) +
  muzzle(13) +
  cheeks(30, 18);

export const cat = (face = eyes(17, 0) + muzzle(9)): string =>
  both(shape('M-40-4-37-43-8-27z', '#ffb14d'), flat(shape('M-33-18-32-34-19-26z', '#ff8fa8'))) +
  oval(0, 5, 43, 34, down('#ffc266', '#ff9d3c')) +
  line('M0-27v10M-10-26l2 8M10-26l-2 8', '#d96a1c', 4) +
  cheeks(28, 14) +
  both(line('M-36 8-49 5M-36 15-48 18', INK, 2)) +
  face;

export const dog = (): string =>
  oval(0, 2, 36, 37, down(WHITE, '#e9e0d4')) +
  flat(oval(15, -5, 12, 13, '#c98a54')) +
  both(shape('M-20-32C-44-38-52 0-44 14-32 18-26-8-20-32z', '#8a5230')) +
  eyes(14, -4, 5) +
  thin(2.5, shape('M-6 21v7a6 6 0 0 0 12 0v-7z', '#ff7f9c')) +
  flat(oval(0, 11, 7.5, 5.5, INK)) +
  both(line('M0 15q-4 9-13 4', INK, 2.5));

export const frog = (): string =>
  both(disc(-21, -22, 17, '#7fdc4f')) +
  oval(0, 10, 44, 30, down('#7fdc4f', '#3fb548')) +
  flat(both(disc(-21, -22, 15.5, '#7fdc4f'), disc(-21, -22, 11.5, WHITE))) +
  eyes(20, -22, 6) +
  line('M-22 12q22 20 44 0') +
  cheeks(31, 12);

export const ladybird = (): string =>
  both(line('M-8-34q-4-10-13-10M-30-6l-13-6M-34 12h-12M-28 28l-11 9', INK, 4)) +
  oval(0, -22, 20, 16, INK) +
  oval(0, 10, 35, 33, round('#ff7a7a', '#d9142f')) +
  line('M0-22V42') +
  flat(
    both(
      disc(-15, -4, 6, INK),
      disc(-22, 14, 5.5, INK),
      disc(-10, 27, 5, INK),
      disc(-8, -29, 4.2, WHITE),
    ),
  );

export const ghost = (face = eyes(13, -10) + oval(0, 7, 5, 6.5, '#8a1538')): string =>
  shape(
    'M-33-8C-33-52 33-52 33-8L46-12Q48 4 34 12L36 40Q28 46 22 36 14 48 6 38-2 48-10 38-20 48-26 37-38 44-36 30L-34 12Q-48 4-46-12z',
    down(WHITE, WHITE, '#cfc8f5'),
  ) +
  cheeks(22, 1) +
  face;

export const robot = (): string =>
  line('M0-28V-40') +
  disc(0, -43, 6, '#ff4d6a') +
  both(box(-47, -8, 12, 24, 4, '#ff9d3c')) +
  box(-38, -29, 76, 66, 16, down('#eef3ff', '#9fb0d9')) +
  box(-29, -19, 58, 32, 11, '#241a5e') +
  flat(both(box(-19, -11, 11, 16, 5, '#5cf2e0'))) +
  thin(2, box(-16, 20, 32, 10, 3, WHITE), line('M-8 20v10M0 20v10M8 20v10', INK, 2));

export const alien = (): string =>
  both(line('M-14-26-24-41'), disc(-25, -42, 5.5, GOLD)) +
  shape('M0 42C-18 42-42 14-42-6-42-38 42-38 42-6 42 14 18 42 0 42z', down('#b6f55c', '#4fc95a')) +
  flat(both(put(oval(0, 0, 9, 14, INK), -18, 2, 1, -32), disc(-21, -3, 3.5, WHITE))) +
  smile(23, 7);

export const sun = (): string =>
  around(12, () => shape('M-9-30 0-47 9-30z', '#ff9d3c')) +
  disc(0, 0, 32, round('#fff3a8', '#ffc21f')) +
  eyes(12, -4, 4.2) +
  smile(8) +
  cheeks(20, 7);

export const fish = (color: string): string =>
  shape('M-22 0-46-20Q-38 0-46 20z', color) +
  shape('M-8-20Q4-40 18-20z', color) +
  oval(6, 0, 36, 24, color) +
  line('M-10-19q8 19 0 38M8-21q8 21 0 42', WHITE, 6) +
  eye(27, -4, 4.2);

export const whale = (): string =>
  line('M-14-22V-34M-14-32q-4-14-14-8M-14-32q4-14 14-8', '#d6f6ff', 5) +
  shape(
    'M-48 10C-48-30 10-30 20 0 24 8 33 4 33-8Q22-12 22-26 34-26 38-18 44-27 54-24 54-11 44-7C46 24 20 38-10 38-34 38-48 28-48 10z',
    down('#8fd0ff', '#4a7bf0'),
  ) +
  flat(shape('M-45 20Q-10 30 24 27C6 39-34 42-45 20z', '#eaf7ff')) +
  thin(2.5, shape('M-2 20Q2 36 16 34 14 24 8 18', '#4a7bf0')) +
  eye(-20, 4, 4.5) +
  line('M-44 15q10 6 18 2', INK, 2.5) +
  faint(0.6, oval(-11, 13, 5, 3, '#ff8fb0'));

/** `gaze` is what it has for eyes. */
export const dino = (gaze = eye(10, -27, 4.5)): string =>
  strew(
    '-8 -38 1 -35, -17 -22 1 -75, -20 -4 1 -65, -29 11 .9 -45, -41 17 .7 -20',
    shape('M-8 3 0-12 8 3z', '#ff9d3c'),
  ) +
  shape(
    'M-14-22C-14-50 38-48 44-28 48-10 34-4 20-4 28 12 26 26 18 34L22 44H4L2 38H-6L-6 44H-22L-20 34C-36 34-48 26-54 12-30 24-14 10-14-22z',
    down('#7fe36b', '#2fb56a'),
  ) +
  flat(
    shape('M17 0C25 14 23 26 15 34Q2 36 2 22T17 0z', '#eaffc2'),
    strew('-9 14, -15 24 .7, -5 2 .7', disc(0, 0, 3.5, '#1f9658')),
  ) +
  line('M18-16q12 5 24-1', INK, 2.5) +
  thin(1.5, shape('M24-14l3 5 3-4.500zM33-14l3 4 2-5z', WHITE)) +
  tube('M10 8l13 3', '#5fd46b', 5) +
  flat(disc(37, -29, 1.8, INK)) +
  gaze;

export const unicorn = (): string =>
  shape('M-8-32C-44-34-54 10-44 44L-20 40z', '#9b6bff') +
  shape('M-6-32C-34-26-42 10-34 44H-10z', '#4db8ff') +
  shape('M-4-30C-24-20-32 14-24 44H0z', '#ff7eb6') +
  shape('M12-30 34-58 25-24z', GOLDEN) +
  line('M18-36l8 3M24-45l5 2', '#d98a00', 2) +
  shape(
    'M-16 44C-18 20-20-8-10-24L-12-44Q2-40 4-31C20-32 28-18 34-6 52 0 50 24 32 24Q22 24 14 18C12 28 16 36 20 44z',
    down(WHITE, WHITE, '#e6dcff'),
  ) +
  flat(shape('M-7-36Q-1-34 0-29L-6-26z', '#ffb3d1'), disc(39, 7, 2, '#c98ab8')) +
  shape('M0-31C10-42 28-32 26-16 18-24 12-16 0-31z', '#ff7eb6') +
  eye(14, -6, 4.8) +
  line('M9-10l-4-3', INK, 2) +
  faint(0.6, oval(11, 7, 6, 4, '#ff8fb0')) +
  line('M28 16q4 3 9 1', INK, 2);

export const dragonWing = (skin: string, bone: string): string =>
  shape('M0 0C-6-24-20-40-44-44Q-36-32-44-20-30-20-34-4-20-8-20 8-10 2 0 10z', skin) +
  line('M-2 0Q-18-20-40-21M-2 3Q-16-8-31-6', bone, 2);

export const dragon = (light: string, deep: string): string =>
  both(
    shape('M-12-26Q-18-46-36-52-30-36-28-18z', '#fff3d6'),
    shape('M-28-14-52-20-44-6-52 4-40 8-44 20-26 14z', '#ff6f4a'),
  ) +
  shape('M-7-28 0-44 7-28z', '#ff6f4a') +
  shape(
    'M0-31C30-31 38-10 33 8 30 16 28 18 27 26 24 46-24 46-27 26-28 18-30 16-33 8-38-10-30-31 0-31z',
    down(light, deep),
  ) +
  faint(0.35, oval(0, 22, 22, 14, WHITE)) +
  both(
    thin(2, shape('M-27-10-8-2Q-12 8-21 5-28 1-27-10z', WHITE), shape('M-15 30l3 9 4-7z', WHITE)),
    flat(oval(-16, 0, 3, 4.5, INK), oval(-8, 17, 2.4, 3.2, INK)),
    line('M-29-13-6-4', INK, 3.5),
  ) +
  line('M-19 27q19 11 38 0', INK, 2.5) +
  line('M-6-20q6 5 12 0M-4-13q4 4 8 0', deep, 2);

export const bat = (): string =>
  flat(
    both(shape('M0-8-6-18-10-6Q-24-24-46-10-34-6-34 6-22 0-18 14-8 8 0 22z', INK)),
    both(disc(-4, -2, 2, GOLD)),
  );
