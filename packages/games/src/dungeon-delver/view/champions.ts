/** The heroes who are earned, and the bosses. */
import { BONE, type Figure, GOLD, type Part, WOOD } from './parts';

const CROWN: Part = ['M-8-12L-10-23-4-18 0-25 4-18 10-23 8-12z', GOLD];
const FACE = 'M-8-9H8V-1Q0 4-8-1z';

export const CHAMPIONS: Record<'ranger' | 'mage' | 'ratKing' | 'lich' | 'golem', Figure> = {
  ranger: {
    paired: [['M2 10H8V17H2z', WOOD]],
    parts: [
      ['M-9 0H9L11 13H-11z', '#2f8f4f'],
      ['M-12-4Q-12-17 0-21Q12-17 12-4Q10 4 0 4T-12-4z', '#43b864'],
      [FACE, '#d99a68'],
      ['M12-14Q27 1 12 16Q21 1 12-14z', GOLD],
    ],
    eyes: [3.8, -4.5, 2.4],
  },
  mage: {
    parts: [
      ['M-8 0H8L12 16H-12z', '#8b4fe0'],
      [FACE, '#ffd2ad'],
      ['M-15-7L-7-11 3-27 8-11 15-7z', '#a673f0'],
      ['M15-8H18V16H15z', WOOD],
      ['M12-12a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0', '#ff8a2a'],
    ],
    eyes: [3.8, -3.5, 2.4],
  },
  ratKing: {
    scale: 1.35,
    paired: [
      ['M5-9a6 6 0 1 1 7 4z', '#f5a8b8'],
      ['M6-2L18 14H6z', '#c2264a'],
    ],
    parts: [
      ['M-13 13Q-15-13 0-13T13 13Q0 17-13 13z', '#8a7f9e'],
      ['M-3 6H3V11H-3z', '#ffffff'],
      ['M-3 2H3L0 6z', '#ff7d9c'],
      CROWN,
    ],
    eyes: [5, -4, 2.8, true],
  },
  lich: {
    scale: 1.35,
    parts: [
      ['M-8-2H8L14 15 6 11 0 15-6 11-14 15z', '#23806e'],
      ['M-9-7a9 9 0 0 1 18 0Q9-2 5-1V3H-5V-1Q-9-2-9-7z', BONE],
      CROWN,
      ['M15-8H17V15H15z', WOOD],
      ['M16-19L21-12 16-6 11-12z', '#5cf0d0'],
    ],
    eyes: [4, -6, 2.7, true],
  },
  golem: {
    scale: 1.4,
    paired: [
      ['M10-8L20-5 22 10 13 11z', '#7f7a9c'],
      ['M2 9H11V15H2z', '#6b6688'],
    ],
    parts: [
      ['M-13-7H13L10 10H-10z', '#9a95b8'],
      ['M-8-15H8L9-4H-9z', '#b3aecf'],
      ['M0-1L4 3 0 8-4 3z', '#ff8ad9'],
      CROWN,
    ],
    eyes: [4, -8, 2.2, true],
  },
};
