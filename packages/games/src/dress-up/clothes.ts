import { item, round, twinkle } from './item';
import { t } from './messages';

const BODY = 'm:M-4 0Q0 4 4 0L9 2L8.8 22Q0 24-8.8 22L-9 2z';
const SHORT = 'm=:M8 1.5Q12 3 14.5 10L9.5 12.5L7 8z';
const LONG = 'm=:M8 1.5Q13 3 18 17L13 19L7 8z';
const PUFF = round('l=', 10.5, 5.5, 4.2);
const CUFF = 'w=:M12.4 17L17.5 15L18.5 18L13.4 20z';
const buttons = (marks: string): string[] => [7, 12, 17].map((y) => round(marks, 0, y, 0.9));

export const TOPS = [
  item(t('T-shirt'), 'meadow', SHORT, BODY, twinkle('w', 0, 11, 4.4)),
  item(
    t('Jumper'),
    'snow',
    LONG,
    BODY,
    'w2:M-8 10l2.7-3 2.7 3 2.6-3 2.6 3 2.7-3 2.7 3',
    'd3:M-8 21.5Q0 23 8 21.5',
  ),
  item(
    t('Ball gown'),
    'rainbow',
    'm:M-8 16H8Q18 26 21 42Q0 48-21 42Q-18 26-8 16z',
    'l:M0 17Q7 30 9 44.5Q0 46-9 44.5Q-7 30 0 17z',
    PUFF,
    'm:M-4 0Q0 5 4 0L9 2L8 17H-8L-9 2z',
    'g3:M-8 17H8',
  ),
  item(t('Sailor’s top'), 'bay', SHORT, BODY, 'w=:M4 0L10 3L0 10z', 'r=:M0 9L4 14L1 15z'),
  item(
    t('Space suit'),
    'space',
    LONG,
    BODY,
    CUFF,
    'w:M-5 7H5V15H-5z',
    round('r', -2, 11, 1.3),
    round('e', 2, 11, 1.3),
  ),
  item(
    t('Wizard’s robe'),
    'night',
    'm=:M8 1.5Q14 4 20 16L13 23L7 8z',
    'm:M-4 0Q0 4 4 0L9 2L14 41Q0 44-14 41L-9 2z',
    twinkle('g', -4, 14, 2.6),
    twinkle('g', 5, 26, 3),
    twinkle('g', -6, 35, 2.4),
  ),
  item(
    t('Safari shirt'),
    'plain',
    SHORT,
    BODY,
    'd=:M2.5 8H7V13H2.5z',
    'l=:M4 0L7 4L0 4z',
    ...buttons('w'),
  ),
  item(
    t('Hoodie'),
    'wood',
    LONG,
    BODY,
    'd:M-8 0Q0 3 8 0Q0 10-8 0z',
    'd:M-4 14H4L6 20H-6z',
    'w=1:M2 5V11',
  ),
  item(
    t('Swimming top'),
    'reef',
    'm:M-6 1Q0 8 6 1L8.8 8V22H-8.8V8z',
    'w3:M-8 13q2-2 4 0t4 0t4 0t4 0',
  ),
  item(
    t('Leaf tunic'),
    'jungle',
    'm:M-4 0L0 5L4 0L12 5L9 9L11 27L6 24L3 29L0 24L-3 29L-6 24L-11 27L-9 9L-12 5z',
    'b4:M-9 18H9',
  ),
  item(
    t('Sundress'),
    'meadow',
    'm:M-6 1H-4V5H4V1H6L8.5 8V15L15 31Q0 36-15 31L-8.5 15V8z',
    'w3:M-14 30Q0 35 14 30',
    round('w', 0, 15, 1.8),
  ),
  item(
    t('Padded coat'),
    'snow',
    LONG,
    'm:M-5-1H5L9.5 2L11 28Q0 30-11 28L-9.5 2z',
    'd1:M-10 9H10M-10 15H10M-10 22H10M0 2V29',
    CUFF,
    'w5:M-6 1Q0 4 6 1',
  ),
  item(t('Armour'), 'rainbow', LONG, BODY, PUFF, 'r:M-4 7H4V13L0 17L-4 13z', 'g3:M-8.5 20H8.5'),
  item(
    t('Dinner jacket'),
    'night',
    LONG,
    BODY,
    'w:M-4 0H4L0 15z',
    'r=:M0 3L3.5 1V5z',
    round('g', 0, 18, 1),
  ),
  item(
    t('Kurta'),
    'plain',
    LONG,
    'm:M-4 0Q0 4 4 0L9 2L10.5 33H-10.5L-9 2z',
    'g2:M-4 1Q0 5 4 1M0 3V14M-10 31H10',
    'g=2:M13 18L17.5 16',
  ),
];

const TROUSERS = 'm:M-8.7 20H8.7L8.2 43H1.3L0 28L-1.3 43H-8.2z';
const SHORTS = 'm:M-8.7 20H8.7L9.5 32H1L0 28L-1 32H-9.5z';
const SKIRT = 'm:M-8.5 20H8.5L14 33Q0 37-14 33z';

export const BOTTOMS = [
  item(t('Jeans'), 'wood', TROUSERS, 'l=:M1 40H8.5V43H1z'),
  item(t('Shorts'), 'meadow', SHORTS),
  item(t('Skirt'), 'meadow', SKIRT, 'd=1:M3 23L4.5 34M6.5 23L9.5 33'),
  item(
    t('Tutu'),
    'rainbow',
    'l:M-8 20H8L20 28L15 29L15 33L9 31L6 35L0 32L-6 35L-9 31L-15 33L-15 29L-20 28z',
    'm:M-8 20H8L15 27L8 27L5 30L0 27L-5 30L-8 27L-15 27z',
  ),
  item(
    t('Mermaid’s tail'),
    'reef',
    'l=:M0 42Q10 38 15 49Q5 51 0 46z',
    'm:M-8.7 20H8.7Q13 34 4 45H-4Q-13 34-8.7 20z',
    'l1:M-7 27q2.3 3 4.6 0t4.7 0t4.7 0M-6 34q2 3 4 0q2 3 4 0q2 3 4 0',
  ),
  item(
    t('Snow trousers'),
    'snow',
    'm:M-8.7 20H8.7Q12 34 8.5 43H1L0 29L-1 43H-8.5Q-12 34-8.7 20z',
    'w=4:M1.5 42H8.5',
  ),
  item(t('Space trousers'), 'space', TROUSERS, round('w=', 4.8, 34, 2.6), 'g=2:M1.5 40H8'),
  item(
    t('Pirate’s breeches'),
    'bay',
    'm:M-8.7 20H8.7L10 37L7 35L5 38L3 35L1 37L0 28L-1 37L-3 35L-5 38L-7 35L-10 37z',
    'r4:M-8 22.5H8L10 29',
  ),
  item(
    t('Grass skirt'),
    'jungle',
    'm:M-8.5 20H8.5L14 35L9 30L8 37L4 30L0 38L-4 30L-8 37L-9 30L-14 35z',
    round('g=', 5, 23, 1.8),
    round('r', 0, 23.5, 1.8),
  ),
  item(t('Pocket shorts'), 'plain', SHORTS, 'd=:M5 25H10V30H5z'),
  item(
    t('Starry trousers'),
    'night',
    TROUSERS,
    twinkle('g=', 5, 29, 2),
    twinkle('w=', 4.6, 37, 1.8),
  ),
  item(t('Long skirt'), 'wood', 'm:M-8.5 20H8.5L14 42Q0 45-14 42z', 'l3:M-12.5 38Q0 41 12.5 38'),
  item(t('Kilt'), undefined, SKIRT, 'd=2:M3 21L4 35M7 21L10 33', 'g1:M-10 26H10M-12 31H12'),
  item(t('Flares'), undefined, 'm:M-8.7 20H8.7L7.5 34L12 44H.5L0 28L-.5 44H-12L-7.5 34z'),
  item(t('Track trousers'), undefined, TROUSERS, 'w=2:M7.4 23L7 42'),
];

const SHOE = 'm=:M1.3 42.5H7.5Q12 44 11 47.5H1.3z';
const BOOT = 'm=:M1.3 36H8V42.5Q12 44 11 47.5H1.3z';
const SOLE = 'w=2:M1.5 47.3H11';

export const SHOES = [
  item(t('Trainers'), 'meadow', SHOE, SOLE, 'w=1:M4 44H7'),
  item(t('Rain boots'), 'wood', BOOT, 'd=2:M1.5 47.3H11'),
  item(t('Snow boots'), 'snow', BOOT, 'w=6:M2 36.5H7.5'),
  item(t('Party shoes'), 'rainbow', SHOE, twinkle('g=', 7, 44, 2)),
  item(t('Flippers'), 'reef', 'm=:M1.5 42.5H7.5L18 46L15 47L16 49.5L1.5 48z'),
  item(t('Moon boots'), 'space', 'm=:M1 37H9V41Q14 43 12.5 48H1z', 'w=2:M1.5 40H8.5M1.5 47.5H12'),
  item(t('Sandals'), 'plain', 'm=2:M2 43L8 46M7 43L2 46M1.5 47.3H10'),
  item(t('Pirate’s boots'), 'bay', BOOT, 'd=:M.8 34H9.5L8.5 38H1z', round('g=', 5.5, 43.5, 1.2)),
  item(
    t('Curly shoes'),
    'night',
    'm=:M1.3 42.5H7Q13 46 14 41Q17 48 8 47.5H1.3z',
    round('g=', 14, 40.5, 1.3),
  ),
  item(t('Paws'), 'jungle', round('m=', 6.2, 45, 5.6, 3.4), 'k=1:M7 46V48M9.5 45.5V47.4'),
  item(t('Roller skates'), undefined, round('g=', 3, 49, 1.7), round('g=', 9, 49, 1.7), BOOT),
  item(t('Ice skates'), 'snow', BOOT, 'w=2:M1 49.5H11L13 48'),
  item(t('Ballet shoes'), 'rainbow', SHOE, 'm=1:M2 42L7.5 38M7.5 42L2 38'),
  item(
    t('Rabbit slippers'),
    'night',
    round('l=', 7, 41, 1, 2.6),
    round('l=', 9.5, 41.5, 1, 2.6),
    round('m=', 6.2, 45.3, 5.4, 2.8),
    round('k=', 9, 45, 0.4),
  ),
  item(t('Socks'), undefined, BOOT, 'w=2:M1.8 38H7.6M1.8 41H7.6'),
];
