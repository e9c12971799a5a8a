/** Emotes, and the site's own small pictures. Each is 120 units square. */
import {
  cat,
  cheeks,
  dino,
  eyes,
  fox,
  ghost,
  happyEyes,
  laugh,
  panda,
  robot,
  sun,
  unicorn,
} from './creatures.ts';
import {
  around,
  both,
  box,
  faint,
  flat,
  GOLD,
  ground,
  INK,
  line,
  moving,
  nth,
  picture,
  put,
  RAINBOW,
  round,
  shape,
  strew,
  thin,
  tube,
  WHITE,
} from './svg.ts';
import {
  chest,
  cloud,
  gift,
  heart,
  planet,
  rocket,
  sparkle,
  star,
  treasureMap,
  trophy,
} from './things.ts';

const sticker = (...parts: string[]): string => picture(120, 120, ...parts);

const drop = thin(2, shape('M0-9C8 2 6 8 0 8S-8 2 0-9z', '#6fd8ff'));
const glints = (color: string): string =>
  strew('-46 -40 .2, 46 -34 .14, 48 36 .18', sparkle(color));
const shades =
  flat(shape('M-8-35H38V-30Q36-20 27-20T18-30H15Q14-19 4-19T-8-31z', INK)) +
  line('M-1-30l4-2M23-29l4-2', WHITE, 2);

export const EMOTES = {
  'emote-cat': sticker(
    moving('sway', 0.5, cat(happyEyes(17, -2) + laugh(11)), both(put(drop, -42, -10, 1.1, 110))),
  ),
  'emote-ghost': sticker(
    both(line('M-44-34l-9-8M-34-46l-5-9', '#9b6bff', 4)),
    moving(
      'bob',
      0.9,
      put(ghost(both(line('M-20-16-9-11-20-6', INK, 3.5)) + put(laugh(0), 0, -1, 1.3)), 0, 6, 1.05),
    ),
  ),
  'emote-cloud': sticker(
    moving('fall', 0.9, strew('-28 24, 0 30, 28 24', drop)),
    put(
      cloud('#b8c4e8') +
        eyes(14, 3, 4.5) +
        line('M-6 16q6-7 12 0') +
        both(line('M-22-4l11-5', INK, 2.5)) +
        cheeks(25, 12),
      0,
      -14,
      1.16,
    ),
  ),
  'emote-robot': sticker(
    moving(
      'sway',
      0.6,
      tube('M-16 30H-38V12M16 30H38V48', '#9fb0d9', 6),
      box(-18, 14, 36, 36, 9, '#c4d0f0'),
      put(thin(7, heart()), 0, 35, 0.22),
      put(robot(), 0, -12, 0.78),
    ),
    strew(
      '-50 -32 1 -15, 46 -38 1 15',
      moving(
        'bob',
        0.6,
        line('M5 6V-12l9 4', '#9b6bff', 3) +
          flat(shape('M-6 7a6 5 0 1 0 12 0 6 5 0 1 0-12 0z', '#9b6bff')),
      ),
    ),
  ),
  'emote-dino': sticker(
    moving('bob', 1, put(dino(shades), 4, 6, 1.08)),
    put(moving('twinkle', 1, sparkle(GOLD)), 46, -44, 0.28),
  ),
  'emote-unicorn': sticker(
    moving(
      'spin',
      12,
      flat(
        around(14, (index) =>
          put(box(-3, -2, 7, 4, 1, nth(RAINBOW, index)), 0, index % 2 ? -54 : -47, 1, index * 50),
        ),
      ),
    ),
    moving('sway', 0.8, put(unicorn(), 0, 6, 0.9)),
  ),
};

/** The middle of a badge across the site, and a quest's mark. */
const emblem = (light: string, deep: string, subject: string): string =>
  sticker(
    ground(120, 120, round(light, deep)),
    faint(
      0.16,
      around(10, () => shape('M0 0-14-90H14z', WHITE)),
    ),
    put(subject, 0, -4, 0.82),
  );

export const SITE_PICTURES = {
  'emblem-runs': emblem('#8f73ff', '#3a2299', put(rocket(), 2, -2, 0.96, 35)),
  'emblem-win': emblem('#ff8296', '#c9143c', trophy()),
  'emblem-games': emblem(
    '#4a7bf0',
    '#1b1660',
    planet() + strew('-30 -34 .2, 34 32 .16', sparkle()),
  ),
  'emblem-days': emblem('#9fe8ff', '#2f8fe6', sun()),
  'emblem-quests': emblem('#5fe0b8', '#0c8f78', put(treasureMap(), 0, 0, 0.94, -8)),
  trophy: sticker(put(trophy(), 0, 0, 1.16), glints(WHITE)),
  chest: sticker(put(chest(), 0, 4, 1.14), glints('#fff3a8')),
  gift: sticker(put(gift(), 0, 4, 1.1), glints(WHITE)),
  pals: sticker(
    put(panda(), 24, -4, 0.72, 10),
    put(fox(), -20, 20, 0.78, -10),
    put(thin(7, heart()), -22, -38, 0.3, -12),
  ),
  /** Behind the profile of someone who wears no cloth. */
  'cloth-plain': picture(
    200,
    200,
    ground(200, 200, '#4f2fd0'),
    faint(0.14, strew('-56 -58 .4 -15, 44 -44 .3, -38 42 .3, 60 58 .4 20', star(WHITE), sparkle())),
  ),
};
