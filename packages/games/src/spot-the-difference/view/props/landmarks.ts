/** The one large building in each picture. */
import { round, type Sketch } from './sketch';

export const LANDMARKS = {
  barn: {
    body: [
      ['M-17 19V-4L-11-14 0-19 11-14 17-4V19z', 'red'],
      ['M-19-2L-12-15 0-20 12-15 19-2', 'dark', 2.4],
      ['M-8 19V4H8V19L-8 4M8 4L-8 19', 'white', 1.4],
    ],
    designs: [[[round(0, -7, 4), 'yellow']], [['M-8-9H-2V-3H-8zM2-9H8V-3H2z', 'yellow']]],
  },
  wreck: {
    body: [
      ['M0 6L3-20', 'brown', 2],
      ['M-21 0L-11 1-9 6H21Q17 19 4 19H-14z', 'brown'],
      [round(-6, 12, 2) + round(2, 12, 2) + round(10, 11, 2), 'dark'],
    ],
    designs: [[['M4-17L17-13 13-8 16-2 2-1z', 'white']], [['M3-20L13-17 3-13z', 'white']]],
  },
  dome: {
    body: [
      ['M-20 13C-20-16 20-16 20 13z', 'sky'],
      ['M0-9Q-11-2-10 13M0-9Q11-2 10 13M-17 3H17', 'white', 0.8],
      ['M-22 12H22V19H-22zM-5 19V9Q0 3 5 9V19z', 'grey'],
    ],
    designs: [
      [
        ['M0-9V-20', 'white', 1.2],
        ['M0-20L10-17 0-13z', 'red'],
      ],
      [],
    ],
  },
  cabin: {
    detailBehind: true,
    body: [
      ['M-16 19V-2L0-14 16-2V19z', 'brown'],
      ['M-16 4H16M-16 9H16M-16 14H16', 'dark', 0.5],
      ['M-20 0L0-15 20 0', 'white', 4],
      ['M-11 4H-3V11H-11z', 'yellow'],
      ['M3 19V5H11V19z', 'red'],
    ],
    designs: [[['M8-6V-19H14V-2z', 'grey']], []],
  },
  lighthouse: {
    body: [
      ['M-15 20Q-10 11 0 13Q11 11 15 20z', 'grey'],
      ['M-8 16L-5-9H5L8 16z', 'white'],
      ['M-4-9V-15H4V-9z', 'yellow'],
      ['M-6-15L0-21 6-15z', 'red'],
    ],
    designs: [[['M-5.5-5H5.5L6-1H-6zM-7 6H7L7.4 11H-7.4z', 'red']], [['M-6 0H6L7 6H-7z', 'red']]],
  },
  cottage: {
    body: [
      ['M-13 19Q-15 6-11-2H11Q15 6 13 19z', 'yellow'],
      ['M-21 1Q-8-6 2-21Q8-6 21 1Q0 5-21 1z', 'purple'],
      ['M-9 19V11Q-5 5-1 11V19z', 'brown'],
    ],
    designs: [[[round(7, 10, 3.4), 'sky']], [[round(1, -5, 3.4), 'sky']]],
  },
} satisfies Record<string, Sketch>;
