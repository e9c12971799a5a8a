import { PI, range, vec } from '@playloft/engine/rules';
import { item, round, twinkle } from './item';
import { t } from './messages';

const FRINGE = 'm:M-16-13C-20-38 20-38 16-13Q13-19 11-22Q0-18-11-22Q-13-19-16-13z';
const PARTED = 'm:M-16-11C-21-38 21-38 16-11Q12-22 0-25Q-12-22-16-11z';
const SWEPT = 'm:M-16-13C-21-38 21-38 16-13Q14-20 8-25Q0-17-13-19z';
const CLOSE = 'm:M-15.5-16C-17-36 17-36 15.5-16Q13-25 0-25T-15.5-16z';
const curls = (marks: string, reach: number, size: number, count: number): string[] =>
  range(count).map((curl) => {
    const { x, y } = vec.fromAngle(PI * (0.92 + (1.16 * curl) / (count - 1)), reach);
    return round(marks, Math.round(x), Math.round(y) - 17, size);
  });

export const HAIR = [
  item(t('Bob'), undefined, 'm<:M-18 0C-24-42 24-42 18 0Q0 4-18 0z', FRINGE),
  item(t('Short hair'), undefined, SWEPT),
  item(t('Long hair'), undefined, 'm<:M-19 14C-26-47 26-47 19 14Q0 19-19 14z', PARTED),
  item(t('Afro'), undefined, ...curls('m<', 16, 7, 9), CLOSE),
  item(
    t('Bunches'),
    undefined,
    'm=<:M14-24C30-30 31-8 25 2Q17-6 14-24z',
    FRINGE,
    round('r=', 16, -24, 2),
  ),
  item(
    t('Spikes'),
    undefined,
    'm:M-16-13L-20-25L-14-26L-15-35L-7-32L-3-39L2-33L10-38L11-30L19-30L16-13L12-22L6-20L1-24L-5-20L-11-23z',
  ),
  item(t('Bun'), undefined, round('m<', 0, -34, 7), PARTED),
  item(
    t('Plaits'),
    undefined,
    ...[8, 3, -2, -7].map((y) => round('m=', 15, y, 3.2)),
    round('r=', 15, 12, 1.8),
    PARTED,
  ),
  item(t('Puffs'), undefined, round('m=<', 14, -30, 7.5), CLOSE),
  item(t('Curls'), undefined, ...curls('m', 13, 4.5, 9)),
  item(t('Ponytail'), undefined, 'm<:M8-30C26-42 33-14 22 4C22-10 18-20 8-30z', SWEPT),
  item(t('Cropped hair'), undefined, CLOSE),
  item(t('Locs'), undefined, 'm=<7:M10-28Q22-22 21 2M12-22Q18-12 16 5M4-30Q22-34 25-8', PARTED),
  item(t('Crest'), undefined, 'm:M-5-24L-8-34L-4-33L-3-41L1-36L5-41L5-33L8-34L5-24Q0-21-5-24z'),
  item(
    t('Headscarf'),
    undefined,
    'm:M0-33C24-33 22-6 12 5Q0 12-12 5C-22-6-24-33 0-33zM0-26C-17-26-17-1 0-1S17-26 0-26z',
    'd1:M-10 3Q0 8 11 1',
  ),
];

const DOME = 'm:M-16-23C-16-41 16-41 16-23Q0-27-16-23z';
const BAND = 'm3:M-15-21C-13-35 13-35 15-21';

export const HATS = [
  item(
    t('Crown'),
    'rainbow',
    'm:M-10-27L-13-40L-6-34L0-43L6-34L13-40L10-27Q0-30-10-27z',
    round('r', 0, -33, 1.8),
  ),
  item(
    t('Bobble hat'),
    'snow',
    round('w', 0, -39, 4),
    DOME,
    'l:M-17-21V-26Q0-31 17-26V-21Q0-26-17-21z',
  ),
  item(
    t('Sun hat'),
    'meadow',
    round('m', 0, -26, 25, 5),
    'm:M-12-27C-12-42 12-42 12-27Q0-24-12-27z',
    'r4:M-11-28Q0-25 11-28',
  ),
  item(
    t('Pirate hat'),
    'bay',
    'm:M-23-24Q-12-27-10-36Q0-44 10-36Q12-27 23-24Q0-21-23-24z',
    twinkle('w', 0, -32, 4.5),
  ),
  item(
    t('Wizard hat'),
    'night',
    round('d', 0, -26, 22, 4),
    'm:M-12-27Q-6-38 0-46L13-43L6-40L12-27Q0-24-12-27z',
    twinkle('g', 0, -33, 3.4),
  ),
  item(
    t('Space helmet'),
    'space',
    round('m5', 0, -16, 21, 20),
    'w3:M-16-22Q-14-30-7-32',
    'm:M-11 1H11V5H-11z',
  ),
  item(
    t('Explorer’s hat'),
    'plain',
    'd:M-22-21Q0-34 22-21Q0-24-22-21z',
    'm:M-14-25C-14-43 14-43 14-25Q0-29-14-25z',
    round('d', 0, -39, 2, 1.2),
  ),
  item(t('Fox ears'), 'wood', BAND, 'm=:M5-31L16-42L16-25z', 'w=:M9-31L14.5-37V-28z'),
  item(
    t('Garland'),
    'jungle',
    'e3:M-16-22Q0-32 16-22',
    ...[-13, -5, 4, 13].flatMap((x) => [
      round('m', x, Math.abs(x) / 3 - 28, 3.6),
      round('g', x, Math.abs(x) / 3 - 28, 1.3),
    ]),
  ),
  item(
    t('Shell'),
    'reef',
    'm:M0-27L-10-35Q-8-41-4-39Q0-44 4-39Q8-41 10-35zM0-27L-4-39M0-27L4-39',
    round('w=', 7, -28, 2),
    round('w=', 11, -26, 1.7),
  ),
  item(t('Cap'), 'meadow', DOME, 'd:M-2-25Q16-29 26-22Q12-20-2-25z', round('w', -3, -31, 2.6)),
  item(t('Bow'), 'rainbow', 'm=:M0-31C14-47 18-22 0-31z', round('d', 0, -31, 2.4)),
  item(
    t('Top hat'),
    'night',
    round('m', 0, -27, 17, 3),
    'm:M-10-28L-11-45H11L10-28Q0-26-10-28z',
    'r5:M-9-30H9',
  ),
  item(t('Rabbit ears'), 'wood', BAND, round('m=', 7, -38, 3.6, 9), round('w=', 7, -38, 1.5, 6)),
  item(t('Antennae'), 'space', BAND, 'm=2:M6-31Q7-37 11-39', round('g=', 12, -41, 3)),
];

const BRIDGE = 'm2:M-2-14H2';

export const FACES = [
  item(t('Round glasses'), undefined, round('m=2', 6.5, -14, 4.8), BRIDGE),
  item(
    t('Sunglasses'),
    'plain',
    'm=:M1-18H13Q13-8 7-9Q1-9 1-18z',
    'k=:M3-16.5H11.5Q11-10 7-10.5Q3-11 3-16.5z',
  ),
  item(t('Star glasses'), 'space', twinkle('m=2', 7, -14, 7)),
  item(
    t('Hero’s mask'),
    'night',
    'm=:M0-17Q9-22 16-19Q15-7 6-9L0-12zM6.5-17.5a3.5 3.5 0 0 0 0 7a3.5 3.5 0 0 0 0-7z',
  ),
  item(t('Eye patch'), 'bay', 'k1:M-14-22L15-12', round('m', 6.5, -14, 4.2)),
  item(t('Diving mask'), 'reef', 'm3:M-12-19H12V-10H3L0-12L-3-10H-12z', 'g4:M4-4Q18 0 18-12V-28'),
  item(t('Whiskers'), 'wood', 'k=1:M8-9L16-11M8-7L16-6', round('m', 0, -10, 2, 1.4)),
  item(
    t('Freckles'),
    'meadow',
    round('m=', 8, -9, 0.5),
    round('m=', 10.5, -9.5, 0.5),
    round('m=', 9.5, -7.5, 0.5),
  ),
  item(t('Moustache'), undefined, 'm=:M0-9Q4-11 7-8Q9-7 10-10Q9-3 0-7z'),
  item(t('Clown’s nose'), undefined, round('m', 0, -10, 2.8)),
  item(t('Tiger stripes'), 'jungle', 'm=:M15-12L8-10L15-9zM14-7L8-7L12-4z'),
  item(t('Earrings'), 'rainbow', round('m=2', 15.5, -7, 2.6)),
  item(t('Scarf'), 'snow', 'm:M3 2H8L9 15H4z', 'm:M-9-2Q0 1 9-2V3Q0 6-9 3z'),
  item(t('Beads'), 'reef', ...[0, 2.8, 5.2].map((x) => round('m=', x, 6 - (x * x) / 7, 1.4))),
  item(t('Hearing aids'), undefined, 'm=4:M15.5-17Q19-16 17.5-11'),
];
