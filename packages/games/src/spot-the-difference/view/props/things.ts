/** The vehicles, plants and treasures in the pictures. */
import { round, type Sketch } from './sketch';

export const THINGS = {
  kite: {
    body: [
      ['M-2 7Q-14 10-8 15T-17 20', 'dark', 1],
      ['M8-21L19-6-2 8-5-14z', 'red'],
      ['M8-21L-2 8M-5-14L19-6', 'white', 1.4],
    ],
    designs: [[], [['M-9 12L-16 6-17 14zM-9 12L-1 12-4 19z', 'yellow']]],
  },
  balloon: {
    body: [
      ['M-6 7L-4 15M6 7L4 15', 'dark', 1],
      ['M-5 14H5L4 21H-4z', 'brown'],
      ['M-6 9C-28-10-12-21 0-21S28-10 6 9z', 'purple'],
    ],
    designs: [
      [['M-2 9C-10-8-6-21 0-21S10-8 2 9z', 'yellow']],
      [['M-16-10H16L14-2H-14z', 'yellow']],
    ],
  },
  tractor: {
    body: [
      ['M-16-16H1V-2H20V11H-16z', 'green'],
      ['M-12-13H-2V-4H-12z', 'sky'],
      [round(-9, 10, 10) + round(13, 13, 7), 'dark'],
      [round(-9, 10, 4.5) + round(13, 13, 3), 'yellow'],
    ],
    designs: [[], [['M10-2V-17H15V-2z', 'red']]],
  },
  sunflower: {
    detailBehind: true,
    body: [
      ['M0 0V20', 'green', 2.6],
      ['M0-22L4-16 10-18 9-11 14-8 9-4 10 2 4 0 0 6-4 0-10 2-9-4-14-8-9-11-10-18-4-16z', 'yellow'],
      [round(0, -8, 5.5), 'brown'],
    ],
    designs: [
      [['M0 17Q3 5 16 7Q13 19 0 17zM0 17Q-3 5-16 7Q-13 19 0 17z', 'green']],
      [['M0 17Q3 5 16 7Q13 19 0 17z', 'green']],
    ],
  },
  submarine: {
    body: [
      ['M0-10V-18H6', 'grey', 3],
      ['M-15 3L-22-5V11zM-6-4V-12H7V-4z', 'red'],
      [round(2, 3, 19, 10), 'yellow'],
    ],
    designs: [
      [[round(-7, 3, 3.4) + round(2, 3, 3.4) + round(11, 3, 3.4), 'blue']],
      [[round(5, 3, 5.5), 'blue']],
    ],
  },
  coral: {
    body: [['M0 19V-16M0 9Q-13 8-13-7M-13 0L-18-3M0-6L-6-13', 'purple', 5]],
    designs: [[['M0 5Q13 4 13-11M13-3L18-6', 'purple', 5]], []],
  },
  chest: {
    body: [
      ['M-17 0H17V17H-17z', 'brown'],
      ['M-11 1V16M11 1V16', 'yellow', 2.4],
    ],
    designs: [
      [
        ['M-17 1Q-17-11-8-11H8Q17-11 17 1z', 'brown'],
        [round(0, 2, 3.4), 'yellow'],
      ],
      [
        ['M-17 0L-14-18H14L17 0z', 'dark'],
        ['M-14 0Q0-17 14 0z', 'yellow'],
      ],
    ],
  },
  shell: {
    body: [
      ['M-6 18L-5 13C-28 0-12-12 0-12S28 0 5 13L6 18z', 'pink'],
      ['M0 13V-9M-2 13L-11-5M2 13L11-5', 'white', 1.2],
    ],
    designs: [[], [[round(0, 7, 6), 'white']]],
  },
  rocket: {
    detailBehind: true,
    body: [
      ['M-6 2L-14 14-5 10zM6 2L14 14 5 10z', 'red'],
      ['M0-22Q13-8 6 11H-6Q-13-8 0-22z', 'white'],
      [round(0, -6, 4), 'blue'],
    ],
    designs: [[], [['M-5 10Q-7 18 0 23Q7 18 5 10z', 'yellow']]],
  },
  saucer: {
    body: [
      ['M-10-1C-10-17 10-17 10-1z', 'sky'],
      [round(0, 2, 21, 7), 'pink'],
      [round(-11, 2, 2) + round(0, 4, 2) + round(11, 2, 2), 'yellow'],
    ],
    designs: [[], [['M-9 9L-13 17M9 9L13 17', 'white', 2.6]]],
  },
  planet: {
    body: [
      [round(0, 0, 14), 'orange'],
      ['M-10-6Q0-3 9-8M-9 7Q0 10 10 5', 'yellow', 2],
    ],
    designs: [[['M-14 1C-34 14 8 10 20-5Q22-9 13-7', 'sky', 2.6]], []],
  },
  rover: {
    body: [
      ['M8-2V-12', 'white', 2],
      ['M3-17H16V-10H3zM-18-2H18L15 9H-15z', 'orange'],
      [round(-12, 13, 6) + round(12, 13, 6), 'grey'],
    ],
    designs: [
      [
        ['M-9-2V-8', 'white', 2],
        ['M-17-18Q-18-4-2-9z', 'white'],
      ],
      [],
    ],
  },
  crystal: {
    detailBehind: true,
    body: [
      ['M-3 18L-16 3-16-6-7-2 2 12zM-4 18L-7-10 0-21 7-10 4 18z', 'sky'],
      ['M0-17V14', 'white', 1.2],
    ],
    designs: [[['M1 18L8-3 18-8 17 4 6 18z', 'sky']], []],
  },
  snowflake: {
    body: [['M0-17V17M-15-8.5L15 8.5M-15 8.5L15-8.5', 'white', 2.6]],
    designs: [[['M0-10L9-5V5L0 10-9 5V-5z', 'white', 2.2]], [[round(0, 0, 4), 'white']]],
  },
  fir: {
    body: [
      ['M-3 13H3V20H-3z', 'brown'],
      ['M0-16L9-4H5L13 5H8L17 15H-17L-8 5H-13L-5-4H-9z', 'green'],
      [round(-4, 2, 2) + round(5, 10, 2), 'red'],
    ],
    designs: [[], [['M0-24L2-19 7-19 3-15 5-10 0-13-5-10-3-15-7-19-2-19z', 'yellow']]],
  },
  present: {
    body: [
      ['M-13-2H13V18H-13zM-15-7H15V0H-15z', 'red'],
      ['M0-6V17', 'yellow', 4],
    ],
    designs: [[['M0-7C-18-8-8-24 0-7C8-24 18-8 0-7z', 'yellow']], []],
  },
  yacht: {
    body: [
      ['M-19 11H19L12 19H-13z', 'red'],
      ['M0 11V-20', 'brown', 1.6],
      ['M-2-19V8H-17z', 'white'],
    ],
    designs: [[['M2-15Q16-4 16 8H2z', 'yellow']], []],
  },
  castle: {
    body: [
      ['M-18 18V-2H-14V1H-11V-2H-7V-10H-3V-7H3V-10H7V-2H11V1H14V-2H18V18z', 'orange'],
      ['M-4 18V11Q0 5 4 11V18z', 'brown'],
    ],
    designs: [
      [
        ['M0-7V-22', 'dark', 1.2],
        ['M0-22L13-18 0-13z', 'blue'],
      ],
      [],
    ],
  },
  parasol: {
    body: [
      ['M0-10L3 19', 'brown', 2],
      ['M-20-2C-17-24 15-26 20-6z', 'blue'],
    ],
    designs: [
      [['M-7-3Q-8-14-1-20Q7-15 8-5z', 'white']],
      [[round(-10, -8, 3) + round(0, -14, 3) + round(10, -10, 3), 'white']],
    ],
  },
  toadstool: {
    body: [
      ['M-5 0H5L8 19H-8z', 'white'],
      ['M-19 3C-19-24 19-24 19 3z', 'red'],
    ],
    designs: [
      [[round(-10, -3, 3.4) + round(0, -10, 3.4) + round(10, -3, 3.4), 'white']],
      [[round(0, -7, 5), 'white']],
    ],
  },
} satisfies Record<string, Sketch>;
