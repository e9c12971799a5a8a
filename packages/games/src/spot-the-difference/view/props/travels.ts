/** What is found in the town, the desert and the land of sweets. */
import { round, type Sketch } from './sketch';

export const TRAVELS = {
  clocktower: {
    body: [
      ['M-20 19V3H20V19z', 'pink'],
      ['M-8 19V-11H8V19z', 'orange'],
      ['M-10-11L0-21 10-11z', 'red'],
      ['M-17 7h5v6h-5zM12 7h5v6h-5zM-3 19V11Q0 7 3 11V19z', 'sky'],
      [round(0, -3, 5.5), 'white'],
    ],
    designs: [[['M0-7V-3H4', 'dark', 1.3]], [['M-4-3H0V1', 'dark', 1.3]]],
  },
  pyramid: {
    body: [
      ['M-22 19L0-18 22 19z', 'yellow'],
      ['M0-18L22 19H9z', 'orange'],
      ['M-15 8H6M-9-2H4', 'brown', 0.6],
    ],
    designs: [[['M-7 19V10H0V19z', 'dark']], [['M0-18L-5-9H5z', 'blue']]],
  },
  cake: {
    body: [
      ['M-20 19V6H20V19z', 'brown'],
      ['M-13 6V-6H13V6z', 'pink'],
      [
        'M-20 6H20V9q-4 4-8 0-4 4-8 0-4 4-8 0-4 4-8 0-4 4-8 0zM-13-6H13V-3q-4 4-9 0-4 4-8 0-5 4-9 0z',
        'white',
      ],
    ],
    designs: [
      [
        ['M-5-6V-14M5-6V-14', 'blue', 2.4],
        [round(-5, -17, 2) + round(5, -17, 2), 'yellow'],
      ],
      [[round(0, -10, 4.5), 'red']],
    ],
  },
  aeroplane: {
    body: [
      ['M-21-13H-16L-10-4H14Q22-2 21 4H-17z', 'white'],
      ['M-2 1H8L-3 14H-8z', 'red'],
      [round(13, -1, 3, 2), 'sky'],
    ],
    designs: [
      [[round(-7, -1, 2) + round(0, -1, 2) + round(6, -1, 2), 'blue']],
      [['M-21-13H-16L-10-4H-19z', 'blue']],
    ],
  },
  bus: {
    body: [
      ['M-21 14V-9Q-21-13-17-13H16Q21-12 21-4V14z', 'red'],
      [round(-11, 14, 5) + round(11, 14, 5), 'dark'],
      ['M-21 6H21', 'white', 1.6],
    ],
    designs: [
      [['M-17-9h9v9h-9zM-4-9h9v9h-9zM9-9h9v9h-9z', 'sky']],
      [['M-17-9h15v9h-15zM3-9h15v9H3z', 'sky']],
    ],
  },
  streetlamp: {
    body: [
      ['M0 19V-8M-6 19H6', 'dark', 3],
      ['M-5-6L-8-16H8L5-6z', 'yellow'],
      ['M-10-16L0-22 10-16z', 'dark'],
    ],
    designs: [[], [['M1-2H15V8H1z', 'blue']]],
  },
  dog: {
    body: [
      ['M-10 8V19M6 8V19M-14 1L-20-9', 'brown', 4],
      [round(-2, 4, 14, 8), 'orange'],
      [round(11, -7, 8), 'orange'],
      ['M6-14Q0-12 3-1Q8-5 6-14z', 'brown'],
      [round(19, -5, 2), 'dark'],
    ],
    designs: [[], [[round(-8, 3, 3.5) + round(0, 6, 3), 'dark']]],
    eyes: [[13, -9]],
  },
  postbox: {
    body: [
      ['M-9 15V-10Q0-24 9-10V15z', 'blue'],
      ['M-11 15H11V20H-11zM-5-9H5V-6H-5z', 'dark'],
    ],
    designs: [[['M-5 0H5V8H-5z', 'white']], [['M-4-7L0-16 12-11 9-6z', 'white']]],
  },
  carpet: {
    body: [
      ['M-20 0Q-8-10 2-4T21-8L16 6Q8 14-2 8T-21 12z', 'purple'],
      ['M-21 0V12M21-8L16 6', 'yellow', 2],
    ],
    designs: [
      [['M-7 1L0-2 7 4 0 6z', 'yellow']],
      [[round(-10, 2, 2.5) + round(9, 3, 2.5), 'yellow']],
    ],
  },
  camel: {
    detailBehind: true,
    body: [
      ['M-13 6V20M-7 6V20M3 6V20M8 4V20', 'brown', 2.6],
      ['M-17 1Q-17-3-10-3H7L10-15Q17-19 21-12L15-10Q15 9 2 9H-12z', 'orange'],
    ],
    designs: [[['M-12-2Q-4-22 4-2z', 'orange']], [['M-16-1Q-11-19-5-3Q1-19 7-1z', 'orange']]],
    eyes: [[14, -14]],
  },
  cactus: {
    body: [['M0 17V-14M0 5H-11V-5M0 0H11V-9', 'green', 7]],
    designs: [[], [[round(0, -18, 4), 'pink']]],
  },
  tent: {
    body: [
      ['M-21 19L0-12 21 19z', 'white'],
      ['M-14 19L0-12-7 19zM14 19L0-12 7 19z', 'red'],
      ['M-5 19L0 4 5 19z', 'dark'],
      ['M0-12V-21', 'dark', 1.2],
    ],
    designs: [[['M0-22L11-18 0-14z', 'green']], []],
  },
  toffee: {
    body: [
      ['M-8 0L-20-8V8zM8 0L20-8V8z', 'yellow'],
      [round(0, 0, 11, 9), 'red'],
    ],
    designs: [[['M-4-7V7M4-7V7', 'white', 2.6]], [[round(0, 0, 4.5), 'white']]],
  },
  lollipop: {
    body: [
      ['M0 0V20', 'white', 3],
      [round(0, -9, 12), 'blue'],
      ['M0-9a2 2 0 0 1 4 0a4 4 0 0 1-8 0a6 6 0 0 1 12 0', 'white', 2],
    ],
    designs: [[], [['M0 9L-9 4V14zM0 9L9 4V14z', 'red']]],
  },
  cupcake: {
    body: [
      ['M-13 2H13L9 19H-9z', 'purple'],
      ['M-6 5L-4 17M0 5V17M6 5L4 17', 'white', 1],
      ['M-15 3Q-17-6-8-6Q-8-15 0-14Q8-15 8-6Q17-6 15 3z', 'white'],
    ],
    designs: [[[round(0, -16, 4.5), 'red']], [['M2-12L10-21', 'brown', 4]]],
  },
  cornet: {
    body: [
      ['M-9-2L0 21 9-2z', 'orange'],
      ['M-6 4H6M-3 11H3', 'brown', 0.8],
    ],
    designs: [
      [[round(0, -8, 10), 'green']],
      [
        [round(0, -14, 7), 'yellow'],
        [round(0, -4, 10, 6), 'green'],
      ],
    ],
  },
} satisfies Record<string, Sketch>;
