/** Everything in the pictures that has eyes. */
import { round, type Sketch } from './sketch';

export const CREATURES = {
  bird: {
    body: [
      ['M14-7L22-3 14 0z', 'orange'],
      ['M-21-6L-9-2Q-2-4 2-9Q14-15 16-3Q13 13-8 8L-20 3z', 'blue'],
    ],
    designs: [[['M4 0Q2-16-10-20Q-12-6-6 1z', 'white']], [['M4 0Q3 15-9 19Q-12 7-6 0z', 'white']]],
    eyes: [[10, -5]],
  },
  sheep: {
    body: [
      ['M-9 8V19M5 8V19', 'dark', 3.5],
      [
        'M-15 8a7 7 0 0 1-2-13a8 8 0 0 1 12-6a8 8 0 0 1 14 2a8 8 0 0 1 2 16a8 8 0 0 1-13 3a8 8 0 0 1-13-2z',
        'white',
      ],
      [round(13, -3, 7, 8), 'dark'],
    ],
    designs: [
      [['M8-8Q0-8 2-1Q7-2 8-8z', 'dark']],
      [['M11-10Q8-22-1-17Q-6-9 2-6Q1-14 8-7z', 'orange']],
    ],
    eyes: [
      [11, -5],
      [17, -5],
    ],
  },
  hen: {
    body: [
      ['M-3 11V19H1M5 11V19H9', 'orange', 2],
      ['M14-9L21-5 14-3z', 'yellow'],
      ['M5-13Q3-22 9-19Q15-22 13-13z', 'red'],
      ['M-15-5Q-5 0 2-7Q4-16 12-13Q17-10 15 1Q12 14-1 13Q-14 11-15-5z', 'white'],
      ['M-7 2Q0 0 6 3Q2 11-7 2z', 'orange'],
    ],
    designs: [[], [['M-12-1Q-24-4-20-16Q-15-14-13-9Q-14-18-8-19Q-6-9-9-2z', 'green']]],
    eyes: [[10, -8]],
  },
  fish: {
    body: [
      ['M-9 0L-21-10Q-17 0-21 10zM-4-10Q3-21 9-9z', 'red'],
      [round(4, 0, 16, 12), 'orange'],
    ],
    designs: [
      [['M-4-9V9M4-10V10', 'white', 3.4]],
      [[round(-4, -3, 3) + round(4, -5, 3) + round(1, 5, 3), 'white']],
    ],
    eyes: [[13, -2]],
  },
  jellyfish: {
    detailBehind: true,
    body: [['M-16 1C-17-24 17-24 16 1Q8 5 0 2Q-8 5-16 1z', 'pink']],
    designs: [
      [['M-11 2q-4 5 0 9t0 8M-4 2q-4 5 0 9t0 8M4 2q-4 5 0 9t0 8M11 2q-4 5 0 9t0 8', 'white', 2.4]],
      [['M-7 2q-4 5 0 9t0 8M7 2q-4 5 0 9t0 8', 'white', 2.4]],
    ],
    eyes: [
      [-5, -6],
      [5, -6],
    ],
  },
  crab: {
    body: [
      [
        'M-10 9L-19 12-19 17M10 9L19 12 19 17M-7 12L-11 18M7 12L11 18M-4 0V-7M4 0V-7M-10 3L-15-4',
        'red',
        2.4,
      ],
      [round(0, 6, 13, 9), 'red'],
      ['M-15-3Q-25-8-19-17L-15-10-11-17Q-6-7-15-3z', 'red'],
      ['M-4 7Q0 10 4 7', 'dark', 1.2],
    ],
    designs: [
      [
        ['M10 3L15-4', 'red', 2.4],
        ['M15-3Q25-8 19-17L15-10 11-17Q6-7 15-3z', 'red'],
      ],
      [['M12 5H20', 'red', 2.4]],
    ],
    eyes: [
      [-4, -8],
      [4, -8],
    ],
  },
  alien: {
    detailBehind: true,
    body: [
      ['M-9 4L-17 0M9 4L17 0', 'green', 3],
      ['M-11 19V-2C-12-16 12-16 11-2V19L5 15 0 19-5 15z', 'green'],
      ['M-5 4Q0 11 5 4z', 'white'],
    ],
    designs: [
      [
        ['M0-10V-17', 'green', 2],
        [round(0, -18, 3.4), 'yellow'],
      ],
      [
        ['M-5-10L-10-16M5-10L10-16', 'green', 2],
        [round(-11, -17, 3.4) + round(11, -17, 3.4), 'yellow'],
      ],
    ],
    eyes: [
      [-4, -3],
      [4, -3],
    ],
  },
  robot: {
    body: [
      ['M-5 12V19M5 12V19M0-15V-20M-9 1L-15 10', 'white', 3],
      ['M-10-1H10V14H-10zM-9-16H9V-3H-9z', 'blue'],
      [round(0, 6, 3.5), 'yellow'],
    ],
    designs: [[['M10 1L16 10', 'white', 3]], [['M10 2L17-2 18-13', 'white', 3]]],
    eyes: [
      [-4, -10],
      [4, -10],
    ],
  },
  snowman: {
    body: [
      ['M-9 4L-20-3M9 4L20-3', 'brown', 2],
      [round(0, 10, 12, 10), 'white'],
      [round(0, -5, 8.5), 'white'],
      ['M-7 2H7V10', 'red', 3],
      ['M0-4L10-2 0-1z', 'orange'],
    ],
    designs: [
      [['M-10-11H10V-14H6V-22H-6V-14H-10z', 'dark']],
      [['M-8-11Q-4-24 10-19L8-11z', 'green']],
    ],
    eyes: [
      [-3, -7],
      [3, -7],
    ],
  },
  penguin: {
    body: [
      [round(-6, 18, 5, 2.5) + round(6, 18, 5, 2.5), 'orange'],
      ['M-10-2L-18 9-11 8Q-10 18 0 18T11 8L18 9 10-2C12-23-12-23-10-2z', 'dark'],
      [round(0, 6, 8, 11), 'white'],
      ['M-3-7H3L0-2z', 'orange'],
    ],
    designs: [[], [['M0 2L-8-2V6zM0 2L8-2V6z', 'red']]],
    eyes: [
      [-4, -10],
      [4, -10],
    ],
  },
  butterfly: {
    body: [
      ['M0 0C-8-24-28-14-16 1C-24 16-6 22 0 3C6 22 24 16 16 1C28-14 8-24 0 0z', 'purple'],
      [round(0, 1, 3, 12), 'dark'],
    ],
    designs: [
      [[round(-11, -7, 4) + round(11, -7, 4), 'yellow']],
      [[round(-10, 9, 4) + round(10, 9, 4), 'yellow']],
    ],
    eyes: [
      [-2, -10],
      [2, -10],
    ],
  },
  owl: {
    detailBehind: true,
    body: [
      ['M-11-19L-5-14H5L11-19C17 8 10 18 0 18S-17 8-11-19z', 'brown'],
      [round(0, 8, 7, 8) + round(-5, -7, 5) + round(5, -7, 5), 'white'],
      ['M-2-3H2L0 2z', 'orange'],
    ],
    designs: [
      [[round(-12, 5, 4, 9) + round(12, 5, 4, 9), 'orange']],
      [['M-10-3L-22-11Q-22 6-10 9zM10-3L22-11Q22 6 10 9z', 'orange']],
    ],
    eyes: [
      [-5, -7],
      [5, -7],
    ],
  },
  bee: {
    body: [
      [round(-5, -12, 5, 8) + round(4, -12, 5, 8), 'sky'],
      ['M-14 0L-21 3-14 5z', 'dark'],
      [round(1, 3, 16, 11), 'yellow'],
    ],
    designs: [[['M-8-4V10M-2-6V12M4-6V12', 'dark', 2.8]], [['M-3-5V11', 'dark', 4]]],
    eyes: [[11, 1]],
  },
  gnome: {
    body: [
      ['M-9 3H9L11 17H-11z', 'blue'],
      [round(-6, 18, 5, 2.5) + round(6, 18, 5, 2.5), 'brown'],
      [round(0, -3, 8), 'pink'],
      ['M-8-1Q0 3 8-1Q7 9 0 14Q-7 9-8-1z', 'white'],
    ],
    designs: [[['M-9-7L0-23 9-7z', 'red']], [['M-9-7Q-7-22 7-19L18-10 7-13 9-7z', 'red']]],
    eyes: [
      [-3, -4],
      [3, -4],
    ],
  },
  snail: {
    body: [
      ['M13-3L10-12M16-3L19-12', 'yellow', 1.8],
      ['M-21 17Q-10 9 8 10V0Q14-8 19 0Q21 17 10 17z', 'yellow'],
      [round(-4, 2, 13), 'pink'],
    ],
    designs: [
      [['M-4 2q4-1 3 4t-9 0 6-12 9 11', 'purple', 2]],
      [['M-4-7V11M-13 2H5', 'purple', 2.6]],
    ],
    eyes: [
      [10, -12],
      [19, -12],
    ],
  },
} satisfies Record<string, Sketch>;
