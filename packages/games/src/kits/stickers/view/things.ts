import type { Thing } from '../names';
import { blob, cord, type Drawing, egg, pair, ruff } from './parts';

export const THINGS: Record<Thing, Drawing> = {
  sun: {
    parts: [
      cord('orange', 7, 'M0-43V43M-43 0H43M-30-30L30 30M30-30L-30 30'),
      egg('yellow', 0, 0, 29),
    ],
    face: [0, -1, 1],
  },
  cloud: {
    parts: [
      blob('ice', 'M-28 26C-52 26-52-6-30-6-32-34 8-38 14-16 26-24 38-14 35-3 52 2 48 26 30 26z'),
    ],
    face: [-2, 2, 1],
  },
  moon: {
    parts: [blob('yellow', 'M14-42A43 43 0 1 0 40 18 34 34 0 0 1 14-42z')],
    face: [-17, 8, 0.8],
  },
  star: {
    parts: [blob('yellow', 'M0-43L14-17 44-11 23 11 27 41 0 27-27 41-23 11-44-11-14-17z')],
    face: [0, 1, 0.9],
  },
  planet: {
    parts: [
      cord('yellow', 6, 'M-43 14C-50-2 36-26 43-12'),
      egg('pink', 0, 0, 30),
      cord('yellow', 6, 'M-43 14C-34 30 50 6 43-12'),
    ],
    face: [-2, -9, 0.8],
  },
  rainbow: {
    parts: [
      cord('red', 9, 'M-38 14a38 40 0 0 1 76 0'),
      cord('yellow', 9, 'M-28 14a28 30 0 0 1 56 0'),
      cord('blue', 9, 'M-18 14a18 20 0 0 1 36 0'),
      pair(blob('white', 'M16 30C4 28 8 14 17 15 20 4 36 4 38 14 52 14 52 30 40 30z')),
    ],
  },
  flower: {
    parts: [
      cord('pine', 5, 'M0 0v45'),
      pair(blob('green', 'M1 38Q6 20 25 22 22 40 1 38z')),
      ...ruff('pink', -16, 20, 12, 6),
      egg('yellow', 0, -16, 16),
    ],
    face: [0, -17, 0.6],
  },
  tree: {
    parts: [
      blob('brown', 'M-7 10L-10 45H10L7 10z'),
      blob('green', 'M-20 20C-46 20-46-12-28-16-30-52 30-52 28-16 46-12 46 20 20 20z'),
      egg('red', -24, 4, 4),
      egg('red', 25, 2, 4),
      egg('red', 6, -31, 4),
    ],
    face: [0, -8, 0.85],
  },
  fir: {
    parts: [
      blob('brown', 'M-7 28V45H7V28z'),
      blob('pine', 'M0-45L22-16H13L31 8H21L39 32H-39L-21 8H-31L-13-16H-22z'),
      blob('white', 'M0-45L14-26 5-23 0-28-6-23-14-26z'),
    ],
    face: [0, 8, 0.8],
  },
  toadstool: {
    parts: [
      blob('cream', 'M-17 0Q-28 42 0 42T17 0z'),
      blob('red', 'M-42 2C-42-52 42-52 42 2Q0 14-42 2z'),
      egg('white', -20, -12, 7),
      egg('white', 4, -25, 6),
      egg('white', 23, -8, 6),
    ],
    face: [0, 22, 0.7],
  },
  heart: { parts: [blob('red', 'M0 40C-70-6-28-58 0-22 28-58 70-6 0 40z')], face: [0, -1, 1] },
  house: {
    parts: [
      blob('brown', 'M16-40H28V-12H16z'),
      blob('cream', 'M-32-6H32V42H-32z'),
      blob('red', 'M0-42L44-2H-44z'),
      egg('white', 0, -17, 7),
      blob('blue', 'M-24 42V20a9 9 0 0 1 18 0V42z'),
      blob('yellow', 'M5 10H24V28H5z'),
      cord('ink', 2, 'M14.5 10v18M5 19h19'),
    ],
  },
  barn: {
    parts: [
      blob('red', 'M0-40L28-26 38-2V42H-38V-2L-28-26z'),
      cord('white', 6, 'M-42 2L-30-27 0-42 30-27 42 2'),
      cord('white', 4, 'M-18 40V8H18V40L-18 8M18 8L-18 40'),
      egg('yellow', 0, -14, 8),
    ],
  },
  car: {
    parts: [
      blob('red', 'M-44 22V6Q-44-4-32-5C-26-38 18-38 26-5 46-3 46 8 45 22z'),
      blob('ice', 'M-22-6Q-18-21-5-22V-6zM1-22Q14-21 17-6H1z'),
      egg('yellow', 39, 6, 4),
      pair(egg('ink', 24, 23, 11)),
      pair(egg('white', 24, 23, 5)),
    ],
    face: [0, 6, 0.6],
  },
  tractor: {
    parts: [
      cord('grey', 5, 'M28-4v-20l5-4'),
      blob('green', 'M-34-34H4L9-4H38Q44-4 44 4V24H-34z'),
      blob('ice', 'M-26-26H-2L1-6H-26z'),
      cord('yellow', 5, 'M-38-35H8'),
      egg('ink', -22, 19, 22),
      egg('yellow', -22, 19, 11),
      egg('ink', 29, 28, 13),
      egg('yellow', 29, 28, 6),
    ],
  },
  boat: {
    parts: [
      cord('brown', 4, 'M0-43V16'),
      blob('white', 'M5-38Q32-18 34 8H5z'),
      blob('yellow', 'M-5-26V8H-30z'),
      blob('red', 'M-44 15H44Q38 41 20 41H-20Q-38 41-44 15z'),
    ],
    face: [0, 25, 0.7],
  },
  rocket: {
    parts: [
      blob('orange', 'M-10 26Q-10 40 0 48 10 40 10 26z'),
      pair(blob('red', 'M14 2Q36 12 32 36L12 24z')),
      blob('white', 'M0-47C26-28 24 8 14 28H-14C-24 8-26-28 0-47z'),
      blob('red', 'M0-47Q11-39 15-27H-15Q-11-39 0-47z'),
      egg('ice', 0, -5, 13),
    ],
    face: [0, -6, 0.5],
  },
  saucer: {
    parts: [
      pair(cord('grey', 4, 'M18 20l8 14')),
      egg('ice', 0, -10, 24),
      blob('lilac', 'M-46 12Q-38-2-22-2 0 6 22-2 38-2 46 12 0 40-46 12z'),
      egg('yellow', 0, 16, 4),
      pair(egg('yellow', 24, 11, 4)),
    ],
    face: [0, -16, 0.75],
  },
  balloon: {
    parts: [
      pair(cord('ink', 2, 'M11 16L8 32')),
      blob('brown', 'M-11 31H11L9 46H-9z'),
      blob('red', 'M-11 20C-62-22-24-47 0-47S62-22 11 20z'),
      blob('cream', 'M-5 20C-32-20-14-47 0-47S32-20 5 20z'),
    ],
    face: [0, -18, 0.7],
  },
  snowman: {
    parts: [
      pair(cord('brown', 4, 'M22 14L41 0M35 4l8 4')),
      egg('white', 0, 23, 26, 23),
      egg('white', 0, -13, 20, 19),
      cord('red', 6, 'M-15 4Q0 11 15 4M10 7l4 14'),
      blob('lilac', 'M-20-25V-30H-12V-46H12V-30H20V-25z'),
      egg('ink', 0, 22, 1.4),
      egg('ink', 0, 33, 1.4),
    ],
    face: [0, -14, 0.7],
  },
  present: {
    parts: [
      pair(blob('yellow', 'M0-20C10-50 42-34 18-20z')),
      blob('blue', 'M-32-6H32V40H-32z'),
      blob('lilac', 'M-38-21H38V-4H-38z'),
      blob('yellow', 'M-7-21H7V-4H-7z'),
    ],
    face: [0, 15, 1],
  },
  cake: {
    parts: [
      cord('blue', 5, 'M0-10V-27'),
      blob('orange', 'M0-47Q11-33 0-31-11-33 0-47z'),
      blob('cream', 'M-35-6H35V38H-35z'),
      blob('pink', 'M-37 2Q-38-15-24-15H24Q38-15 37 2 30 12 22 2 11 13 0 2-11 13-22 2-30 12-37 2z'),
      cord('ice', 6, 'M-43 40H43'),
    ],
    face: [0, 19, 0.9],
  },
  'ice cream': {
    parts: [
      blob('orange', 'M-21 2H21L0 47z'),
      cord('brown', 2, 'M-12 14l16 16M12 14L-4 30'),
      blob('pink', 'M-23-8C-32-46 32-46 23-8 34 6 16 12 10 6 4 13-4 13-10 6-16 12-34 6-23-8z'),
      egg('red', 3, -40, 6),
    ],
    face: [0, -14, 0.8],
  },
  kite: {
    parts: [
      cord('ink', 2.5, 'M0 20Q-2 42 32 40'),
      blob('red', 'M14 38l-3 9-7-7 18-2-6-7z'),
      blob('green', 'M0-47L31-16 0 24-31-16z'),
      blob('yellow', 'M0-47L31-16H0zM0 24L-31-16H0z'),
    ],
    face: [0, -10, 0.8],
  },
};
