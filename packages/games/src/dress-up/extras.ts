import { item, round, twinkle } from './item';
import { t } from './messages';

const CAPE = 'm:M-8 1H8Q19 18 21 41Q0 45-21 41Q-19 18-8 1z';

export const BACKS = [
  item(t('Cape'), 'night', CAPE),
  item(
    t('Fairy wings'),
    'rainbow',
    'm=:M3 12C22 12 30 32 18 31Q8 28 3 12z',
    'l=:M3 10C14-14 42-12 30 6Q22 14 3 10z',
    round('w=', 25, 0, 2.6),
  ),
  item(
    t('Feathered wings'),
    'snow',
    'm=:M4 8Q18-8 35-6Q35 2 29 4Q31 10 24 11Q24 17 17 16Q12 21 4 16z',
  ),
  item(
    t('Dragon wings'),
    'night',
    'm=:M4 8L22-7L36 10Q29 7 27 16Q21 11 17 20Q12 14 4 18zM22-7L27 16M22-7L17 20',
  ),
  item(t('Jet pack'), 'space', 'g=:M11 23Q10 31 15 37Q20 31 19 23z', 'm=:M10 24V4Q15-6 20 4V24z'),
  item(t('Rucksack'), 'plain', 'm:M-14 5Q-14 0-8 0H8Q14 0 14 5V25H-14z', 'd:M-18-2H18V3H-18z'),
  item(
    t('Fox tail'),
    'wood',
    'm:M4 24C18 38 36 30 32 8C22 10 20 22 4 20z',
    'w:M32 8Q34 15 31 22L29 17L25 18L24 14Q27 9 32 8z',
  ),
  item(
    t('Dinosaur tail'),
    'jungle',
    'g:M12 24L17 20L18 28L24 25L24 33L30 31L29 38z',
    'm:M4 19Q16 32 35 37Q14 44 2 30z',
  ),
  item(
    t('Butterfly wings'),
    'meadow',
    'm=:M2 12C8-18 44-10 27 12C38 32 10 40 2 12z',
    round('w=', 23, 2, 3.6),
    round('g=', 21, 23, 3),
  ),
  item(t('Swim ring'), 'bay', round('m', 0, 22, 20, 7), 'w=5:M15 19L16 25'),
  item(t('Tentacles'), 'reef', 'm=8:M5 22Q22 36 27 22Q29 16 24 16M5 26Q14 46 25 39'),
  item(t('Royal cloak'), 'rainbow', CAPE, 'w7:M-20 41Q0 45 20 41'),
  item(t('Turtle shell'), 'reef', round('d', 0, 14, 19, 17), round('m', 0, 14, 16, 14)),
  item(
    t('Peacock’s fan'),
    'jungle',
    ...[
      [26, 22],
      [25, 9],
      [19, -2],
    ].flatMap(([x = 0, y = 0]) => [
      `e=3:M0 20L${x} ${y}`,
      round('m=', x, y, 6.5),
      round('g=', x, y, 2.6),
    ]),
  ),
  item(
    t('Surfboard'),
    'bay',
    'm:M-24 46C-34 20-30-10-22-24C-12-10-10 20-16 46z',
    'w3:M-22-20Q-23 14-20 45',
  ),
];

/** These are drawn round her hand. */
const STICK = 'b3:M-1 5L4-16';

export const HELD = [
  item(t('Wand'), 'night', STICK, twinkle('m', 4.5, -19, 6)),
  item(t('Balloon'), 'rainbow', 'w1:M0 0Q8-14 10-30', round('m', 11, -38, 7.5, 9)),
  item(
    t('Flower'),
    'meadow',
    'e3:M-1 5L4-12',
    ...[
      [4, -19],
      [8, -16],
      [7, -11],
      [1, -11],
      [0, -16],
    ].map(([x = 0, y = 0]) => round('m', x, y, 3)),
    round('g', 4, -14.5, 2.2),
  ),
  item(
    t('Ice cream'),
    'bay',
    round('m', 1.5, -14, 4),
    round('w', 1, -9, 4.4),
    'g:M-3.5-7H5.5L0 5z',
  ),
  item(t('Trident'), 'reef', 'm3:M-2 22L4-28M-1-27Q-2-18 3-18Q8-17 9-26'),
  item(
    t('Flag'),
    'space',
    'w2:M-2 14L4-28',
    'm:M4-28L21-25L19-14L2.5-17z',
    twinkle('w', 11.5, -21, 3.4),
  ),
  item(
    t('Lantern'),
    'wood',
    'k1:M-3 5Q0-4 3 5',
    'g:M-4 6H4V15H-4z',
    'm:M-5 4H5V6.5H-5zM-5 14.5H5V17H-5z',
  ),
  item(
    t('Camera'),
    'plain',
    'm:M-5-4H-1L0-6H4L5-4H9V5H-5z',
    round('w', 2, 0.5, 3.2),
    round('k', 2, 0.5, 1.6),
  ),
  item(t('Net'), 'jungle', STICK, 'w:M1-24Q22-28 17-16Q12-13 6-16z', round('m2', 5, -21, 4, 6)),
  item(t('Hot chocolate'), 'snow', 'm:M-1-6H8V3Q3.5 6-1 3z', 'w2:M2-8q-2-2 0-4M6-8q-2-2 0-4'),
  item(
    t('Guitar'),
    undefined,
    'b5:M-2 2L14-16',
    'm:M-4-3C4-6 6 3 1 6C0 16-16 10-12 2Q-9-3-4-3z',
    round('k', -3, 3, 1.8),
  ),
  item(
    t('Umbrella'),
    'wood',
    'k2:M-3 4Q0 7 0 2L9-30',
    'm:M-7-33C-2-49 24-44 24-25Q20-30 16-27Q13-32 8-29Q5-34 0-31Q-3-35-7-33z',
  ),
  item(t('Shield'), 'rainbow', 'm:M-6-7Q1-10 8-7Q9 6 1 10Q-7 6-6-7z', twinkle('g', 1, -0.5, 4.4)),
  item(
    t('Teddy'),
    'night',
    round('m', 3, 7, 4, 5),
    round('m', 0, -4, 1.8),
    round('m', 7, -4, 1.8),
    round('m', 3.5, -0.5, 4.4),
    round('k', 2, -1, 0.4),
    round('k', 5, -1, 0.4),
    round('w', 3.5, 1.2, 1.4, 1),
  ),
  item(t('Football'), 'meadow', round('w', 4, -3, 6), twinkle('m', 4, -3, 3.8)),
];
