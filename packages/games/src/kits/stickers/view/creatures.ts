import type { Creature } from '../names';
import { blob, cord, type Drawing, egg, pair, ruff } from './parts';

export const CREATURES: Record<Creature, Drawing> = {
  bee: {
    parts: [
      egg('ice', -14, -24, 12, 17),
      egg('ice', 5, -26, 11, 16),
      blob('ink', 'M-30 2l-15 7 15 7z'),
      egg('yellow', 2, 9, 37, 26),
      cord('ink', 7, 'M-20-8q-6 17 0 34M-4-13q-5 22 0 44'),
    ],
    face: [20, 7, 0.75],
  },
  bird: {
    parts: [
      cord('orange', 4, 'M-6 26v13M10 26v13'),
      blob('blue', 'M-20 14L-46-14-26-10-30-22-10-6z'),
      blob('orange', 'M32-14l15 7-15 7z'),
      blob('blue', 'M10-34C44-34 44 30 4 30-26 30-32 6-26-6-8-2-14-34 10-34z'),
      blob('ice', 'M-16 4Q0 0 6 10 0 24-12 16z'),
    ],
    face: [16, -12, 0.7],
  },
  butterfly: {
    parts: [
      pair(cord('ink', 3, 'M3-24q3-14 11-16')),
      pair(egg('lilac', 21, 22, 18)),
      pair(blob('pink', 'M2 4C6-46 56-42 44-10 38 4 20 8 2 4z')),
      pair(egg('white', 29, -15, 7)),
      pair(egg('yellow', 23, 24, 6)),
      egg('yellow', 0, 12, 8, 22),
      egg('yellow', 0, -13, 15),
    ],
    face: [0, -14, 0.6],
  },
  ladybird: {
    parts: [
      pair(cord('ink', 4, 'M26 2l14-5M28 18l14 3M22 31l11 10M7-33l7-10')),
      egg('red', 0, 12, 32, 30),
      cord('ink', 2.5, 'M0-5v46'),
      pair(egg('ink', 18, 8, 5)),
      pair(egg('ink', 13, 26, 4.5)),
      egg('cream', 0, -18, 21, 17),
    ],
    face: [0, -19, 0.75],
  },
  snail: {
    parts: [
      cord('ink', 3, 'M24-16l-3-14M35-16l5-13'),
      blob('yellow', 'M-46 34Q-34 20-14 18H14C6-26 52-28 45 8Q42 34 20 34z'),
      egg('lilac', -13, -2, 28),
      cord('white', 4, 'M-13-2q8-2 6 6t-14 3 0-21 24 6'),
    ],
    face: [30, -1, 0.62],
  },
  pig: {
    parts: [
      pair(egg('pink', 18, 34, 9, 10)),
      pair(blob('pink', 'M12-28L36-42Q42-26 34-12z')),
      egg('pink', 0, 2, 40, 35),
      egg('red', 0, 22, 14, 9),
      pair(egg('ink', 5, 22, 1.2, 2)),
    ],
    face: [0, -5, 1.15],
  },
  sheep: {
    parts: [
      pair(cord('brown', 7, 'M14 26v16')),
      ...ruff('white', -4, 27, 13, 9),
      egg('white', 0, -4, 28),
      pair(egg('cream', 22, -6, 9, 5)),
      egg('cream', 0, 2, 19, 20),
      egg('white', 0, -18, 13, 8),
    ],
    face: [0, 1, 0.75],
  },
  chick: {
    parts: [
      pair(cord('orange', 4, 'M10 30v11h7')),
      cord('yellow', 5, 'M0-28v-12M0-29l9-9'),
      pair(blob('yellow', 'M24 2l20-8Q42 14 26 18z')),
      egg('yellow', 0, 2, 30, 32),
      blob('orange', 'M-6 0L0-3 6 0 0 7z'),
      pair(egg('ink', 12, -8, 2.4, 3.2)),
    ],
  },
  cow: {
    parts: [
      pair(blob('yellow', 'M12-28Q26-30 24-45 38-30 24-18z')),
      pair(egg('brown', 35, -12, 12, 8)),
      egg('white', 0, 0, 30, 33),
      blob('brown', 'M-22-22Q-10-36 4-32 2-14-22-22z'),
      egg('pink', 0, 25, 29, 16),
      pair(egg('ink', 10, 24, 1.6, 2.6)),
    ],
    face: [0, -6, 1],
  },
  fish: {
    parts: [
      blob('red', 'M-18 0L-45-22Q-36 0-45 22zM-8-20Q4-40 22-20z'),
      egg('orange', 9, 2, 36, 27),
      cord('white', 6, 'M-8-17q-7 19 0 38'),
      blob('red', 'M2 12l12 4-12 9z'),
    ],
    face: [24, -1, 0.75],
  },
  whale: {
    parts: [
      cord('ice', 5, 'M14-14v-14q-2-11-13-8M14-28q3-11 13-8'),
      blob(
        'blue',
        'M46 14C46-26-10-24-14 4Q-24 10-28-4Q-18-12-20-22L-33-14-46-20Q-48-8-39-3C-38 46 46 48 46 14z',
      ),
      blob('ice', 'M-12 30Q16 20 42 25C32 39 2 39-12 30z'),
    ],
    face: [20, 6, 0.9],
  },
  crab: {
    parts: [
      pair(cord('red', 5, 'M24 16l16 3M22 24l13 9M24 2l10-12')),
      pair(blob('red', 'M34-8C16-12 20-34 29-36L34-22 41-35C50-28 50-10 34-8z')),
      egg('red', 0, 12, 30, 22),
    ],
    face: [0, 9, 0.95],
  },
  octopus: {
    parts: [
      pair(cord('lilac', 10, 'M20 6q12 18 21 4M14 10q6 28 17 22M5 12q-1 20 5 27')),
      egg('lilac', 0, -12, 30, 29),
      egg('pink', -12, -28, 4),
      egg('pink', 0, -32, 2.5),
    ],
    face: [0, -8, 1],
  },
  turtle: {
    parts: [
      egg('green', -26, 24, 9, 11),
      egg('green', 6, 24, 9, 11),
      egg('green', 29, -2, 18),
      blob('pine', 'M-44 18C-44-38 20-38 20 18z'),
      cord('yellow', 3, 'M-22-6h20l5 12-7 10M-22-6l-5 12 7 10M-22-6l-5-7M-2-6l5-7'),
      cord('yellow', 6, 'M-43 18H19'),
    ],
    face: [31, -4, 0.62],
  },
  lion: {
    parts: [
      ...ruff('orange', 0, 32, 13, 10),
      pair(egg('yellow', 20, -21, 8)),
      egg('yellow', 0, 2, 30, 28),
      blob('brown', 'M-4 1h8L0 5z'),
    ],
    face: [0, 1, 1.1],
  },
  elephant: {
    parts: [
      pair(egg('grey', 29, -8, 19, 26)),
      pair(egg('pink', 32, -8, 10, 16)),
      cord('grey', 13, 'M0 10v18q2 14 17 8'),
      egg('grey', 0, -8, 26, 27),
    ],
    face: [0, -9, 0.95],
  },
  monkey: {
    parts: [
      pair(egg('brown', 34, 0, 13)),
      pair(egg('cream', 35, 0, 6)),
      cord('brown', 5, 'M0-28q0-12 10-11'),
      egg('brown', 0, 2, 32),
      blob('cream', 'M0-10C8-26 32-14 20 6 30 32-30 32-20 6-32-14-8-26 0-10z'),
    ],
    face: [0, 2, 1],
  },
  snake: {
    parts: [
      cord('red', 3, 'M36-16h10'),
      cord('green', 14, 'M-40 12q2 22 14 18t6-22 16-4 8 24 18-40'),
      egg('green', 21, -21, 19, 16),
      egg('yellow', -17, 4, 1.8),
      egg('yellow', 4, 28, 1.8),
      egg('yellow', -31, 29, 1.8),
    ],
    face: [21, -22, 0.7],
  },
  alien: {
    parts: [
      pair(cord('green', 4, 'M12-24l9-14')),
      pair(egg('pink', 22, -39, 6)),
      pair(cord('green', 7, 'M12 20l15-4M8 32v10')),
      egg('lilac', 0, 24, 16, 14),
      egg('green', 0, -7, 32, 23),
    ],
    face: [0, -8, 1.1],
  },
};
